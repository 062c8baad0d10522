// The minimap of a zoomed board, one pixel a dial. A click on it moves the viewport.

import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { Actions, View } from "../../frame/backend.js";
import { iconButton } from "../../frame/controls.js";
import { type Board, boardOf, centreOf, openStep, viewportOf } from "./board.js";
import { type Clocks, WORDS } from "./types.js";

/** Readable on light and on dark paper. Values differ in opacity, not in hue. */
const INK = [31, 150, 138];
const DIRECTIONS = { back: [0, -1], up: [-1, 0], down: [1, 0], forward: [0, 1] } as const;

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
  const [board, viewport] = [boardOf(view), viewportOf(view)];
  const { rows, columns } = board;
  const panTo = (centre: [number, number]) => actions.updatePuzzleUi({ centre, pickedAt: openStep(view) });
  const pick = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    panTo([Math.floor(((clientY - y) / height) * rows), Math.floor(((clientX - x) / width) * columns)]);
  };
  const percent = (count: number, whole: number) => `${(100 * count) / whole}%`;
  const frame = `left:${percent(viewport.left, columns)};top:${percent(viewport.top, rows)};width:${percent(viewport.columns, columns)};height:${percent(viewport.rows, rows)}`;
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
  const [row, column] = centreOf(viewport);
  const open = {
    back: viewport.left > 0,
    up: viewport.top > 0,
    down: viewport.top + viewport.rows < rows,
    forward: viewport.left + viewport.columns < columns,
  };
  const pan = (direction: keyof typeof DIRECTIONS) =>
    iconButton(direction, words.pan[direction], open[direction], () =>
      panTo([
        row + DIRECTIONS[direction][0] * (viewport.rows - 2),
        column + DIRECTIONS[direction][1] * (viewport.columns - 2),
      ]),
    );
  return html`<div class="row pan">
      <p class="note gap" aria-live="polite">${words.zoomed(words.cell(viewport.top + 1, viewport.left + 1), words.cell(viewport.top + viewport.rows, viewport.left + viewport.columns))}</p>
      <div class="row">${(Object.keys(DIRECTIONS) as (keyof typeof DIRECTIONS)[]).map(pan)}</div>
    </div>
    <div class="maps ${columns > 2 * rows ? "wide" : ""}">
      ${map(board.hands, words.board)}
      ${view.state.figure && !view.explanation ? nothing : map(board.badges, board.areWeights ? words.weightsPicture : words.turnsPicture)}
    </div>`;
}
