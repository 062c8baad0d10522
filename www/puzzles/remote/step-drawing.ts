// What the drawings of the steps have in common. They all have the same height, so that the stepper does not move.

import { nothing, svg } from "lit/html.js";
import type { Drawing, View } from "../../frame/backend.js";
import { placesAt } from "../../frame/drawing.js";
import { isBroken } from "./drawing.js";
import type { Remote } from "./types.js";

export const [WIDTH, HEIGHT] = [300, 256];

export const stepDrawing = (body: unknown, width = WIDTH): Drawing => ({
  width,
  height: HEIGHT,
  widest: 1.6 * width,
  body: svg`<rect class="well" width=${width} height=${HEIGHT} rx="10" />${body}`,
});

export const label = (x: number, y: number, text: unknown, className = "") =>
  svg`<text class="plain ${className}" x=${x} y=${y}>${text}</text>`;

/** Where `keyRow` puts each key. */
export const keyRowPlaces = (view: View<Remote>, y: number) => ({
  ...placesAt([...view.drawn.keys].map((key, index) => [key, [6.5 + 24 * index, y - 11.5, 23, 23, 6]])),
  noteSide: () => "above" as const,
});

/** All twelve keys in a row, the broken ones struck out. */
export const keyRow = (view: View<Remote>, y: number) =>
  [...view.drawn.keys].map((key, index) => {
    const broken = isBroken(view, key);
    return svg`<g class="cell ${broken ? "open" : ""}" transform="translate(${18 + 24 * index} ${y})">
      <rect x="-10" y="-10" width="20" height="20" rx="5" /><text font-size="13">${key}</text>
      ${broken ? svg`<path d="M-7 8 7-8" />` : nothing}
    </g>`;
  });
