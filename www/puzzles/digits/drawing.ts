// The slots, the tray and the number line.

import { html, nothing, svg } from "lit/html.js";
import type { Box, Drawing, View } from "../../frame/backend.js";
import type { DigitsView, Neighbour } from "../../wasm/types.js";
import { beside } from "../shared/long-numbers.js";
import type { Words } from "./en.js";
import { type Digits, WORDS } from "./types.js";

/** A tile in the rack is the place `slot` and its index. */
export const SLOT = "slot";
const TRAY = { width: 300, height: 158 };
const PITCH = 50;
const ROW = 100;
const MOST_ROWS = 3;
/** A slot narrower than this is too small for a finger. */
const TOUCH_PX = 32;

export function tile(digit: string | number) {
  return svg`<rect class="edge" x="-21" y="-23" width="42" height="52" rx="7" />
    <rect class="wood" x="-21" y="-27" width="42" height="52" rx="7" />
    <path class="grain" d="M-14-26q3 24-1 50M13-26q-4 20 1 50M-4-26q2 12 0 18" />
    <text class="numeral" y="-1">${digit}</text>
    <rect class="ring" x="-24" y="-30" width="48" height="62" rx="9" />`;
}

/** The first slot to draw, and how the slots wrap, so that `focus` is in view. */
function rackWindow(slots: number, focus: number, widthPx: number) {
  const fitting = Math.max(4, Math.floor(widthPx / TOUCH_PX));
  const rows = Math.min(MOST_ROWS, Math.ceil(slots / fitting));
  const columns = Math.min(fitting, Math.ceil(slots / rows));
  const first = Math.max(0, Math.min(focus - (focus % columns) - columns, slots - rows * columns));
  return { first, rows, columns };
}

/** During the explanation it is only a picture, so that a stray click does not start a game. */
export function drawTiles(view: View<Digits>, placed: string, focus = placed.length): Drawing {
  const { drawn, explanation, state } = view;
  const words = WORDS[view.language];
  const { slots, settings } = drawn;
  const offset = slots - placed.length;
  const { first, rows, columns } = rackWindow(slots, offset + focus, view.width);
  const count = Math.min(rows * columns, slots - first);
  const width = Math.max(TRAY.width, columns * PITCH);
  // The tray keeps its size on screen, however many slots there are.
  const trayScale = Math.max(1, (width / view.width) * Math.min(1, view.width / TRAY.width));
  const [trayX, trayY] = [(width - TRAY.width * trayScale) / 2, rows * ROW + 10];
  const slotAt = (cell: number) =>
    [
      (width - columns * PITCH) / 2 + PITCH * ((cell % columns) + 0.5),
      66 + ROW * Math.floor(cell / columns),
    ] as const;
  const pileAt = (digit: number) => [40 + 55 * (digit % 5), 45 + 66 * Math.floor(digit / 5)] as const;

  const slot = (cell: number) => {
    const place = first + cell - offset;
    const digit = placed.charAt(place);
    const isCut = (cell === 0 && first > 0) || (cell === count - 1 && first + cell < slots - 1);
    const isSpare = first + cell === 0;
    const placedTile = explanation
      ? tile(digit)
      : svg`<g class="placed" role="button" aria-label=${words.placed(digit, place + 1)} data-cell=${SLOT + place} tabindex="-1">${tile(digit)}</g>`;
    return svg`<g transform="translate(${slotAt(cell).join(" ")})">
      <text class="wanted ${isSpare ? "name" : ""}" y="-48">${isCut ? "…" : isSpare ? "N =" : settings.target.charAt(first + cell - 1)}</text>
      <rect class="slot ${isSpare ? "spare" : ""}" x="-21" y="-26" width="42" height="54" rx="7" />
      ${digit ? placedTile : nothing}
    </g>`;
  };
  const pile = (tiles: string, digit: number) => {
    const left = Number(tiles) - (placed.split(String(digit)).length - 1);
    const face = svg`${tile(digit)}${left > 1 || (state.labels && !view.notes.some(({ place }) => place === String(digit))) ? svg`<text class="spares" y="18">×${left}</text>` : nothing}`;
    const at = `translate(${pileAt(digit).join(" ")})`;
    if (explanation) return svg`<g class=${left ? "" : "gone"} transform=${at}>${face}</g>`;
    return svg`<g part="tile" class="${left ? "" : "gone"} ${String(digit) === view.hinted ? "hinted" : ""}"
      transform=${at} role="button" aria-label=${words.tile(digit, left)}
      aria-disabled=${left === 0} data-cell=${digit} tabindex="-1">${face}</g>`;
  };
  /** A tile that is in the rack is marked there. */
  const locate = (digit: string): Box => {
    const place = placed.indexOf(digit, first - offset);
    const cell = place + offset - first;
    const isPlaced = place >= 0 && cell < count;
    const [scale, [x, y]] = isPlaced ? [1, slotAt(cell)] : [trayScale, pileAt(Number(digit))];
    const [left, top] = isPlaced ? [0, 0] : [trayX, trayY];
    return [left + scale * (x - 24), top + scale * (y - 30), 48 * scale, 62 * scale, 9];
  };
  /** The empty piles, and N's digits over the slots. */
  const obstacles = () => [
    ...places().map((digit): Box => {
      const [x, y] = pileAt(Number(digit));
      return [trayX + trayScale * (x - 21), trayY + trayScale * (y - 27), 42 * trayScale, 56 * trayScale, 0];
    }),
    ...Array.from(
      { length: count },
      (_, cell): Box => [slotAt(cell)[0] - 21, slotAt(cell)[1] - 58, 42, 86, 0],
    ),
  ];
  const places = () => [..."0123456789"];
  const noteSide = (digit: string) => (Number(digit) < 5 && !placed.includes(digit) ? "above" : "below");
  const body = svg`<g class=${explanation || view.finished ? "best" : ""} data-grid="1 ${columns}">${Array.from({ length: count }, (_, cell) => slot(cell))}</g>
    <g class="piles" transform="translate(${trayX} ${trayY}) scale(${trayScale})" data-grid="1 5">
      <rect class="tray" x="3" y="3" width="294" height="152" rx="14" />${settings.tiles.map(pile)}
    </g>`;
  return {
    width,
    height: trayY + TRAY.height * trayScale,
    widest: width * 1.17,
    body,
    locate,
    places,
    obstacles,
    noteSide,
  };
}

export function numberLine({ below, above, targetAt, settings }: DigitsView, words: Words) {
  const end = (side: Neighbour | null) =>
    html`<p class=${side?.isBest ? "winner" : ""}>
      <b>${side ? beside(side.number, settings.target) : words.none}${side?.isBest ? " ✓" : ""}</b>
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
