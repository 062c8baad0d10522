// N, the number below it and the number above it, lined up by place as they are built.

import { nothing, svg } from "lit/html.js";
import type { Box, Drawing } from "../../frame/backend.js";
import { placesAt } from "../../frame/drawing.js";
import type { SpellProgress } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { MAX_FULL_DIGITS } from "./long-numbers.js";
import { NUMBER_ROW_WORDS } from "./spelling-words.js";

const [WIDTH, LEFT, ROW, MAX_PLACES] = [320, 58, 46, MAX_FULL_DIGITS + 1];

export interface Row {
  digits: string;
  /** Whether these are the first digits of a number as long as N. Complete numbers are aligned on their last digit. */
  isPrefix?: boolean;
  /** Digits from this position on are new. The digits removed by backtracking are drawn after them. */
  freshFrom?: number;
  removed?: string;
  isIdle?: boolean;
  isBest?: boolean;
  /** A line under the row, such as its distance from N. */
  note?: string;
}

/** `focus` is the place of N to keep in view, where not all fit. */
export function drawNumberRows(
  target: string,
  rows: [below: Row, above: Row],
  language: Language,
  focus = target.length,
  available?: string,
): Drawing {
  const words = NUMBER_ROW_WORDS[language];
  const places = Math.max(target.length, ...rows.map(({ digits }) => digits.length));
  const count = Math.min(places, MAX_PLACES);
  const first = Math.max(0, Math.min(focus + places - target.length - (count >> 1), places - count));
  const pitch = Math.min(38, (WIDTH - LEFT - 6) / count);
  const left = LEFT + (WIDTH - LEFT - 6 - pitch * count) / 2;
  const [gap, size] = pitch < 18 ? [1, 12] : [3, Math.min(21, pitch * 0.8)];
  const pitchY = rows.some(({ note }) => note) ? ROW + 16 : ROW;

  const row = (
    label: string,
    line: number,
    { digits, isPrefix, freshFrom = digits.length, removed = "", isIdle, isBest, note }: Row,
  ) => {
    const offset = places - (isPrefix ? target.length : digits.length);
    const y = 28 + line * pitchY;
    const cell = (_: unknown, column: number) => {
      const place = first + column - offset;
      const [x, digit] = [left + pitch * (column + 0.5), (digits + removed).charAt(place)];
      if (place < 0) return nothing;
      const isCut = (column === 0 && place > 0) || (column === count - 1 && first + count < places);
      const kind =
        line === 1
          ? "goal-cell"
          : place >= digits.length
            ? "open"
            : isBest || place >= freshFrom
              ? "new"
              : "";
      return svg`<g class="cell ${kind}">
        <rect x=${x - (pitch - gap) / 2} y=${y - 18} width=${pitch - gap} height="36" rx=${2 * gap} />
        <text x=${x} y=${y} font-size=${size}>${isCut ? "…" : digit}</text>
        ${digit && kind === "open" ? svg`<path d="M${x - 8} ${y + 10}l16-20" />` : nothing}
      </g>`;
    };
    return svg`<text class="caption start" x="8" y=${y}>${isBest ? "✓ " : ""}${label}</text>
      <g opacity=${isIdle ? 0.45 : 1}>${digits || isPrefix ? Array.from({ length: count }, cell) : svg`<text class="caption" x=${(LEFT + WIDTH) / 2} y=${y}>${words.none}</text>`}</g>
      ${note ? svg`<text class="caption" x=${(LEFT + WIDTH) / 2} y=${y + (line ? 29 : 30)}>${note}</text>` : nothing}`;
  };
  const supplyY = 28 + 3 * pitchY;
  const supply = (digit: string, index: number) =>
    svg`<g class="cell ${available?.includes(digit) ? "" : "open"}" transform="translate(${LEFT + 16 + 25 * index} ${supplyY})">
      <rect x="-11" y="-12" width="22" height="24" rx="5" /><text font-size="14">${digit}</text>
      ${available?.includes(digit) ? nothing : svg`<path d="M-7 8 7-8" />`}
    </g>`;
  const boxes = [..."0123456789"].map((digit, index): [string, Box] => [
    digit,
    [LEFT + 3.5 + 25 * index, supplyY - 13.5, 25, 27, 6],
  ]);
  const height = supplyY + (available === undefined ? -16 : 24);
  const body = svg`<rect class="well" width=${WIDTH} height=${height} rx="10" />
    ${row(words.below, 0, rows[0])}${row("N", 1, { digits: target })}${row(words.above, 2, rows[1])}
    ${available === undefined ? nothing : svg`<text class="caption start" x="8" y=${supplyY}>${words.available}</text>${[..."0123456789"].map(supply)}`}`;
  return { width: WIDTH, height, widest: 520, body, ...placesAt(available === undefined ? [] : boxes) };
}

export function drawSpellProgress(
  { step, target, copied, below, available }: SpellProgress,
  language: Language,
  showsSupply = true,
): Drawing {
  const { action, side, digits, place } = step;
  const isWhole = action === "otherLength" || action === "impossible";
  const building: Row = {
    digits,
    isPrefix: !isWhole,
    freshFrom: place,
    removed: action === "backUp" ? copied.slice(place) : "",
  };
  const rows: [Row, Row] =
    side === "below"
      ? [building, { digits: copied, isPrefix: true, isIdle: true }]
      : [side ? { digits: below, isIdle: true } : building, building];
  // A whole number lines up by its last digit, so it may start far from where N does.
  const startInView = target.length - digits.length + (MAX_PLACES >> 1);
  const focus = isWhole ? startInView : action === "copy" ? digits.length : place;
  return drawNumberRows(target, rows, language, focus, showsSupply ? available : undefined);
}
