// Learn's object: the rack and the tray. A tile keeps its node, so it slides from one to the other.

import { nothing, svg } from "lit/html.js";
import type { Drawing, View } from "../../frame/backend.js";
import type { Question, Side } from "../../wasm/types.js";
import { type Building, type Column, columnsOf, placeButton } from "../shared/building.js";
import { beside, fontToFit } from "../shared/long-numbers.js";
import { NUMBER_ROW_WORDS } from "../shared/spelling-words.js";
import { tile } from "./drawing.js";
import { type Digits, WORDS } from "./types.js";

const [WIDTH, MOST_COLUMNS, MOST_ROWS, TRAY_HEIGHT, PILE_SCALE] = [360, 14, 2, 118, 0.86];
const SIDES = ["below", "above"] as const;

/** The two finished numbers, which take the tray's place while they are compared. */
export interface Contest {
  lit: Side | null;
  showsGaps: boolean;
}

const move = (x: number, y: number, scale: number) => `transform: translate(${x}px, ${y}px) scale(${scale})`;

export function drawRack(
  building: Building,
  view: View<Digits>,
  question?: Question<unknown>,
  contest?: Contest,
): Drawing {
  const { slots, settings } = view.drawn;
  const words = WORDS[view.language];
  const count = Math.min(slots, MOST_COLUMNS * MOST_ROWS);
  const rows = Math.ceil(count / MOST_COLUMNS);
  const perRow = Math.ceil(count / rows);
  const scale = Math.min(1, (WIDTH - 8) / perRow / 48);
  const [pitch, rowHeight] = [48 * scale, 36 + 62 * scale];
  const trayY = rows * rowHeight + 4;
  const columns = columnsOf(building, settings.target, slots, count);
  const slotAt = (cell: number) =>
    [
      WIDTH / 2 + pitch * ((cell % perRow) - (perRow - 1) / 2),
      rowHeight * Math.floor(cell / perRow) + 30 + 30 * scale,
    ] as const;
  const pileAt = (digit: number) => [60 + 60 * (digit % 5), trayY + 32 + 53 * Math.floor(digit / 5)] as const;
  const leftOf = (digit: number) =>
    Number(settings.tiles[digit]) - (building.digits.split(String(digit)).length - 1);

  const slot = (column: Column, cell: number) => {
    const [x, y] = slotAt(cell);
    const top = y - 30 - 30 * scale;
    return svg`<text class="wanted ${column.wanted ? "" : "name"}" x=${x} y=${top + 15}>${column.wanted || (cell ? "" : "N")}</text>
      <g style=${move(x, y, scale)}>
        <rect class="slot ${column.wanted ? "" : "spare"}" x="-21" y="-26" width="42" height="54" rx="7" />
        <text class="wanted">${column.digit === "…" ? "…" : ""}</text>
        <rect class="glow ${column.isLit ? "lit" : ""}" x="-23" y="-30" width="46" height="62" rx="9" />
      </g>
      ${placeButton(column, [x - pitch / 2 + 1, top + 1, pitch - 2, rowHeight - 2], view.language, question)}`;
  };
  const hollow = (_: string, digit: number) =>
    svg`<g class="gone" style=${move(...pileAt(digit), PILE_SCALE)}>${tile(digit)}</g>`;
  const tilesOf = (tiles: string, digit: number) => {
    const cells = columns.flatMap((column, cell) => (column.digit === String(digit) ? [cell] : []));
    return Array.from({ length: Math.min(Number(tiles), count + 1) }, (_, index) => {
      const cell = cells[index];
      const isHidden = cell === undefined && (contest || leftOf(digit) < 1);
      return svg`<g class="sliding ${cell === undefined ? "" : "racked"}" opacity=${isHidden ? 0 : 1}
        style=${cell === undefined ? move(...pileAt(digit), PILE_SCALE) : move(...slotAt(cell), scale)}>${tile(digit)}</g>`;
    });
  };
  const pileTop = (_: string, digit: number) => {
    const isAsked = question?.places.includes(String(digit));
    return svg`<g style=${move(...pileAt(digit), PILE_SCALE)} role=${isAsked ? "button" : "img"} aria-label=${words.tile(digit, leftOf(digit))}
      data-cell=${isAsked ? digit : nothing} tabindex=${isAsked ? -1 : nothing}>
      <text class="spares" y="18">${leftOf(digit) > 1 ? `×${leftOf(digit)}` : ""}</text>
      ${isAsked ? svg`<rect class="pressable" x="-28" y="-29" width="56" height="59" rx="9" /><rect class="ring" x="-28" y="-29" width="56" height="59" rx="9" />` : nothing}
    </g>`;
  };
  const card = (side: Side, index: number) => {
    const { number = "", gap = "" } = view.drawn[side] ?? {};
    const [text, isAsked] = [beside(number, settings.target), question?.places.includes(side)];
    const name = NUMBER_ROW_WORDS[view.language][side];
    return svg`<g class="choice ${contest?.lit === side ? "lit" : ""}" transform="translate(${WIDTH / 2} ${trayY + 60 * index})"
      role=${isAsked ? "button" : nothing} data-cell=${isAsked ? side : nothing} tabindex=${isAsked ? -1 : nothing}>
      <rect class="card" x="-156" y="2" width="312" height="54" rx="10" /><rect class="ring" x="-156" y="2" width="312" height="54" rx="10" />
      <text class="caption" y="15">${contest?.showsGaps ? `${name} · ${words.away(gap)}` : name}</text>
      <text class="value" y="38" font-size=${fontToFit(text, 296, 22)}>${text}</text>
    </g>`;
  };

  const body = svg`<g class="building ${building.isWrong ? "mistaken" : ""}">
    <g data-grid="1 ${perRow}">${columns.map(slot)}</g>
    <g aria-hidden="true">
      ${contest ? nothing : svg`<rect class="tray" x="22" y=${trayY} width="316" height=${TRAY_HEIGHT} rx="14" />${settings.tiles.map(hollow)}`}
      ${settings.tiles.map(tilesOf)}
    </g>
    ${contest ? svg`<g data-grid="1 1">${SIDES.map(card)}</g>` : svg`<g class="piles" data-grid="1 5">${settings.tiles.map(pileTop)}</g>`}
  </g>`;
  return { width: WIDTH, height: trayY + TRAY_HEIGHT + 4, widest: 480, body };
}
