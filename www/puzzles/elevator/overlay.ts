// Digits laid over each other: one pair, or a floor over X.

import { nothing, svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import type { ElevatorView } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { drawDigit } from "./display.js";
import type { Words } from "./en.js";
import { choice, type StepOf, stepDrawing } from "./step-drawing.js";

const MOST_PLACES = 6;

/** Two lines of digits that choose the pair; the second is at `lower`. */
export function pairPickers(from: number, to: number, lower: number) {
  const picker = (chosen: number, y: number, pairWith: (digit: number) => number[]) =>
    svg`<g data-grid="1 10">${Array.from({ length: 10 }, (_, digit) =>
      choice(
        pairWith(digit).join(""),
        pairWith(digit).join(" → "),
        digit === chosen,
        svg`<rect x=${11 + 27 * digit} y=${y} width="25" height="28" rx="5" /><text x=${23.5 + 27 * digit} y=${y + 14}>${digit}</text>`,
      ),
    )}</g>`;
  return [picker(from, 10, (digit) => [digit, to]), picker(to, lower, (digit) => [from, digit])];
}

export function drawPair({ lit, flips, from, to }: StepOf<"digits">, words: Words): Drawing {
  const [before = 0, after = 0] = [lit[from], lit[to]];
  return stepDrawing(
    "panel",
    246,
    svg`<g class="picker">${pairPickers(from, to, 208)}</g>
      <path class="lead" d="M${23.5 + 27 * from} 38v8H45v22M${23.5 + 27 * to} 208v-8H245v-40" />
      ${drawDigit({ lit: before }, 45, 60, 0.72)}${drawDigit({ lit: after, before }, 145, 36, 1.05)}${drawDigit({ lit: after }, 245, 60, 0.72)}
      <text class="cost" x="90" y="114">→</text><text class="cost" x="200" y="114">→</text>
      <text class="cost" x="145" y="186">${words.cost(flips[from]?.[to] ?? 0)}</text>`,
  );
}

export function drawPrice(
  { floors, chosen, costs }: StepOf<"floors">,
  { original, settings }: ElevatorView,
  words: Words,
): Drawing {
  const { lit = [], flips = 0 } = floors[chosen] ?? {};
  const count = Math.min(costs.length, MOST_PLACES);
  const first = Math.max(0, Math.min(costs.findIndex(Boolean), costs.length - count));
  const shown = costs.slice(first, first + count);
  const elsewhere = shown.reduce((rest, cost) => rest - cost, flips);
  const place = (cost: number, index: number) => {
    const [x, before = 0] = [
      154 + (index - (count - 1) / 2) * (count > 4 ? 42 : 56),
      original[first + index],
    ];
    return svg`${drawDigit({ lit: before }, x, 4, 0.5)}${drawDigit({ lit: lit[first + index] ?? 0, before }, x, 82, 0.68)}
      <text class="readout" x=${x} y="82" font-size="13">↓</text><text class="cost" x=${x} y="186">+${cost}</text>`;
  };
  return stepDrawing(
    "panel",
    246,
    svg`<text class="cost" x="16" y="42">X</text>${shown.map(place)}
      <text class="readout" x="145" y="210" font-size="13">${count < costs.length ? words.elsewhere(costs.length - count, elsewhere) : nothing}</text>
      <text class="cost" x="145" y=${count < costs.length ? 229 : 218}>= ${words.cost(flips)} · P = ${short(settings.flips, 7)}</text>`,
  );
}
