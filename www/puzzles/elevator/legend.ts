// The segments' names, and the ten digits.

import { nothing, svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import { placesAt } from "../../frame/drawing.js";
import type { Note } from "../../wasm/types.js";
import { ALL, CENTRES, NAMES, noteSide, segmentBox, shapeOf } from "./display.js";

export function legend(digits: number[], notes: Note[] = []): Drawing {
  const digit = (lit: number, index: number) =>
    svg`<g transform="translate(${122 + 42 * (index % 5)} ${2 + 88 * Math.floor(index / 5)}) scale(0.56)">
      <path class="led" d=${shapeOf(ALL)} /><path class="glow" d=${shapeOf(lit)} />
      <text class="readout" x="30" y="146" font-size="25">${index}</text>
    </g>`;
  const body = svg`<rect class="panel" x="1" y="1" width="338" height="188" rx="9" />
    <g class="on" transform="translate(14 -19) scale(1.52)">
      <path class="glow" d=${shapeOf(ALL)} />
      ${CENTRES.map(([x, y], bit) => (notes.some(({ place }) => place === NAMES[bit]) ? nothing : svg`<text class="letter" x=${x} y=${y - 0.8}>${NAMES[bit]}</text>`))}
    </g>
    ${digits.map(digit)}`;
  const places = placesAt([...NAMES].map((name, bit) => [name, segmentBox(bit, 14, -19, 1.52)]));
  return { width: 340, height: 190, widest: 480, body, ...places, noteSide };
}
