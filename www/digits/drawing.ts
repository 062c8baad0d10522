// The slots, the tray and the number line.

import { html, nothing, svg } from "lit";
import type { Cells } from "../element/cells.js";
import type { DigitsView, Neighbour } from "../wasm/types.js";
import { short } from "../words/format.js";
import type { Words } from "../words/index.js";

const PITCH = 50;
const ROW = 100;
const MOST_ROWS = 3;
/** A slot narrower than this is too small for a finger. */
const TOUCH_PX = 32;

function tile(digit: string | number) {
  return svg`<rect class="edge" x="-21" y="-23" width="42" height="52" rx="7" />
    <rect class="wood" x="-21" y="-27" width="42" height="52" rx="7" />
    <path class="grain" d="M-14-26q3 24-1 50M13-26q-4 20 1 50M-4-26q2 12 0 18" />
    <text class="numeral" y="-1">${digit}</text>
    <rect class="ring" x="-24" y="-30" width="48" height="62" rx="9" />`;
}

export interface Rack {
  target: string;
  placed: string;
  slots: number;
  /** The tiles from this place on are marked. */
  freshFrom?: number;
  /** The place to keep in view when not all fit. */
  focus: number;
  /** Whether the tiles can be taken back. */
  live: boolean;
  isBest: boolean;
}

/** The first place to draw, and how the places wrap. */
export function rackWindow({ slots, focus }: Rack, widthPx: number) {
  const fitting = Math.max(4, Math.floor(widthPx / TOUCH_PX));
  const rows = Math.min(MOST_ROWS, Math.ceil(slots / fitting));
  const columns = Math.min(fitting, Math.ceil(slots / rows));
  const first = Math.max(0, Math.min(focus - (focus % columns) - columns, slots - rows * columns));
  return { first, rows, columns };
}

export function rack(
  state: Rack,
  { first, rows, columns }: ReturnType<typeof rackWindow>,
  cells: Cells,
  words: Words["digits"],
) {
  const { target, placed, slots, freshFrom = slots, live } = state;
  const count = Math.min(rows * columns, slots - first);
  cells.arrange({ count: Math.min(count, placed.length - first), across: 1, down: columns });
  const slot = (cell: number) => {
    const place = first + cell;
    const digit = placed.charAt(place);
    const isCut = (cell === 0 && first > 0) || (cell === count - 1 && place < slots - 1);
    const placedTile = live
      ? svg`<g class="placed" role="button" aria-label=${words.placed(digit, place + 1)} data-cell=${cell} tabindex=${cells.tabIndex(cell)}>${tile(digit)}</g>`
      : svg`<g class=${place >= freshFrom ? "fresh" : ""}>${tile(digit)}</g>`;
    return svg`<g transform="translate(${PITCH * ((cell % columns) + 0.5)} ${66 + ROW * Math.floor(cell / columns)})">
      <text class="wanted" y="-48">${isCut ? "…" : target.charAt(place)}</text>
      <rect class="slot ${place < target.length ? "" : "spare"}" x="-21" y="-26" width="42" height="54" rx="7" />
      ${digit ? placedTile : nothing}
    </g>`;
  };
  return html`<svg class="object ${state.isBest ? "best" : ""}" viewBox="0 0 ${columns * PITCH} ${rows * ROW + 2}" width=${columns * 64}
    @click=${cells.onClick} @keydown=${cells.onKeyDown}>${Array.from({ length: count }, (_, cell) => slot(cell))}</svg>`;
}

export function tray(counts: number[], hinted: number | undefined, cells: Cells, words: Words["digits"]) {
  cells.arrange({ count: 10, across: 1, down: 5 });
  const pile = (left: number, digit: number) =>
    svg`<g part="tile" class="${left ? "" : "gone"} ${digit === hinted ? "hinted" : ""}"
      transform="translate(${40 + 55 * (digit % 5)} ${45 + 66 * Math.floor(digit / 5)})" role="button" aria-label=${words.tile(digit, left)}
      aria-disabled=${left === 0} data-cell=${digit} tabindex=${cells.tabIndex(digit)}>
      ${tile(digit)}${left > 1 ? svg`<text class="left" y="18">×${left}</text>` : nothing}
    </g>`;
  return html`<svg class="object" viewBox="0 0 300 158" width="350" @click=${cells.onClick} @keydown=${cells.onKeyDown}>
    <rect class="tray" x="3" y="3" width="294" height="152" rx="14" />${counts.map(pile)}
  </svg>`;
}

export function numberLine({ below, above, targetAt }: DigitsView, words: Words["digits"]) {
  const end = (side: Neighbour | null) =>
    html`<p class=${side?.isBest ? "winner" : ""}>
      <b>${side ? short(side.number, 10) : words.none}${side?.isBest ? " ✓" : ""}</b>
      <span class="note">${side ? words.away(side.gap) : ""}</span>
    </p>`;
  const dot = (side: Neighbour | null, x: string) =>
    side ? svg`<circle class=${side.isBest ? "winner" : ""} cx=${x} cy="27" r="5" />` : nothing;
  const target = `${3 + targetAt * 0.094}%`;
  return html`<div class="line">
    <p class="label">${words.neighbours}</p>
    <svg height="36" aria-hidden="true">
      <line x2="100%" y1="27" y2="27" /><line x1=${target} x2=${target} y1="19" y2="35" /><text x=${target} y="10">N</text>
      ${dot(below, below?.gap === "0" ? target : "3%")}${dot(above, above?.gap === "0" ? target : "97%")}
    </svg>
    <div class="ends">${end(below)}${end(above)}</div>
  </div>`;
}
