// Boards that are too large for dials, one pixel a cell.

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";

/** Readable on light and on dark paper. Values differ in opacity, not in hue. */
const INK = [31, 150, 138];

function paint(canvas: HTMLCanvasElement, cells: Uint8Array, positions: number) {
  const image = new ImageData(canvas.width, canvas.height);
  const colours = Array.from({ length: positions }, (_, value) => [
    ...INK,
    value && 60 + (195 * value) / (positions - 1),
  ]);
  // Up to a quarter of a million pixels, so each is one store.
  const palette = new Uint32Array(Uint8Array.from(colours.flat()).buffer);
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < cells.length; cell++) pixels[cell] = palette[cells[cell] ?? 0] ?? 0;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

export function picture(cells: Uint8Array, rows: number, columns: number, positions: number, label: string) {
  const draw = (canvas?: Element) => canvas && paint(canvas as HTMLCanvasElement, cells, positions);
  return html`<div>
    <p class="label">${label}</p>
    ${guard([cells, label], () => html`<canvas width=${columns} height=${rows} role="img" aria-label=${label} ${ref(draw)}></canvas>`)}
  </div>`;
}
