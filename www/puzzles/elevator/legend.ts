// The segments' names, and the ten digits.

import { svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import { ALL, CENTRES, NAMES, shapeOf } from "./display.js";

export function legend(digits: number[]): Drawing {
  const digit = (lit: number, index: number) =>
    svg`<g transform="translate(${122 + 42 * (index % 5)} ${2 + 88 * Math.floor(index / 5)}) scale(0.56)">
      <path class="led" d=${shapeOf(ALL)} /><path class="glow" d=${shapeOf(lit)} />
      <text class="readout" x="30" y="146" font-size="25">${index}</text>
    </g>`;
  const body = svg`<rect class="panel" x="1" y="1" width="338" height="188" rx="9" />
    <g class="on" transform="translate(14 -19) scale(1.52)">
      <path class="glow" d=${shapeOf(ALL)} />
      ${CENTRES.map(([x, y], bit) => svg`<text class="letter" x=${x} y=${y - 0.8}>${NAMES[bit]}</text>`)}
    </g>
    ${digits.map(digit)}`;
  return { width: 340, height: 190, widest: 480, body };
}
