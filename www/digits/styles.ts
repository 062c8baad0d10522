import { css } from "lit";

export const styles = css`
  .object + .object { --ring: #fff; margin-top: 12px; }
  .wanted { fill: var(--muted); font-size: 22px; font-weight: 600; }
  .slot { fill: var(--well); stroke: var(--muted); stroke-opacity: 0.5; }
  .spare { fill: none; stroke-dasharray: 4 4; }
  .tray { fill: #4d3421; stroke: #85603d; stroke-width: 6; }
  .wood { fill: #eccd9a; }
  .edge { fill: #b48a52; }
  .grain { fill: none; stroke: #b48a52; stroke-opacity: 0.3; }
  .numeral { fill: #40290f; font-size: 27px; font-weight: 700; }
  .left { fill: #40290f; font-size: 10px; }
  @media (hover: hover) { [data-cell]:not(.gone):hover .wood { fill: #f8e2bb; } }
  .gone { cursor: default; }
  .gone .wood { fill: none; }
  .gone .edge { fill: #382516; }
  .gone .grain { stroke: none; }
  .gone .numeral { fill: #a5835f; }
  .placed { animation: drop 0.14s ease-out; }
  @keyframes drop { from { transform: translateY(10px); opacity: 0; } }
  .fresh .ring, .best .ring { stroke: var(--accent); }
  .counts { display: grid; grid-template-columns: repeat(5, minmax(0, 1fr)); gap: 4px; }
  .counts .field span { font-size: 0.76em; }

  .line svg { display: block; width: 100%; fill: var(--muted); font-size: 13px; }
  .line line { stroke: var(--muted); }
  .ends { display: flex; justify-content: space-between; gap: 8px; }
  .ends p + p { text-align: right; }
  .ends span { display: block; }
  .winner { color: var(--accent); fill: var(--accent); }
`;
