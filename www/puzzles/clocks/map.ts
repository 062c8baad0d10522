// A board that is too large for dials, at one pixel a dial: as the whole stage, or as a map under the part in view.

import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import type { Actions, View } from "../../frame/backend.js";
import { button, iconButton } from "../../frame/controls.js";
import { type Board, boardOf, centreOf, openStep, viewportOf } from "./board.js";
import { type Clocks, WORDS } from "./types.js";

const DIRECTIONS = { back: [0, -1], up: [-1, 0], down: [1, 0], forward: [0, 1] } as const;
const SLIDER = { min: 5, max: 255 };
/** The map is dark in both themes. */
const [DARK, HAND, TURN] = [
  [22, 27, 30],
  [255, 196, 64],
  [110, 235, 218],
] as const;

/** Each dial's colour, as an index into the palette. Where there is a solution, the hands are dimmed under it. */
export function pixelsOf({ hands, badges, positions }: Board) {
  const shades = (colour: readonly number[], strength: number) =>
    Array.from({ length: positions }, (_, value) => {
      const share = value && strength * (0.3 + (0.7 * value) / (positions - 1));
      return DARK.map((dark, part) => Math.round(dark + share * ((colour[part] ?? 0) - dark)));
    });
  const pixels = hands.slice();
  for (let cell = 0; cell < badges.length; cell++)
    if (badges[cell]) pixels[cell] = positions + (badges[cell] ?? 0);
  return { pixels, palette: [...shades(HAND, badges.length > 0 ? 0.16 : 1), ...shades(TURN, 1)] };
}

function paint(canvas: HTMLCanvasElement, board: Board) {
  const { pixels, palette } = pixelsOf(board);
  [canvas.width, canvas.height] = [board.columns, board.rows];
  const image = new ImageData(board.columns, board.rows);
  // Up to a quarter of a million pixels, so each is one store.
  const colours = new Uint32Array(Uint8Array.from(palette.flatMap((colour) => [...colour, 255])).buffer);
  const painted = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < pixels.length; cell++) painted[cell] = colours[pixels[cell] ?? 0] ?? 0;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

export const legendOf = ({ badges, areWeights }: Board, view: View<Clocks>) =>
  WORDS[view.language].legend[badges.length === 0 ? "hands" : areWeights ? "weights" : "turns"];

const zoomTo = (centre: [number, number], view: View<Clocks>, actions: Actions<Clocks>) =>
  actions.updatePuzzleUi({ centre, pickedAt: openStep(view), isWhole: false });

function map(view: View<Clocks>, actions: Actions<Clocks>, overlay?: unknown) {
  const board = boardOf(view);
  const { rows, columns, hands, badges } = board;
  const pick = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    zoomTo(
      [Math.floor(((clientY - y) / height) * rows), Math.floor(((clientX - x) / width) * columns)],
      view,
      actions,
    );
  };
  const draw = (canvas?: Element) => canvas && paint(canvas as HTMLCanvasElement, board);
  const label = legendOf(board, view);
  return html`<div class="map" .style=${`--aspect:${columns / rows}`} @click=${pick}
    @mousemove=${(event: MouseEvent) => overlay && event.buttons === 1 && pick(event)}>
    ${guard([hands, badges, label], () => html`<canvas role="img" aria-label=${label} ${ref(draw)}></canvas>`)}${overlay}
  </div>`;
}

export function wholeBoard(view: View<Clocks>, actions: Actions<Clocks>) {
  const words = WORDS[view.language];
  const { rows, columns } = view.drawn;
  const resize = ({ target }: Event) => {
    actions.updatePuzzleUi({ isWhole: true });
    actions.typeInto("side", (target as HTMLInputElement).value);
  };
  const slider = html`<input class="gap" type="range" min=${SLIDER.min} max=${SLIDER.max} .value=${live(String(rows))}
    aria-label=${words.size} @input=${resize} @blur=${() => actions.endTyping()} />`;
  // A figure and a game in Play keep their puzzle.
  const isFixed = view.state.figure || (view.layout && view.layout !== "whole");
  return html`<div class="whole-board">
    ${map(view, actions)}
    <div class="row"><b>${rows}×${columns}</b>${isFixed ? html`<span class="gap"></span>` : slider}
      ${button(words.zoom, () => zoomTo([rows >> 1, columns >> 1], view, actions))}</div>
    <p class="note">${legendOf(boardOf(view), view)} ${words.tapToZoom}</p>
  </div>`;
}

export function minimap(view: View<Clocks>, actions: Actions<Clocks>) {
  const words = WORDS[view.language];
  const [{ rows, columns }, viewport] = [view.drawn, viewportOf(view)];
  const percent = (count: number, whole: number) => `${(100 * count) / whole}%`;
  const frame = `left:${percent(viewport.left, columns)};top:${percent(viewport.top, rows)};width:${percent(viewport.columns, columns)};height:${percent(viewport.rows, rows)}`;
  const [row, column] = centreOf(viewport);
  const open = {
    back: viewport.left > 0,
    up: viewport.top > 0,
    down: viewport.top + viewport.rows < rows,
    forward: viewport.left + viewport.columns < columns,
  };
  const pan = (direction: keyof typeof DIRECTIONS) => {
    const [down, across] = DIRECTIONS[direction];
    const centre: [number, number] = [
      row + down * (viewport.rows - 2),
      column + across * (viewport.columns - 2),
    ];
    return iconButton(direction, words.pan[direction], open[direction], () => zoomTo(centre, view, actions));
  };
  return html`<div class="pan">
    ${map(view, actions, html`<i .style=${frame}></i>`)}
    <div class="row">
      ${(Object.keys(DIRECTIONS) as (keyof typeof DIRECTIONS)[]).map(pan)}
      ${view.explanation ? "" : button(words.wholeBoard, () => actions.updatePuzzleUi({ isWhole: true }))}
      <p class="note" aria-live="polite">${words.zoomed(words.cell(viewport.top + 1, viewport.left + 1), words.cell(viewport.top + viewport.rows, viewport.left + viewport.columns))}</p>
    </div>
  </div>`;
}
