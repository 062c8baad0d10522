// The effects of the first row's dials on the last row, written out as a sum.

import { nothing, svg } from "lit/html.js";
import type { Drawing, View } from "../../frame/backend.js";
import type { ClocksStepView } from "../../wasm/types.js";
import { type Clocks, WORDS } from "./types.js";

export const WIDTH = 300;
const LINE = 28;

/** A label and a row of boxed numbers. With `isCut`, dots stand for the columns that do not fit. */
export function line(y: number, label: string, values: Uint8Array, look = "", isCut = false) {
  const pitch = Math.min(34, (isCut ? 168 : 184) / values.length);
  const left = 200 - (pitch * values.length) / 2 - (isCut ? 8 : 0);
  const box = (value: number, column: number) =>
    svg`<rect x=${left + pitch * column + 1} y=${y - 11} width=${pitch - 2} height="22" rx="4" />
      <text class="digit" x=${left + pitch * (column + 0.5)} y=${y}>${value}</text>`;
  return svg`<text class="digit end" x=${left - 8} y=${y}>${label}</text>
    <g class="cell ${look}">${[...values].map(box)}</g>
    ${isCut ? svg`<text class="digit" x="287" y=${y}>…</text>` : nothing}`;
}

/** Without the turns of a first row, the counts are unknowns and the last row is the goal. */
export function drawEffects(
  table: Uint8Array,
  { hands, marks }: ClocksStepView,
  view: View<Clocks>,
): Drawing {
  const words = WORDS[view.language];
  const { columns } = view.drawn;
  // The table has one more line than columns.
  const side = Math.floor(Math.sqrt(table.length));
  const [isCut, isKnown] = [side < columns, marks.length > 0];
  const lineOf = (index: number) => table.subarray(index * side, (index + 1) * side);
  const effect = (_: unknown, column: number) => {
    const y = 22 + LINE * (column + 1);
    const label = `+ ${marks[column] ?? "abcdefgh"[column]} × ${words.effect(column + 1)}`;
    const drawn = line(y, label, lineOf(column + 1), marks[column] === 0 ? "open" : "", isCut);
    return isKnown
      ? svg`<g role="button" tabindex="-1" data-cell="r1c${column + 1}" aria-label="${label}: ${lineOf(column + 1).join(" ")}">
          <rect class="well" x="4" y=${y - 14} width=${WIDTH - 8} height=${LINE} />${drawn}
          <rect class="ring" x="4" y=${y - 14} width=${WIDTH - 8} height=${LINE} rx="6" />
        </g>`
      : drawn;
  };
  const rule = 40 + LINE * side + (isCut ? 14 : 0);
  const last = isKnown ? hands.subarray(-columns).subarray(0, side) : new Uint8Array(side);
  const body = svg`<rect class="well" width=${WIDTH} height=${rule + 40} rx="10" />
    ${line(22, words.unturned, lineOf(0), "", isCut)}
    <g data-grid=${isKnown ? "1 1" : nothing}>${Array.from({ length: side }, effect)}</g>
    ${isCut ? svg`<text class="digit" x="60" y=${rule - 12}>+ …</text>` : nothing}
    <path class="dead" d="M12 ${rule}H${WIDTH - 12}" />
    ${line(rule + 19, `= ${words.lastRow}`, last, "new", isCut)}`;
  return { width: WIDTH, height: rule + 40, widest: 460, body };
}
