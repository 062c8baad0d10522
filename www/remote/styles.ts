import { css } from "lit";

export const styles = css`
  .stage svg { --ring: #8ff0e2; display: block; max-width: 440px; margin: auto; }
  .casing { fill: #2e3339; stroke: #565d66; stroke-width: 1.5; }
  .aerial, .grille { fill: none; stroke: #737b85; stroke-width: 3; stroke-linecap: round; }
  .grille { stroke: #1c1f23; stroke-width: 2; }
  .screen { fill: #0f1a1c; transition: fill 0.25s; }
  .arrived .screen { fill: #0b5a53; }
  .channel { fill: #eafffb; font-weight: 700; }
  .channel tspan { fill: #62d2c3; }
  .goal { fill: #b5dad4; font-size: 15px; }
  .trail { fill: var(--muted); font-size: 15px; font-weight: 600; }
  .cap { fill: #f1efe9; stroke: #111316; }
  [part="key"] text { fill: #23262a; font-size: 19px; font-weight: 650; }
  @media (hover: hover) { [part="key"]:not(.broken):hover .cap { fill: #c9f1ea; } }
  [part="key"]:not(.broken):active .cap { fill: #8ff0e2; }
  .broken .cap { fill: #565b62; }
  [part="key"].broken text { fill: #d3d6da; }
  .crack { fill: none; stroke: #111316; stroke-width: 1.5; stroke-linejoin: round; }

  .routes li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 8px; padding-top: 5px; font-size: 0.93em; }
  .routes svg { width: 100%; fill: var(--muted); stroke: var(--muted); stroke-width: 2; }
  .routes .axis { stroke: var(--line); stroke-width: 1; }
  .best { color: var(--accent); font-weight: 600; }
  .best svg { fill: var(--accent); stroke: var(--accent); }
`;
