// The map of a zoomed board, one pixel a dial, on which the reader picks the part to play on.

import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { Actions, View } from "../../frame/backend.js";
import { iconButton } from "../../frame/controls.js";
import { type Board, boardOf, centreOf, openStep, partOf } from "./board.js";
import { type Clocks, WORDS } from "./types.js";

/** Readable on light and on dark paper. Values differ in opacity, not in hue. */
const INK = [31, 150, 138];
const WAYS = { back: [0, -1], up: [-1, 0], down: [1, 0], forward: [0, 1] } as const;

export function paint(canvas: HTMLCanvasElement, cells: Uint8Array, { rows, columns, positions }: Board) {
  [canvas.width, canvas.height] = [columns, rows];
  const image = new ImageData(columns, rows);
  const colours = Array.from({ length: positions }, (_, value) => [
    ...INK,
    value && 60 + (195 * value) / (positions - 1),
  ]);
  // Up to a quarter of a million pixels, so each is one store.
  const palette = new Uint32Array(Uint8Array.from(colours.flat()).buffer);
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < cells.length; cell++) pixels[cell] = palette[cells[cell] ?? 0] ?? 0;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export function maps(view: View<Clocks>, actions: Actions<Clocks>) {
  const words = WORDS[view.language];
  const [board, part] = [boardOf(view), partOf(view)];
  const { rows, columns } = board;
  const look = (centre: [number, number]) => actions.updatePuzzleUi({ centre, pickedAt: openStep(view) });
  const pick = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    look([Math.floor(((clientY - y) / height) * rows), Math.floor(((clientX - x) / width) * columns)]);
  };
  const percent = (count: number, whole: number) => `${(100 * count) / whole}%`;
  const frame = `left:${percent(part.left, columns)};top:${percent(part.top, rows)};width:${percent(part.columns, columns)};height:${percent(part.rows, rows)}`;
  const map = (cells: Uint8Array, label: string) => {
    const draw = (canvas?: Element) => canvas && paint(canvas as HTMLCanvasElement, cells, board);
    return html`<div>
      <p class="label">${label}</p>
      <div class="map" @click=${pick} @mousemove=${(event: MouseEvent) => event.buttons === 1 && pick(event)}>
        ${guard([cells, label, rows, columns], () => html`<canvas role="img" aria-label=${label} ${ref(draw)}></canvas>`)}
        <i .style=${frame}></i>
      </div>
    </div>`;
  };
  const [row, column] = centreOf(part);
  const open = {
    back: part.left > 0,
    up: part.top > 0,
    down: part.top + part.rows < rows,
    forward: part.left + part.columns < columns,
  };
  const pan = (way: keyof typeof WAYS) =>
    iconButton(way, words.pan[way], open[way], () =>
      look([row + WAYS[way][0] * (part.rows - 2), column + WAYS[way][1] * (part.columns - 2)]),
    );
  return html`<div class="row pan">
      <p class="note gap" aria-live="polite">${words.zoomed(words.cell(part.top + 1, part.left + 1), words.cell(part.top + part.rows, part.left + part.columns))}</p>
      <div class="row">${(Object.keys(WAYS) as (keyof typeof WAYS)[]).map(pan)}</div>
    </div>
    <div class="maps ${columns > 2 * rows ? "wide" : ""}">
      ${map(board.hands, words.board)}
      ${view.state.figure && !view.explanation ? nothing : map(board.badges, board.areWeights ? words.weightsPicture : words.turnsPicture)}
    </div>`;
}
