// A drawing as SVG, and the shapes that drawings share. Elements and pictures both use it.

import { html, nothing, svg } from "lit/html.js";
import type { Box, Drawing } from "./backend.js";

export const centre = ([x, y, width, height]: Box) => [x + width / 2, y + height / 2] as const;

export const outline = ([x, y, width, height, radius]: Box, name: string) =>
  svg`<rect class=${name} x=${x} y=${y} width=${width} height=${height} rx=${radius} />`;

/** For a drawing with a few places, each at a fixed box. */
export const placesAt = (boxes: [place: string, box: Box][]): Pick<Drawing, "locate" | "places"> => ({
  locate: (place) => boxes.find(([name]) => name === place)?.[1],
  places: () => boxes.map(([name]) => name),
});

/** From the middle of one box to near the middle of another, so that neither's content is covered.
 * With `dashes`, its shaft is a broken line. */
export function arrow(from: Box, to: Box, name = "arrow", dashes?: string) {
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const distance = Math.hypot(toX - x, toY - y);
  const angle = Math.atan2(toY - y, toX - x);
  const clear = (box: Box) => Math.min(0.3 * Math.min(box[2], box[3]), distance / 4);
  const [start, end] = [clear(from), distance - clear(to)];
  const head = Math.min(11, (end - start) * 0.6);
  const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
  const tail = dashes ? end - head : start;
  const shape = `M${tail}-2H${end - head}v${2 - head * 0.55}L${end} 0l${-head} ${head * 0.55}V2H${tail}z`;
  const shaft = `M${tail} 0H${start}`;
  return svg`${dashes ? svg`<path class="halo" d=${shaft} transform=${transform} /><path class="shaft" d=${shaft} stroke-dasharray=${dashes} transform=${transform} />` : nothing}<path class=${name} d=${shape} transform=${transform} />`;
}

export function drawSvg({ width, height, widest, body, label }: Drawing) {
  return html`<svg class="object" viewBox="0 0 ${width} ${height}" width=${Math.round(widest)} role=${label ? "group" : nothing} aria-label=${label ?? nothing}>${body}</svg>`;
}
