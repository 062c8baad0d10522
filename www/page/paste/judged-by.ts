// Says which variant judges a text, and offers the others.

import { html } from "lit";
import { isSameSetup } from "../../frame/state.js";
import { parametersOf } from "../../kinds.js";
import type { Setup } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import type { PastedText } from "./texts.js";
import type { PasteWords } from "./words/index.js";

export const variantOf = ({ input: _, ...variant }: Setup): Setup => variant;

export function judgedBy(
  { variant, firstVariant }: PastedText,
  shown: Setup,
  words: PasteWords,
  choose: (variant: Setup) => void,
) {
  const original = { puzzle: variant.puzzle };
  const parameters = (setup: Setup) =>
    parametersOf(setup.puzzle)
      .map((name) => words.parameters[name](setup[name] && short(setup[name])))
      .join(", ");
  const isOriginal = (setup: Setup) => isSameSetup(setup, original);
  const others = [original, firstVariant, shown].filter(
    (other, at, all) => !isSameSetup(other, variant) && all.findIndex((it) => isSameSetup(it, other)) === at,
  );
  return html`<p class="variant">
    <span>${isOriginal(variant) ? words.byOriginal(parameters(variant)) : words.byVariant(parameters(variant))}</span>
    ${others.map(
      (other) =>
        html`<button class="link" @click=${() => choose(other)}>${isOriginal(other) ? words.useOriginal : words.useVariant(parameters(other))}</button>`,
    )}
  </p>`;
}
