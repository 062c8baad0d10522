import { html } from "lit";

const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
  redo: "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3",
  reset: "M3.5 10a6.5 6.5 0 1 0 2-4.7L3.5 7.3m0-4v4h4",
  back: "m12 5-5 5 5 5",
  forward: "m8 5 5 5-5 5",
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 5v10m6-10v10",
};

/** A button that is disabled by `aria-disabled`, which unlike `disabled` keeps the focus on it. */
export function iconButton(icon: keyof typeof PATHS, label: string, enabled: boolean, act: () => void) {
  return html`<button class="icon" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${() => enabled && act()}>
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[icon]} /></svg>
  </button>`;
}
