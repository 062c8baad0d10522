// The slots, the tray and the number line.

import { html, nothing, svg } from "lit/html.js";
import type { Box, Drawing } from "../../frame/backend.js";
import type { DigitsView, Neighbour } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import type { Candidate } from "../shared/candidate.js";
import { abbreviate } from "../shared/long-numbers.js";
import type { Words } from "./en.js";
import { WORDS } from "./types.js";

/** A tile in the rack is the place `slot` and its index. */
export const SLOT = "slot";
export const DIGITS = [..."0123456789"];
const TRAY = { width: 300, height: 158 };
const PITCH = 50;
const ROW = 100;
const MAX_ROWS = 3;
/** Slots are this wide when they wrap. A number on two rows reads as two, so one row may have narrower ones. */
const [TOUCH_PX, ONE_ROW_PX] = [32, 24];

export interface TilesOptions {
  language: Language;
  /** The puzzle: N, how many tiles there are of each digit, and how many slots. */
  puzzle: Pick<DigitsView, "settings" | "slots">;
  /** The number in the rack. */
  candidate: Candidate;
  /** The width in pixels, which decides how the slots wrap. */
  widthPx: number;
  /** Whether a tile can be moved to the rack and back. Otherwise only the piles in `buttons` can be pressed. */
  isPlayable?: boolean;
  buttons?: string[];
  hinted?: string;
  isBest?: boolean;
  /** The piles that show their count even when it is 0 or 1. */
  labelled?: string[];
  /** Whether tiles slide between the tray and the rack when the number changes. */
  slides?: boolean;
}

/** One tile, centred on the origin. */
export function tile(digit: string | number) {
  return svg`<rect class="edge" x="-21" y="-23" width="42" height="52" rx="7" />
    <rect class="wood" x="-21" y="-27" width="42" height="52" rx="7" />
    <path class="grain" d="M-14-26q3 24-1 50M13-26q-4 20 1 50M-4-26q2 12 0 18" />
    <text class="numeral" y="-1">${digit}</text>
    <rect class="ring" x="-24" y="-30" width="48" height="62" rx="9" />`;
}

/** The first slot to draw, and how the slots wrap, so that `focus` is in view. */
function rackWindow(slots: number, focus: number, widthPx: number) {
  const fitting = slots * ONE_ROW_PX <= widthPx ? slots : Math.max(4, Math.floor(widthPx / TOUCH_PX));
  const rows = Math.min(MAX_ROWS, Math.ceil(slots / fitting));
  const columns = Math.min(fitting, Math.ceil(slots / rows));
  const first = Math.max(0, Math.min(focus - (focus % columns) - columns, slots - rows * columns));
  return { first, rows, columns };
}

export function drawTiles(options: TilesOptions): Drawing {
  const { widthPx, isPlayable } = options;
  const { slots, settings } = options.puzzle;
  const { digits: placed, length, lit: [from, to] = [0, 0], focus = from } = options.candidate;
  const words = WORDS[options.language];
  const offset = slots - length;
  const { first, rows, columns } = rackWindow(slots, offset + focus, widthPx);
  const count = Math.min(rows * columns, slots - first);
  const width = Math.max(TRAY.width, columns * PITCH);
  // The tray keeps its size on screen, however many slots there are.
  const trayScale = Math.max(1, (width / widthPx) * Math.min(1, widthPx / TRAY.width));
  const [trayX, trayY] = [(width - TRAY.width * trayScale) / 2, rows * ROW + 10];
  const slotAt = (cell: number) =>
    [
      (width - columns * PITCH) / 2 + PITCH * ((cell % columns) + 0.5),
      66 + ROW * Math.floor(cell / columns),
    ] as const;
  const pileAt = (digit: number) => [40 + 55 * (digit % 5), 45 + 66 * Math.floor(digit / 5)] as const;
  const trayBox = (x: number, y: number, width: number, height: number): Box => [
    trayX + trayScale * x,
    trayY + trayScale * y,
    trayScale * width,
    trayScale * height,
    9,
  ];
  /** The number's position in each slot; negative before its first digit. */
  const positions = Array.from({ length: count }, (_, cell) => first + cell - offset);
  const cellsOf = (digit: string) =>
    positions.flatMap((position, cell) => (placed[position] === digit ? [cell] : []));

  const slot = (position: number, cell: number) => {
    const digit = placed.charAt(position);
    const isCut = (cell === 0 && first > 0) || (cell === count - 1 && first + cell < slots - 1);
    const isSpare = first + cell === 0;
    const placedTile = isPlayable
      ? svg`<g class="placed" role="button" aria-label=${words.placed(digit, position + 1)} data-cell=${SLOT + position} tabindex="-1">${tile(digit)}</g>`
      : tile(digit);
    return svg`<g transform="translate(${slotAt(cell).join(" ")})">
      <text class="wanted ${isSpare ? "name" : ""}" y="-48">${isCut ? "…" : isSpare ? "N =" : settings.target.charAt(first + cell - 1)}</text>
      <rect class="slot ${isSpare ? "spare" : ""}" x="-21" y="-26" width="42" height="54" rx="7" />
      ${position >= from && position < to ? svg`<rect class="glow" x="-23" y="-30" width="46" height="62" rx="9" />` : nothing}
      ${digit && !options.slides ? placedTile : nothing}
    </g>`;
  };
  const pile = (digit: string, index: number) => {
    const left = Number(settings.tiles[index]) - (placed.split(digit).length - 1);
    const isButton = isPlayable || options.buttons?.includes(digit);
    return svg`<g part=${isPlayable ? "tile" : nothing} class="${left ? "" : "gone"} ${digit === options.hinted ? "hinted" : ""}"
      transform="translate(${pileAt(index).join(" ")})" role=${isButton ? "button" : "img"} aria-label=${words.tile(index, left)}
      aria-disabled=${isPlayable ? left === 0 : nothing} data-cell=${isButton ? digit : nothing} tabindex=${isButton ? -1 : nothing}>
      ${tile(digit)}${left > 1 || options.labelled?.includes(digit) ? svg`<text class="spares" y="18">×${left}</text>` : nothing}
    </g>`;
  };
  /** A CSS transition needs the same node at both ends, so the top tile of each pile has an invisible one. */
  const slidingTiles = (digit: string, index: number) => {
    const cells = cellsOf(digit);
    return Array.from({ length: Math.min(Number(settings.tiles[index]), cells.length + 1) }, (_, copy) => {
      const cell = cells[copy];
      const [[x, y], scale] =
        cell === undefined ? [trayBox(...pileAt(index), 0, 0), trayScale] : [slotAt(cell), 1];
      return svg`<g class="sliding ${cell === undefined ? "" : "racked"}" style="transform: translate(${x}px, ${y}px) scale(${scale})">${tile(digit)}</g>`;
    });
  };
  const body = svg`<g class=${options.isBest ? "best" : ""} data-grid="1 ${columns}">${positions.map(slot)}</g>
    <g class="piles" transform="translate(${trayX} ${trayY}) scale(${trayScale})" data-grid="1 5">
      <rect class="tray" x="3" y="3" width="294" height="152" rx="14" />${DIGITS.map(pile)}
    </g>
    ${options.slides ? svg`<g aria-hidden="true">${DIGITS.map(slidingTiles)}</g>` : nothing}`;

  /** A tile that is in the rack is marked there. */
  const locate = (place: string): Box | undefined => {
    const [cell] = cellsOf(place);
    const [x, y] = cell === undefined ? pileAt(Number(place)) : slotAt(cell);
    return cell !== undefined ? [x - 24, y - 30, 48, 62, 9] : trayBox(x - 24, y - 30, 48, 62);
  };
  return {
    width,
    height: trayY + TRAY.height * trayScale,
    widest: width * 1.17,
    body,
    locate,
    places: () => DIGITS,
    // Notes also avoid the empty piles and slots.
    obstacles: () => [
      ...DIGITS.map((_, digit) => trayBox(pileAt(digit)[0] - 21, pileAt(digit)[1] - 27, 42, 56)),
      ...positions.map((_, cell): Box => [slotAt(cell)[0] - 21, slotAt(cell)[1] - 58, 42, 86, 0]),
    ],
    noteSide: (digit) => (Number(digit) < 5 && !placed.includes(digit) ? "above" : "below"),
  };
}

export function numberLine({ below, above, targetAt, settings }: DigitsView, words: Words) {
  const end = (side: Neighbour | null) =>
    html`<p class=${side?.isBest ? "winner" : ""}>
      <b>${side ? abbreviate(side.number, settings.target) : words.none}${side?.isBest ? " ✓" : ""}</b>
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
