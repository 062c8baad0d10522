// What Learn shows on both the remote and the tiles: the number being built, and the buttons that answer a question.

import { nothing, svg } from "lit/html.js";
import type { Box, Drawing } from "../../frame/backend.js";
import { centre, outline } from "../../frame/drawing.js";
import type { Question, SpellProgress, SpellQuestion } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { firstDifference, fontToFit } from "./long-numbers.js";
import { QUESTION_WORDS } from "./question-words.js";

/** A number that may be only partly built. */
export interface Candidate {
  digits: string;
  /** How many digits it will have. Numbers are aligned on their last digit. */
  length: number;
  /** The positions to highlight and keep in view; `to` is exclusive. */
  lit?: [from: number, to: number];
  /** The position to keep in view. It defaults to the first highlighted one. */
  focus?: number;
}

export const complete = (digits: string, target: string): Candidate => ({
  digits,
  length: digits.length,
  focus: firstDifference(digits, target),
});

export function candidateOfStep({ step: { action, digits, place }, target }: SpellProgress): Candidate {
  if (action === "otherLength") return { digits, length: digits.length, lit: [0, digits.length] };
  const { length } = target;
  if (action === "copy") return { digits, length, lit: [0, digits.length], focus: digits.length };
  return { digits, length, lit: [place, action === "backUp" ? place + 1 : digits.length] };
}

/** Shows the whole number that a wrong choice leads to. After a right choice, the next steps complete it. */
export function candidateOfQuestion({ asks, kept, length, attempt }: SpellQuestion): Candidate {
  if (!attempt)
    return { digits: kept, length, lit: asks === "place" ? undefined : [kept.length, kept.length + 1] };
  const { outcome, digits, place } = attempt;
  const end = outcome === "unavailable" || (outcome === "nearest" && asks === "place") ? place : place + 1;
  const shown = outcome === "further" || outcome === "wrongSide" ? digits : digits.slice(0, end);
  return { digits: shown, length, lit: [place, place + 1] };
}

/** One of the results that the reader compares. */
export interface Card {
  place: string;
  box: Box;
  caption: string;
  value: string;
  isLit: boolean;
}

/** A drawing with the box of each position of the number that is in view. */
export interface NumberDrawing extends Drawing {
  columns: [position: number, box: Box][];
}

/** Adds Learn's cards to an object, and a button over each position that the question offers. */
export function withChoices(
  drawing: NumberDrawing,
  cards: Card[],
  language: Language,
  question?: Question<unknown>,
): Drawing {
  const offered = question?.places ?? [];
  const columnButton = ([position, box]: [number, Box]) =>
    svg`<g role="button" tabindex="-1" data-cell="place${position}" aria-label=${QUESTION_WORDS[language].place(position + 1)}>
      ${outline(box, "pressable")}${outline(box, "ring")}
    </g>`;
  const columns = drawing.columns.filter(([position]) => offered.includes(`place${position}`));
  const card = ({ place, box, caption, value, isLit }: Card) => {
    const [[x, y], [, , width, height], isButton] = [centre(box), box, offered.includes(place)];
    return svg`<g class="choice ${isLit ? "lit" : ""}" role=${isButton ? "button" : nothing}
      data-cell=${isButton ? place : nothing} tabindex=${isButton ? -1 : nothing}>
      ${outline(box, "card")}${outline(box, "ring")}
      <text class="caption" x=${x} y=${y - 0.22 * height} style="font-size: ${fontToFit(caption, width, 0.26 * height)}px">${caption}</text>
      <text class="value" x=${x} y=${y + 0.2 * height} font-size=${fontToFit(value, width - 2, height / 3)}>${value}</text>
    </g>`;
  };
  return {
    ...drawing,
    body: svg`<g class="candidate ${question?.standing === "wrong" ? "mistaken" : ""}">
      ${drawing.body}<g data-grid="1 1">${columns.map(columnButton)}${cards.map(card)}</g>
    </g>`,
    obstacles: () => [...(drawing.obstacles?.() ?? []), ...cards.map(({ box }) => box)],
  };
}
