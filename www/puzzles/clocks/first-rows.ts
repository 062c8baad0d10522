// The map of all first rows: the first half of a row's counts goes down the side, and the rest along the top.

import { nothing, svg } from "lit/html.js";
import type { Box, Drawing, View } from "../../frame/backend.js";
import { outline } from "../../frame/drawing.js";
import type { ClocksStepView } from "../../wasm/types.js";
import { zoomOf } from "./board.js";
import { dials } from "./dials.js";
import { line, WIDTH } from "./effects.js";
import { type Clocks, WORDS } from "./types.js";

const DIGIT = 7;

export interface FirstRowTotals {
  /** Of every first row, or -1 where it fails. */
  totals: number[];
  least: number;
  most: number;
  /** How many first rows have the least total. */
  ties: number;
  /** The chosen first row, and its total. */
  row: string;
  total: number;
}

export function firstRowTotals(
  { fact, marks }: ClocksStepView,
  { drawn }: View<Clocks>,
): FirstRowTotals | undefined {
  if (fact.kind !== "map" || fact.totals.length === 0) return undefined;
  const { totals } = fact;
  const least = Math.min(...totals.filter((total) => total >= 0));
  const row = Array.from(marks.subarray(0, drawn.columns), (turns) => turns.toString(12)).join("");
  const ties = totals.filter((total) => total === least).length;
  const total = totals[Number.parseInt(row, drawn.positions)] ?? -1;
  return { totals, least, most: Math.max(...totals), ties, row, total };
}

/** The cells and their labels, and how far down they reach. */
function drawCells(map: FirstRowTotals, view: View<Clocks>) {
  const { totals, least, most } = map;
  const { columns, positions } = view.drawn;
  const words = WORDS[view.language];
  const topDigits = Math.max(1, columns >> 1);
  const across = positions ** topDigits;
  const left = 8 + DIGIT * (columns - topDigits);
  const wide = (WIDTH - left - 4) / across;
  const high = Math.max(16, Math.min(34, (200 * across) / totals.length));
  // Labels along the top are written downwards, a digit a line.
  const top = 8 + 12 * topDigits;
  const bottom = top + (high * totals.length) / across;

  const cell = (total: number, index: number) => {
    const row = index.toString(positions).padStart(columns, "0");
    const [x, y] = [left + wide * ((index % across) + 0.5), top + high * (Math.floor(index / across) + 0.5)];
    const box = (radius: number): Box => [0.5 - wide / 2, 0.5 - high / 2, wide - 1, high - 1, radius];
    const isBest = total === least;
    const shade = isBest ? 1 : 0.12 + (0.4 * (most - total)) / (most - least);
    return svg`<g aria-hidden="true">
        ${index < across ? [...row.slice(-topDigits)].map((digit, at) => svg`<text class="caption" x=${x} y=${11 + 12 * at}>${digit}</text>`) : nothing}
        ${index % across ? nothing : svg`<text class="caption" x=${left / 2 + 1} y=${y}>${row.slice(0, -topDigits)}</text>`}
      </g>
      <g class=${isBest ? "best" : ""} transform="translate(${x} ${y})" role="button" tabindex="-1" data-cell=${row}
        aria-label="${row}: ${words.outcome(total)}" aria-pressed=${row === map.row}>
        ${outline(box(0), "well")}
        ${
          total < 0
            ? svg`<path class="dead" d="M-2-2l4 4m0-4l-4 4" />`
            : svg`<g fill-opacity=${shade}>${outline(box(isBest ? high / 2 : 2), "shade")}</g>
              ${DIGIT * String(most).length < wide ? svg`<text class="digit">${total}</text>` : nothing}`
        }
        ${row === map.row ? outline(box(2), "wrong") : nothing}${outline(box(2), "ring")}
      </g>`;
  };

  return { bottom, cells: svg`<g data-grid="1 ${across}">${totals.map(cell)}</g>` };
}

export function drawMapAlone(map: FirstRowTotals, view: View<Clocks>): Drawing {
  const { bottom, cells } = drawCells(map, view);
  const body = svg`<rect class="well" width=${WIDTH} height=${bottom + 6} rx="10" />${cells}`;
  return { width: WIDTH, height: bottom + 6, widest: WIDTH * 1.4, body };
}

export function drawFirstRows(
  map: FirstRowTotals,
  { hands, marks }: ClocksStepView,
  view: View<Clocks>,
): Drawing {
  const { bottom, cells } = drawCells(map, view);
  const [{ columns }, words] = [view.drawn, WORDS[view.language]];
  // The chased board stands beside the map where there is room, and otherwise its two ends stand under it.
  // A picture is shrunk to a phone's width, so there the map gets all of it.
  const board = dials(view);
  const both = WIDTH + 10 + board.width;
  const isBeside = !view.still && !zoomOf(view).isOn && board.height < 380 && view.width >= 0.93 * both;
  const [width, own] = isBeside ? [both, bottom + 6] : [WIDTH, bottom + 60];
  const height = Math.max(own, isBeside ? board.height : 0);
  const body = svg`<g transform="translate(0 ${(height - own) / 2})">
      <rect class="well" width=${WIDTH} height=${own} rx="10" />
      ${cells}
    </g>
    ${
      isBeside
        ? svg`<g transform="translate(${WIDTH + 10} ${(height - board.height) / 2})">${board.body}</g>`
        : [
            line(bottom + 18, words.firstRow, marks.subarray(0, columns), "new"),
            line(bottom + 43, words.lastRow, hands.subarray(-columns)),
          ]
    }`;
  return { width, height, widest: width * 1.4, body };
}
