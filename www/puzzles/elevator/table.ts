// The fast method's table, by place and flips spent. A row too long for a line is wrapped, and huge counts are bars.

import { nothing, svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import { short } from "../../words/format.js";
import type { Words } from "./en.js";
import { choice, type StepOf, stepDrawing } from "./step-drawing.js";

const [LEFT, ROOM, TOP, PITCH] = [54, 228, 66, 50];
const WRAPPED_ROOM = 278;

const fitsLines = ({ rows }: StepOf<"table">) =>
  rows.every((row) => row.every((count) => row.length * (7.5 * count.length + 4) <= ROOM && row.length < 14));

/** Every table within the judge's limits keeps its numbers. */
export const hasNumbers = (step: StepOf<"table">) =>
  fitsLines(step) || step.rows.every((row) => row.length <= 43 && row.every((count) => count.length <= 6));

/** A row is named by the start of N that it stays below, or by its place if that is too long to write. */
function labelOf({ stage, place, rows }: StepOf<"table">, row: number, top: string, words: Words) {
  if (stage === "top" || stage === "exclude" || stage === "answer")
    return ["< N", "≤ N", words.kept][row] ?? "";
  const length = place + row + 1 - (stage === "start" || stage === "table" ? 0 : rows.length);
  const start = top.slice(0, length).replace(/^0+/, "");
  return start.length > 6 ? `#${length}` : `<${start.length > 4 ? "" : " "}${start}`;
}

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
  const { stage, rows, spent, zero, column, ways } = step;
  const [columns, last] = [rows[0]?.length ?? 1, rows.length - 1];
  const [isFilling, isEmpty, fits] = [
    stage === "branch",
    stage === "start" || stage === "table",
    fitsLines(step),
  ];
  if (!fits && hasNumbers(step)) return drawWrapped(step, top, words);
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
    const label = labelOf(step, row, top, words);
    return svg`<text class="caption end" x=${LEFT - 2} y=${y(row)} textLength=${label.length > 6 ? 48 : nothing} lengthAdjust="spacingAndGlyphs">${label}</text>
      <g data-grid=${isFilling && fits && row === last ? "1 99" : nothing}>${fits ? counts.map((count, flips) => cell(count, flips, row)) : bars(counts, row)}</g>`;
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
      ${isFilling && fits && last ? [ways.map(thread), rowLabel(words.strip.ways, y(last - 1) + 20)] : nothing}
      ${stage === "top" ? tag("+N", spent, 1) : nothing}
      ${stage === "exclude" ? [tag("−X", 0, 2), zero < columns ? tag("−0", zero, x(zero) - x(0) < 18 ? 2.8 : 2) : nothing] : nothing}
      ${footer(step, foot, top, words)}`,
  );
}

/** The last row alone, on several lines. While it is filled, the cells that lead to the chosen one stand above it. */
function drawWrapped(step: StepOf<"table">, top: string, words: Words): Drawing {
  const { stage, rows, spent, zero, column, ways } = step;
  const [counts = [], isFilling] = [rows.at(-1), stage === "branch"];
  const label = (back: number) => words.wrappedRow(labelOf(step, rows.length - back, top, words));
  const cell = (kind: string, heading: string, count: string, x: number, y: number, pitch: number) =>
    svg`<g class="cell ${kind}" transform="translate(${x} ${y})">
      <rect x=${1 - pitch / 2} y="6" width=${pitch - 2} height="18" rx="4" pointer-events="all" />
      <text class="caption" y="-1">${heading}</text><text y="15" font-size=${pitch / count.length < 8.4 ? 10 : 11}>${count}</text>
    </g>`;
  const sources = ways.flatMap((digits, flips) => {
    const count = rows.at(-2)?.[flips] ?? "0";
    return isFilling && digits && count !== "0" ? { digits, flips, count } : [];
  });
  const source = ({ digits, flips, count }: (typeof sources)[number], index: number) => {
    const x = 145 + 40 * (index - (sources.length - 1) / 2);
    return svg`${cell("", String(flips), count, x, 28, 40)}<text class="tag" x=${x} y="61">×${digits}</text>`;
  };
  const across = Math.min(
    11,
    Math.floor(WRAPPED_ROOM / (7.4 * Math.max(...counts.map((count) => count.length)) + 5)),
  );
  const [pitch, head] = [WRAPPED_ROOM / across, isFilling ? 78 : 13];
  const changes = (flips: number) =>
    (stage === "top" && flips === spent ? " +N" : "") +
    (stage === "exclude" && flips === 0 ? " −X" : "") +
    (stage === "exclude" && flips === zero ? " −0" : "");
  const cells = counts.map((count, flips) => {
    const [x, y] = [6 + pitch * ((flips % across) + 0.5), head + 17 + 35 * Math.floor(flips / across)];
    const drawn = cell(count === "0" ? "open" : "new", flips + changes(flips), count, x, y, pitch);
    const body = svg`<g class=${changes(flips) ? "chosen" : ""}>${drawn}</g>`;
    return isFilling ? choice(flips, words.bar(flips, count), flips === column, drawn) : body;
  });
  const foot = head + 22 + 35 * Math.ceil(counts.length / across);
  return stepDrawing(
    "well",
    foot + (isFilling ? 58 : 16),
    svg`${sources.length ? svg`<text class="caption" x="145" y="12">${label(2)}</text>` : nothing}${sources.map(source)}
      <text class="caption" x="145" y=${head}>${label(1)}</text>
      <g class="wrapped" data-grid=${isFilling ? `1 ${across}` : nothing}>${cells}</g>${footer(step, foot, top, words)}`,
  );
}

/** Under the table: the digits that a row is filled with, or else N or the last row's sum. */
function footer(step: StepOf<"table">, y: number, top: string, words: Words) {
  const { stage, place, spent, own, prices, total } = step;
  if (stage !== "branch") {
    const text =
      stage === "start" || stage === "table" ? `N = ${short(top, 17)}` : `${words.total} ${short(total, 17)}`;
    return svg`<text class="figure-text" x="145" y=${y}>${text}</text>`;
  }
  const strip = priceStrip(prices, y + 24, words, (digit) =>
    digit < Number(top[place - 1]) ? "" : "goal-cell",
  );
  return svg`<text class="caption" x="145" y=${y}>${words.ownStart(short(top.slice(0, place - 1), 7), spent, hasNumbers(step) ? own : 0)}</text>${strip}`;
}

/** The ten digits, each above the flips that it takes at one place. */
export function priceStrip(prices: number[], y: number, words: Words, classOf: (digit: number) => string) {
  const digit = (price: number, digit: number) =>
    svg`<g class="cell ${classOf(digit)}" transform="translate(${LEFT + 12 + 23 * digit} ${y})">
      <rect x="-10" y="-10" width="20" height="20" rx="4" /><text font-size="13">${digit}</text><text class="caption" y="20">+${price}</text>
    </g>`;
  return svg`${rowLabel(words.strip.digit, y)}${rowLabel(words.strip.flips, y + 20)}${prices.map(digit)}`;
}

export const rowLabel = (text: string, y: number) =>
  svg`<text class="caption end" x=${LEFT - 2} y=${y}>${text}</text>`;
