// Seven-segment digits.

import { html, nothing, svg } from "lit";
import type { Cells } from "../element/cells.js";

const WIDTH = 60;
const HEIGHT = 150;
/** A digit narrower than this has segments too small for a finger. */
const TOUCH_PX = 48;

const across = (y: number) => `M12.5 ${y}l5-5h25l5 5-5 5h-25z`;
const upright = (x: number, y: number) => `M${x} ${y}l5 5v35l-5 5-5-5v-35z`;

/** In the order of the core's bits: the shape, where a click counts, and the rank for arrow keys. */
const SEGMENTS: [shape: string, target: string, rank: number][] = [
  [across(26), "M0 0h60v30H0z", 0],
  [upright(49.5, 28), "M30 30h30v45H45V60H30z", 2],
  [upright(49.5, 77), "M45 75h15v45H30V90h15z", 5],
  [across(124), "M0 120h60v30H0z", 6],
  [upright(10.5, 77), "M0 75h15v15h15v30H0z", 4],
  [upright(10.5, 28), "M0 30h30v30H15v15H0z", 1],
  [across(75), "M15 60h30v30H15z", 3],
];

const isSet = (bits: number, bit: number) => ((bits >> bit) & 1) === 1;
const shapeOf = (bits: number) => SEGMENTS.map(([shape], bit) => (isSet(bits, bit) ? shape : "")).join("");

/** The move that a cell of the display stands for. */
export const moveOfCell = (cell: number) =>
  cell - (cell % 7) + SEGMENTS.findIndex(([, , rank]) => rank === cell % 7);

export interface Display {
  /** Digits that `lit` leaves out are drawn as undecided. */
  lit: number[];
  original: number[];
  /** A note under each digit. */
  notes?: (string | number)[];
  hinted?: number;
  label: (move: number) => string;
}

export function display({ lit, original, notes, hinted, label }: Display, cells: Cells, widthPx: number) {
  const count = original.length;
  const fitting = Math.max(1, Math.floor(widthPx / (count > 12 ? 30 : TOUCH_PX)));
  const rows = Math.ceil(count / fitting);
  const columns = Math.ceil(count / rows);
  cells.arrange({ count: 7 * count, across: 7, down: 1 });

  const digit = (before: number, place: number) => {
    const now = lit[place];
    const segment = ([shape, target, rank]: (typeof SEGMENTS)[number], bit: number) => {
      const [move, cell, on] = [7 * place + bit, 7 * place + rank, isSet(now ?? 0, bit)];
      const flipped = now !== undefined && isSet(now ^ before, bit);
      return svg`<g part="segment" class="${on ? "on" : ""} ${flipped ? "flipped" : ""} ${move === hinted ? "hinted" : ""}"
        role="button" aria-label=${label(move)} aria-pressed=${on} data-cell=${cell} tabindex=${cells.tabIndex(cell)}>
        <path d=${target} fill="transparent" /><path class="led" d=${shape} /><path class="ring" d=${shape} />
      </g>`;
    };
    return svg`<g transform="translate(${(place % columns) * WIDTH} ${Math.floor(place / columns) * HEIGHT})">
      ${SEGMENTS.map(segment)}
      ${notes?.[place] === undefined ? nothing : svg`<text class="cost" x="30" y="141">${notes[place]}</text>`}
    </g>`;
  };
  return html`<svg class="object" viewBox="0 0 ${columns * WIDTH} ${rows * HEIGHT}" width=${columns * 84}
    @click=${cells.onClick} @keydown=${cells.onKeyDown}>${original.map(digit)}</svg>`;
}

/** Two paths, however many digits: there are a dozen of these to lay out at every keystroke. */
export function smallDisplay(lit: number[]) {
  const shifted = (shape: string, place: number) => shape.replaceAll("M", `M${place * WIDTH} 0m`);
  const path = (digits: number[]) => digits.map((bits, place) => shifted(shapeOf(bits), place)).join("");
  return html`<svg viewBox="0 20 ${lit.length * WIDTH} 110" width=${lit.length * 12} height="22" aria-hidden="true">
    <path class="led" d=${path(lit.map(() => 127))} /><path class="glow" d=${path(lit)} />
  </svg>`;
}
