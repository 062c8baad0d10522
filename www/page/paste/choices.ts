// What only the reader can decide about a text: how to take its rows, and which variant judges it.

import { html, nothing } from "lit";
import { isSameSetup } from "../../frame/state.js";
import { parametersOf } from "../../kinds.js";
import type { Rows, Setup } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import type { PastedText } from "./texts.js";
import type { PasteWords } from "./words/index.js";

type Choose = (choice: { rowsAs: Rows } | { variant: Setup }) => void;

export const variantOf = ({ input: _, ...variant }: Setup): Setup => variant;

export function otherReadings(
  { rowsAs, firstRowsAs }: PastedText,
  offers: Rows[],
  words: PasteWords,
  choose: Choose,
) {
  const isChosen = rowsAs !== firstRowsAs;
  const others = offers.filter((other) => other !== firstRowsAs);
  if (!isChosen && others.length === 0) return nothing;
  // One list, so that the buttons are reused and the focus stays among them.
  const buttons = (isChosen ? [firstRowsAs, ...others] : others).map(
    (other) =>
      html`<button @click=${() => choose({ rowsAs: other })}>${other === firstRowsAs ? words.readAsBefore : words.offers[other]}</button>`,
  );
  return html`<div class="offers ${isChosen ? "" : "open"}">
    <p>${isChosen ? words.chosen[rowsAs] : words.anotherReading}</p>
    ${buttons}
  </div>`;
}

export function judgedBy(
  { variant, firstVariant }: PastedText,
  shown: Setup,
  words: PasteWords,
  choose: Choose,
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
        html`<button class="link" @click=${() => choose({ variant: other })}>${isOriginal(other) ? words.useOriginal : words.useVariant(parameters(other))}</button>`,
    )}
  </p>`;
}
