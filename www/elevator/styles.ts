import { css } from "lit";

// The panel is dark in both themes, as a lift's is.
export const styles = css`
  .panel {
    --ring: #fff;
    border-radius: 12px;
    background: #141312;
    box-shadow: 0 0 0 3px #4b4a48, inset 0 8px 22px #000;
    color: #d9cdb9;
  }
  .glass { max-height: 440px; overflow-y: auto; padding-top: 6px; }
  @container (min-width: 340px) { .glass { padding-inline: 10px; } }
  /* As tall as the table, so that the buttons below do not move between steps. */
  .explaining .glass { display: flex; min-height: 290px; }
  .readout { padding: 6px; border-top: 1px solid #2e2b27; font-size: 0.93em; text-align: center; }
  .over { color: #ffa08f; font-weight: 700; }
  .led { fill: #2b241b; }
  .on .led, .glow { fill: #ffb12b; }
  .on .led { stroke: #ffd98c; stroke-width: 0.7; }
  @media (hover: hover) { [part="segment"]:not(.on):hover .led { fill: #5c4520; } }
  .flipped .led { stroke: #62d2c3; stroke-width: 1.6; stroke-dasharray: 3 2; }
  .flipped.on .led { fill: #fff0c8; stroke-width: 2.2; stroke-dasharray: none; }
  .cost { fill: #62d2c3; font-size: 14px; font-weight: 700; pointer-events: none; }
  .table text { fill: #a79d8d; font-size: 13px; }
  .table rect { fill: none; }
  .marked rect { fill: #33291a; stroke: #ffb12b; }
  .marked text { fill: #fff; }
  .table .heading { fill: #ffb12b; font-weight: 700; }
  .field { flex-basis: 52px; }
  .field.floors, .field.current { flex: 3 1 78px; }

  .bars { contain: size layout; display: flex; align-items: end; gap: 2px; height: 82px; color: var(--muted); font-size: 12px; }
  .bars div { flex: 1; min-width: 0; max-width: 52px; text-align: center; white-space: nowrap; }
  .bars i { display: block; border-radius: 3px 3px 0 0; background: var(--accent); opacity: 0.45; }
  .bars span { display: block; height: 18px; }
  .bars .here { color: var(--ink); font-weight: 700; }
  .here i { opacity: 1; }
  .pager { margin-bottom: 6px; }
  .pager .icon { width: 30px; min-height: 28px; }
  .row.floors button { display: grid; place-items: center; padding: 4px 9px; border-color: #4b4a48; background: #141312; color: #ffb12b; }
  .row.floors [aria-current="true"] { box-shadow: 0 0 0 2px var(--paper), 0 0 0 4px var(--accent); }
`;
