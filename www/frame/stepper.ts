// The one stepper that every explanation uses.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Explanation } from "../wasm/types.js";
import { WORDS } from "../words/index.js";
import type { View } from "./backend.js";
import { iconButton } from "./controls.js";
import type { Session } from "./session.js";

export function renderStepper({ names, index }: Explanation<unknown>, view: View, session: Session) {
  const words = WORDS[view.language].stepper;
  const go = (index: number) => session.goTo(names[index]);
  const toggle = view.running === "steps" ? "pause" : "play";
  return html`<div class="stepper row" role="group" aria-label=${words.name}>
      ${iconButton("back", words.back, index > 0, () => go(index - 1))}
      ${iconButton(toggle, words[toggle], true, () => (toggle === "play" ? session.playSteps() : session.stopPlayback()))}
      ${iconButton("forward", words.forward, index < names.length - 1, () => go(index + 1))}
      <input type="range" min="1" max=${names.length} .value=${live(String(index + 1))} aria-label=${words.step}
        @input=${({ target }: Event) => go((target as HTMLInputElement).valueAsNumber - 1)} />
      <span class="count">${index + 1}/${names.length}</span>
    </div>`;
}

export function renderStepText(
  { step, index, fastFrom }: Explanation<unknown>,
  view: View,
  { backend }: Session,
  invites = true,
) {
  const words = WORDS[view.language].stepper;
  const invitation = invites && backend.invitation?.(step, view);
  return html`<div class="step-text" aria-live="polite">
    <p class="label method">${index < fastFrom ? words.simple : words.fast}</p>
    <p class="sentence">${backend.sentence(step, view)}</p>
    ${invitation ? html`<p class="note">${invitation}</p>` : nothing}
  </div>`;
}
