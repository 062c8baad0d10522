// The fast method's table, by place and flips spent. Where its numbers do not fit, they are bars.

import { nothing, svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import { short } from "../../words/format.js";
import type { Words } from "./en.js";
import { choice, type StepOf, stepDrawing } from "./step-drawing.js";

const [LEFT, ROOM, TOP, PITCH] = [54, 228, 66, 50];

export const fitsNumbers = ({ rows }: StepOf<"table">) =>
  rows.every((row) => row.every((count) => row.length * (7.5 * count.length + 4) <= ROOM && row.length < 14));

/** The sum that makes the chosen cell: `1×2 + 3×1 + 2 = 7`. */
export function sumOf({ rows, ways, own, column }: StepOf<"table">) {
  const terms = ways.flatMap((digits, from) => {
    const starts = rows.at(-2)?.[from] ?? "0";
    return digits && starts !== "0" ? `${starts}×${digits}` : [];
  });
  return `${terms.length ? `${[...terms, ...(own ? [own] : [])].join(" + ")} = ` : ""}${rows.at(-1)?.[column]}`;
}

/** `top` is N, padded as the display shows it. */
export function drawTable(step: StepOf<"table">, top: string, words: Words): Drawing {
  const { stage, place, rows, spent, zero, column, ways, own } = step;
  const [columns, last] = [rows[0]?.length ?? 1, rows.length - 1];
  const [isFilling, isEmpty, hasNumbers] = [stage === "branch", stage === "table", fitsNumbers(step)];
  const isByPlace = isFilling || isEmpty || stage === "branches";
  const pitch = Math.min(46, ROOM / columns);
  const x = (flips: number) => LEFT + pitch * (flips + 0.5);
  const y = (row: number) => TOP + PITCH * row;

  const cell = (count: string, flips: number, row: number) => {
    const kind = count === "0" ? "open" : row === last ? "new" : "";
    const body = svg`<g class="cell ${kind}">
      <rect x=${x(flips) - pitch / 2 + 1} y=${y(row) - 12} width=${pitch - 2} height="24" rx="4" pointer-events="all" />
      <text x=${x(flips)} y=${y(row)} font-size="12">${isEmpty ? "" : count}</text>
    </g>`;
    return isFilling && row === last ? choice(flips, words.bar(flips, count), flips === column, body) : body;
  };
  const bars = (counts: string[], row: number) => {
    const tallest = Math.max(1, ...counts.map(Number));
    const bar = (count: string, flips: number) =>
      count === "0" ? "" : `M${x(flips)} ${y(row) + 12}v${-1 - (23 * Number(count)) / tallest}`;
    return svg`<path class="thread" d="M${LEFT} ${y(row) + 12.5}h${ROOM}" />
      <path class="counts" d=${counts.map(bar).join("")} stroke-width=${pitch > 4 ? pitch - 1.5 : pitch} />`;
  };
  const line = (counts: string[], row: number) => {
    const start = top.slice(0, place + row + (isEmpty ? 1 : -last));
    const label = isByPlace
      ? `< ${start.length > 4 ? `…${start.slice(-2)}` : start}`
      : ["< N", "≤ N", words.kept][row];
    return svg`<text class="caption end" x=${LEFT - 4} y=${y(row)}>${label}</text>
      <g data-grid=${isFilling && hasNumbers && row === last ? "1 99" : nothing}>${hasNumbers ? counts.map((count, flips) => cell(count, flips, row)) : bars(counts, row)}</g>`;
  };
  // What costs more than the last column stands at the edge.
  const tag = (text: string, flips: number, row: number) =>
    svg`<text class="tag ${flips < columns ? "" : "end"}" x=${flips < columns ? x(flips) : LEFT + ROOM} y=${y(row) - 20}>${flips < columns ? text : `N: ${words.cost(flips)} > P`}</text>`;
  const thread = (digits: number, from: number) =>
    digits && rows[last - 1]?.[from] !== "0"
      ? svg`<path class="thread" d="M${x(from)} ${y(last - 1) + 26}L${x(column)} ${y(last) - 13}" />
        <text class="tag" x=${x(from)} y=${y(last - 1) + 20}>×${digits}</text>`
      : nothing;
  const foot = y(last) + 34;
  const digit = (price: number, digit: number) =>
    svg`<g class="cell ${digit < Number(top[place - 1]) ? "" : "goal-cell"}" transform="translate(${23.5 + 27 * digit} ${foot + 24})">
      <rect x="-11" y="-10" width="22" height="20" rx="4" /><text font-size="13">${digit}</text><text class="caption" y="20">+${price}</text>
    </g>`;
  const every = Math.ceil(((columns > 100 ? 5 : 2.5) * 8) / pitch);
  const heading = (_: string, flips: number) =>
    flips % every || x(flips) > 278
      ? nothing
      : svg`<text class="caption" x=${x(flips)} y="31">${flips}</text>`;

  return stepDrawing(
    "well",
    foot + (isFilling ? 58 : 20),
    svg`<text class="caption" x=${LEFT + (pitch * columns) / 2} y="14">${words.spent}</text>
      ${rows[0]?.map(heading)}${rows.map(line)}
      ${isFilling && hasNumbers && last ? ways.map(thread) : nothing}
      ${stage === "top" ? tag("+N", spent, 1) : nothing}
      ${stage === "exclude" ? [tag("−X", 0, 2), zero < columns ? tag("−0", zero, x(zero) - x(0) < 18 ? 2.8 : 2) : nothing] : nothing}
      ${
        isFilling
          ? svg`<text class="caption" x="145" y=${foot}>${words.ownStart(short(top.slice(0, place - 1), 7), spent, hasNumbers ? own : 0)}</text>${step.prices.map(digit)}`
          : svg`<text class="figure-text" x="145" y=${foot}>${isEmpty ? `N = ${short(top, 17)}` : `${words.total} ${short(step.total, 17)}`}</text>`
      }`,
  );
}
