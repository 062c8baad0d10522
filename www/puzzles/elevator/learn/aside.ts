// What stands beside Learn's display: a step's table, or the places that answer a question.

import { nothing, svg } from "lit/html.js";
import type { Drawing, View } from "../../../frame/backend.js";
import type { ElevatorQuestion, ElevatorStepView, Question } from "../../../wasm/types.js";
import { draw } from "../drawing.js";
import { tenDigits } from "../legend.js";
import { pairPickers } from "../overlay.js";
import { choice, type StepOf, stepDrawing } from "../step-drawing.js";
import { priceStrip, rowLabel } from "../table.js";
import { type Elevator, WORDS } from "../types.js";
import { type Asked, LEARN_WORDS } from "./words.js";

export function drawAside(
  step: ElevatorStepView,
  view: View<Elevator>,
  question?: Question<ElevatorQuestion>,
) {
  const fact = question?.fact;
  const verdict = question?.standing === "right" ? "new" : "missed";
  if (fact?.kind === "free") return firstDigits(fact, verdict, view);
  if (fact?.kind === "carry" && step.kind === "table") return nextRow(fact, verdict, step, view);
  if (step.kind === "digits" && step.stage === "segments") return tenDigits(step.lit);
  if (step.kind === "digits" && step.stage === "pair") {
    const pickers = svg`<g class="picker">${pairPickers(step.from, step.to, 62)}</g><text class="cost" x="145" y="50">↓</text>`;
    return stepDrawing("panel", 100, pickers);
  }
  const isOnDisplay =
    step.kind === "floors" ? !step.looping : step.kind === "table" && step.stage === "start";
  return isOnDisplay ? undefined : draw(view);
}

const box = (kind: string, x: number, y: number, width: number, text: string | number) =>
  svg`<g class="cell ${kind}" transform="translate(${x} ${y})">
    <rect x=${1 - width / 2} y="-15" width=${width - 2} height="30" rx="4" pointer-events="all" /><text font-size="13">${text}</text>
  </g>`;

function firstDigits({ picked }: Asked<"free">, verdict: string, { language }: View<Elevator>): Drawing {
  const digit = (_: unknown, digit: number) =>
    choice(
      `digit:${digit}`,
      String(digit),
      digit === picked,
      box(digit === picked ? verdict : "", 21.25 + 27.5 * digit, 44, 27.5, digit),
    );
  return stepDrawing(
    "well",
    70,
    svg`<text class="caption" x="145" y="15">${LEARN_WORDS[language].firstDigit}</text><g data-grid="1 10">${Array.from({ length: 10 }, digit)}</g>`,
  );
}

/** The first row, above the empty second one, and what the second digit can cost. */
function nextRow(
  asked: Asked<"carry">,
  verdict: string,
  step: StepOf<"table">,
  view: View<Elevator>,
): Drawing {
  const { spent, digit, prices, columns, picked } = asked;
  const [words, { floors }] = [WORDS[view.language], view.drawn.settings];
  const pitch = Math.min(46, 228 / columns);
  const x = (flips: number) => 54 + pitch * (flips + 0.5);
  const counted = (count: string, flips: number) =>
    svg`<g class=${flips === spent ? "chosen" : ""}>${box(count === "0" ? "open" : "", x(flips), 54, pitch, count)}</g>`;
  const target = (_: unknown, flips: number) => {
    const isPicked = flips === picked;
    return svg`<text class="caption" x=${x(flips)} y="31">${flips}</text>
      ${choice(`cell:${flips}`, words.cost(flips), isPicked, box(isPicked ? verdict : "open", x(flips), 99, pitch, isPicked ? "+1" : "?"))}`;
  };
  return stepDrawing(
    "well",
    186,
    svg`<text class="caption" x=${x((columns - 1) / 2)} y="14">${words.spent}</text>
      ${rowLabel(`< ${floors[0]}`, 54)}${step.rows[0]?.map(counted)}
      ${rowLabel(`< ${floors.slice(0, 2)}`, 99)}<g data-grid="1 99">${Array.from({ length: columns }, target)}</g>
      ${picked === null ? nothing : svg`<path class="thread" d="M${x(spent)} 69L${x(picked)} 84" />`}
      <text class="caption" x="145" y="129">${LEARN_WORDS[view.language].secondDigit}</text>
      ${priceStrip(prices, 150, words, (each) => (each === digit ? "new" : "goal-cell"))}`,
  );
}
