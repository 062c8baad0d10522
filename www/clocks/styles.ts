import { css } from "lit";

export const styles = css`
  .object { position: relative; isolation: isolate; }
  .object svg { display: block; width: 100%; }
  .strip { position: absolute; z-index: 0; pointer-events: none; }
  [part="clock"] { pointer-events: auto; }
  .board { fill: var(--well); }
  .lit { fill: var(--accent); opacity: 0.2; }
  path.lit { stroke: var(--accent); stroke-width: 46; stroke-linecap: round; }
  .face { fill: var(--face); stroke: var(--muted); stroke-width: 1.2; }
  .ticks { fill: none; stroke: var(--muted); stroke-width: 1.8; stroke-linecap: round; stroke-dasharray: 0 1; }
  .hand { stroke: var(--ink); stroke-width: 2.6; stroke-linecap: round; }
  .home .face { fill: transparent; stroke: var(--line); }
  .home .hand { stroke: var(--accent); }
  .home .ticks { stroke: var(--line); }
  .few .hand { transition: transform 0.22s ease-out; }
  .few .face { transition: fill 0.22s; }
  .solved .face { fill: var(--accent); stroke: none; }
  .solved .hand, .solved .ticks { stroke: var(--paper); }
  .solved.few { animation: cheer 0.45s 0.15s; }
  @keyframes cheer { 40% { transform: scale(1.03); } }
  .badge { fill: var(--accent); stroke: var(--well); }
  [part="clock"] text { fill: var(--paper); font-size: 10px; font-weight: 700; }

  .pictures { display: grid; grid-template-columns: 1fr 1fr; gap: 10px; }
  .pictures.wide { grid-template-columns: 1fr; }
  canvas { display: block; width: 100%; min-height: 12px; max-height: 420px; background: var(--well); image-rendering: pixelated; }
  .tally { display: flex; gap: 28px; }
  .tally b { display: block; font-size: 1.5em; line-height: 1.2; }
  progress { display: block; width: 100%; accent-color: var(--accent); }
  /* Most searches end before this, and should not flash a bar. */
  .searching { animation: appear 0.3s step-end; }
  @keyframes appear { from { visibility: hidden; } }
`;
