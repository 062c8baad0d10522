// A stretch of the loop over floors, each with its price.

import { svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import type { ElevatorView } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import type { Words } from "./en.js";
import { choice, type StepOf, stepDrawing } from "./step-drawing.js";

export function drawLoop(
  { floors, verdicts, chosen }: StepOf<"floors">,
  { settings }: ElevatorView,
  words: Words,
): Drawing {
  const cell = ({ number, flips }: (typeof floors)[number], index: number) => {
    const verdict = verdicts[index] ?? "noNumber";
    const note = verdict === "current" ? "X" : verdict === "noSuchFloor" ? "–" : flips;
    return choice(
      number,
      // A name starts with what is seen, for those who speak to their computer.
      `${number.slice(-2)} ${note}: ${words.floor(number, flips)}. ${words.verdicts[verdict]}`,
      index === chosen,
      svg`<g class="cell ${verdict === "reachable" ? "new" : "open"}" transform="translate(${23.5 + 27 * (index % 10)} ${48 + 39 * Math.floor(index / 10)})">
        <rect x="-12.5" y="-18" width="25" height="36" rx="5" pointer-events="all" />
        <text class="floor" y="-8" font-size="12">${number.slice(-2)}</text>
        <text y="8" font-size=${flips > 99 ? 12 : 15}>${note}</text>
      </g>`,
    );
  };
  const [first = "", last = ""] = [floors[0], floors.at(-1)].map((floor) => short(floor?.number ?? "", 7));
  return stepDrawing(
    "well",
    38 + 39 * Math.ceil(floors.length / 10),
    svg`<text class="caption" x="145" y="16">${words.stretch(first, last)}${first.length < 6 ? ` · P = ${short(settings.flips, 5)}` : ""}</text><g data-grid="1 10">${floors.map(cell)}</g>`,
  );
}
