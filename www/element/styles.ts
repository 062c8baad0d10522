import { css } from "lit";

const dark = css`
  color-scheme: dark;
  --accent: var(--dd-accent, #62d2c3);
  --paper: var(--dd-background, #1c1f22);
  --ink: var(--dd-text, #e9e7e2);
  --muted: var(--dd-muted, #a5a9ad);
  --line: var(--dd-border, #3a3f45);
  --well: #272b2f;
  --face: #3b4147;
  --alarm: #ffa08f;
`;

// Sizes are in px and em: a host's root font size would reach rem.
export const frameStyles = css`
  :host { display: block; max-width: var(--dd-max-width, 860px); }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; }
  .frame {
    all: initial;
    visibility: inherit;
    direction: ltr;
    color-scheme: light;
    --accent: var(--dd-accent, #0b6e66);
    --paper: var(--dd-background, #fffefb);
    --ink: var(--dd-text, #23262a);
    --muted: var(--dd-muted, #5f646a);
    --line: var(--dd-border, #dcd8cf);
    --well: #f2efe8;
    --face: #fff;
    --alarm: #b3261e;
    display: block;
    container-type: inline-size;
    padding: clamp(8px, 2.4%, 20px);
    border: 1px solid var(--line);
    border-radius: var(--dd-radius, 14px);
    background: var(--paper);
    color: var(--ink);
    font: var(--dd-font-size, 15px) / 1.5 var(--dd-font, system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif);
    font-variant-numeric: tabular-nums;
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
  .frame[data-theme="dark"] { ${dark} }
  @media (prefers-color-scheme: dark) { .frame:not([data-theme="light"]) { ${dark} } }

  p, ul { margin: 0; padding: 0; list-style: none; }
  .waiting { min-height: 380px; color: var(--muted); }
  .prompt { margin: 2px 2px 12px; }
  .body, .side, .settings, .details { display: flex; flex-direction: column; gap: 10px; }
  .column { display: contents; }
  .settings, .details { order: 1; }
  @container (min-width: 560px) {
    .body { display: grid; gap: 26px; grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); }
    .large { grid-template-columns: minmax(0, 1fr) 240px; }
    .column { display: flex; flex-direction: column; gap: 12px; }
  }
  .object { display: block; max-width: 100%; margin: auto; }
  .stage { user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent; touch-action: manipulation; }
  text { text-anchor: middle; dominant-baseline: central; }
  [data-cell] { cursor: pointer; outline: none; }
  .ring { fill: none; stroke: none; stroke-width: 2.5; pointer-events: none; }
  .hinted .ring { stroke: var(--ring, var(--accent)); stroke-dasharray: 5 3; animation: pulse 0.5s 4 alternate; }
  [data-cell]:focus-visible .ring { stroke: var(--ring, var(--ink)); }
  @keyframes pulse { to { opacity: 0.2; } }

  .answer { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 10px; outline: none; }
  .answer .label { flex: 0 0 100%; }
  .answer button { align-self: center; }
  .label, .note, .field span, .count { color: var(--muted); font-size: 0.87em; }
  [part="answer"] { color: var(--accent); font-size: 2.6em; font-weight: 700; line-height: 1.15; letter-spacing: -0.02em; }
  [part="answer"].long { font-size: 1.4em; }
  [part="answer"].huge { font-size: 0.8em; line-height: 1.4; letter-spacing: 0; }
  .status, .stepper { padding: 8px 12px; border-radius: 9px; background: var(--well); }
  .status:empty { padding: 0; margin-top: -10px; }
  .status.finished { background: var(--accent); color: var(--paper); font-weight: 600; }
  .stepper .row { flex-wrap: nowrap; gap: 4px; margin-left: -4px; }
  .stepper input { flex: 1; min-width: 0; height: 32px; accent-color: var(--accent); }
  .count { white-space: nowrap; }
  .sentence { min-height: 4.5em; margin: 8px 0 4px; }
  [part="error"] { padding: 6px 10px; border-left: 3px solid; color: var(--alarm); }
  code { display: block; color: var(--ink); font-size: 0.9em; white-space: pre-wrap; }

  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
  .fields { align-items: end; gap: 8px; }
  .gap { flex: 1; }
  .toolbar { margin-top: 14px; padding-top: 12px; border-top: 1px solid var(--line); }
  button, .field input {
    min-height: 36px;
    padding: 4px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--paper);
    color: inherit;
    font: inherit;
  }
  button, summary { cursor: pointer; touch-action: manipulation; }
  button { font-size: 0.93em; }
  @media (hover: hover) { button:hover { border-color: var(--muted); } }
  button[aria-disabled="true"] { border-color: var(--line); color: var(--muted); opacity: 0.45; cursor: default; }
  .primary { border-color: var(--accent); color: var(--accent); font-weight: 600; }
  .primary[aria-expanded="true"] { border-color: var(--accent); background: var(--accent); color: var(--paper); }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  .icon { flex: none; display: grid; place-items: center; width: 36px; padding: 0; }
  .icon svg { width: 18px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }
  .switch { display: flex; padding: 2px; border-radius: 9px; background: var(--well); }
  .switch button { min-height: 32px; border-color: transparent; background: none; color: var(--muted); }
  .switch [aria-pressed="true"] { border-color: var(--muted); background: var(--paper); color: var(--ink); font-weight: 600; }
  .field { flex: 1 1 56px; min-width: 0; }
  .field span { display: block; white-space: nowrap; }
  /* Below 16px, phones zoom in on a focused field. */
  .field input { width: 100%; padding: 4px 8px; font-size: max(16px, 1em); outline-offset: 0; }
  .field [aria-invalid="true"] { border: 1px dashed var(--alarm); }
  .check { display: flex; align-items: center; gap: 4px; min-height: 36px; margin-right: 8px; font-size: 0.93em; cursor: pointer; }
  .check input { width: 18px; height: 18px; accent-color: var(--accent); }
  summary { padding: 4px 0; color: var(--muted); font-size: 0.93em; }
  @media (prefers-reduced-motion: reduce) { * { animation: none !important; transition: none !important; } }
`;
