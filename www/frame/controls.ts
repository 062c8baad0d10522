// The buttons and fields that all puzzles share.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { WORDS } from "../words/index.js";
import type { Actions, View } from "./backend.js";

const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
  redo: "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3",
  reset: "M3.5 10a6.5 6.5 0 1 0 2-4.7L3.5 7.3m0-4v4h4",
  back: "m12 5-5 5 5 5",
  forward: "m8 5 5 5-5 5",
  up: "m5 12 5-5 5 5",
  down: "m5 8 5 5 5-5",
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 5v10m6-10v10",
};

/** A button that is disabled by `aria-disabled`, which unlike `disabled` keeps the focus on it. */
export function iconButton(icon: keyof typeof PATHS, label: string, enabled: boolean, act: () => void) {
  return html`<button class="icon" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${() => enabled && act()}>
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[icon]} /></svg>
  </button>`;
}

export const button = (label: string, act: () => void, pressed?: boolean) =>
  html`<button aria-pressed=${pressed ?? nothing} @click=${act}>${label}</button>`;

export const replayButton = (view: View, actions: Actions, label: string, play: () => void) =>
  view.running === "moves"
    ? button(WORDS[view.language].stop, () => actions.stopPlayback())
    : button(label, play);

/** A number that the reader can type. */
export function field(
  { drafts, refusal }: View,
  actions: Actions,
  name: string,
  label: string,
  value: string | number,
) {
  const onInput = ({ target }: Event) => actions.typeInto(name, (target as HTMLInputElement).value);
  return html`<label class="field ${name}">
    <span>${label}</span>
    <input inputmode="numeric" autocomplete="off" .value=${live(drafts[name] ?? String(value))} @input=${onInput}
      @blur=${() => actions.endTyping()} aria-invalid=${Boolean(refusal) && name in drafts} />
  </label>`;
}

/** Fields for variants of the original problem. In the page they start collapsed. */
export const variantFields = ({ layout }: View, label: string, fields: unknown) =>
  layout
    ? html`<details class="variant-fields"><summary>${label}</summary><div class="row fields">${fields}</div></details>`
    : fields;

export const editToggle = ({ language, editing = false }: View, actions: Actions) =>
  button(WORDS[language].edit, () => actions.setEditing(!editing), editing);

export const checkbox = (label: string, isOn: boolean, turn: (on: boolean) => void) =>
  html`<label class="check"><input type="checkbox" .checked=${live(isOn)} @change=${() => turn(!isOn)} />${label}</label>`;
