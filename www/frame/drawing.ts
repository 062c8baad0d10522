// A view as one SVG: the puzzle's drawing, with the author's marks on it. Elements and pictures share it.

import { html, nothing, svg } from "lit/html.js";
import type { Mark } from "../wasm/types.js";
import type { Box, Drawing } from "./backend.js";

const centre = ([x, y, width, height]: Box) => [x + width / 2, y + height / 2] as const;

export const outline = ([x, y, width, height, radius]: Box, name: string) =>
  svg`<rect class=${name} x=${x} y=${y} width=${width} height=${height} rx=${radius} />`;

/** From the middle of one box to near the middle of another, so that neither's content is covered. */
export function arrow(from: Box, to: Box, name = "arrow") {
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const distance = Math.hypot(toX - x, toY - y);
  const angle = Math.atan2(toY - y, toX - x);
  const clear = (box: Box) => Math.min(0.3 * Math.min(box[2], box[3]), distance / 4);
  const [start, end] = [clear(from), distance - clear(to)];
  const head = Math.min(11, (end - start) * 0.6);
  const shape = `M${start}-2H${end - head}v${2 - head * 0.55}L${end} 0l${-head} ${head * 0.55}V2H${start}z`;
  return svg`<path class=${name} d=${shape} transform="translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})" />`;
}

export const nameOfMark = ({ from, to }: Mark) => (to === null ? from : `${from} → ${to}`);

function drawMark({ from, to }: Mark, { locate }: Drawing) {
  const [start, end] = [locate?.(from), to === null ? undefined : locate?.(to)];
  return start && end ? arrow(start, end) : start && to === null ? outline(start, "mark") : nothing;
}

/** `label` says in words what the marks show. */
export function drawSvg(drawing: Drawing, marks: Mark[], label?: string) {
  const { width, height, widest, body } = drawing;
  return html`<svg class="object" viewBox="0 0 ${width} ${height}" width=${Math.round(widest)} role=${label ? "group" : nothing} aria-label=${label ?? nothing}>
    ${body}<g class="marks">${marks.map((mark) => drawMark(mark, drawing))}</g>
  </svg>`;
}
