// The segments' names, and the ten digits.

import { svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import { placesAt } from "../../frame/drawing.js";
import type { Note } from "../../wasm/types.js";
import { ALL, boxOf, drawDigit, LETTERS, noteSide, segmentsWhere } from "./display.js";
import { stepDrawing } from "./step-drawing.js";

const LARGE_DIGIT = [59.6, -19, 1.52] as const;

export function legend(shapes: number[], notes: Note[]): Drawing {
  const lettered = segmentsWhere((letter) => !notes.some(({ place }) => place === letter));
  const digit = (lit: number, digit: number) => {
    const [x, y] = [138.8 + 42 * (digit % 5), 2 + 88 * Math.floor(digit / 5)];
    return svg`${drawDigit({ lit }, x, y, 0.56)}<text class="readout" x=${x} y=${y + 81.76} font-size="14">${digit}</text>`;
  };
  const body = svg`<rect class="panel" x="1" y="1" width="338" height="188" rx="9" />
    ${drawDigit({ lit: ALL, lettered }, ...LARGE_DIGIT)}${shapes.map(digit)}`;
  const places = placesAt(LETTERS.map((letter) => [letter, boxOf(letter, ...LARGE_DIGIT)]));
  return { width: 340, height: 190, widest: 480, body, ...places, noteSide };
}

/** For Learn, whose display already shows a large digit. */
export function tenDigits(shapes: number[]): Drawing {
  const digit = (lit: number, digit: number) =>
    svg`${drawDigit({ lit }, 23.5 + 27 * digit, 0, 0.42)}<text class="readout" x=${23.5 + 27 * digit} y="66" font-size="12">${digit}</text>`;
  return stepDrawing("panel", 80, svg`${shapes.map(digit)}`);
}
