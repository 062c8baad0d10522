// The number that Learn's object holds, and where its digits stand under those of N.

import { nothing, svg } from "lit/html.js";
import type { Question, SpellProgress, SpellQuestion } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { departure } from "./long-numbers.js";
import { QUESTION_WORDS } from "./question-words.js";

export interface Building {
  digits: string;
  /** How many digits it will have. Numbers line up by their last. */
  length: number;
  /** The places that the sentence is about, the second one excluded. They are lit, and kept in view. */
  lit?: [from: number, to: number];
  /** The place to keep in view, if none is lit. */
  focus?: number;
  isWrong?: boolean;
}

export const whole = (digits: string, target: string): Building => ({
  digits,
  length: digits.length,
  focus: departure(digits, target),
});

export function buildingOfStep({ step: { action, digits, place }, target }: SpellProgress): Building {
  if (action === "otherLength") return { digits, length: digits.length, lit: [0, digits.length] };
  const { length } = target;
  if (action === "copy") return { digits, length, lit: [0, digits.length], focus: digits.length };
  return { digits, length, lit: [place, action === "backUp" ? place + 1 : digits.length] };
}

/** A wrong choice is played out to its end. A right one is not, since the next steps do that. */
export function buildingOfQuestion({ asks, kept, length, attempt }: SpellQuestion): Building {
  if (!attempt)
    return { digits: kept, length, lit: asks === "place" ? undefined : [kept.length, kept.length + 1] };
  const { outcome, digits, place } = attempt;
  const end = outcome === "unavailable" || (outcome === "nearest" && asks === "place") ? place : place + 1;
  const shown = outcome === "further" || outcome === "wrongSide" ? digits : digits.slice(0, end);
  return { digits: shown, length, lit: [place, place + 1], isWrong: outcome !== "nearest" };
}

export interface Column {
  /** Of N, and of the number being built; `…` where a number goes on out of view. */
  wanted: string;
  digit: string;
  /** In the number being built; negative before its start. */
  place: number;
  isLit: boolean;
}

/** `count` of the `places` that the longest number needs. */
export function columnsOf(building: Building, target: string, places: number, count: number): Column[] {
  const { digits, length, lit: [from, to] = [0, 0], focus = from } = building;
  const first = Math.max(0, Math.min(places - length + focus - (count >> 1), places - count));
  return Array.from({ length: count }, (_, column) => {
    const read = (text: string, place: number) =>
      text[place] && ((column === 0 && place > 0) || (column === count - 1 && first + count < places))
        ? "…"
        : text.charAt(place);
    const fromEnd = places - first - column;
    const place = length - fromEnd;
    const isLit = place >= from && place < to;
    return { wanted: read(target, target.length - fromEnd), digit: read(digits, place), place, isLit };
  });
}

/** A button over a column, where the question asks for a place. */
export function placeButton(
  { place }: Column,
  [x, y, width, height]: [number, number, number, number],
  language: Language,
  question?: Question<unknown>,
) {
  if (!question?.places.includes(`place${place}`)) return nothing;
  return svg`<g role="button" tabindex="-1" data-cell="place${place}" aria-label=${QUESTION_WORDS[language].place(place + 1)}>
    <rect class="pressable" x=${x} y=${y} width=${width} height=${height} rx="5" />
    <rect class="ring" x=${x} y=${y} width=${width} height=${height} rx="5" />
  </g>`;
}
