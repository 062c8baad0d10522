// Learn's display. Every step draws the same segments, so that those which change fade on and off.

import { nothing, svg } from "lit/html.js";
import type { Drawing, View } from "../../../frame/backend.js";
import { short } from "../../../words/format.js";
import { describeSegment, isSet, NAMES, SEGMENTS } from "../display.js";
import { type Elevator, WORDS } from "../types.js";
import type { Place, Showing } from "./showing.js";

const [WIDTH, HEIGHT, MIDDLE] = [340, 190, 86];
/** A wider display shows this many places, round the one that matters. */
const MOST_PLACES = 6;

export function drawObject(
  { places, focus, isPressable, caption, isAlarm }: Showing,
  view: View<Elevator>,
): Drawing {
  const { floors, flips, current } = view.drawn.settings;
  const count = Math.min(places.length, MOST_PLACES);
  const changed = places.findIndex(({ lit, before }) => lit !== undefined && lit !== before);
  const wanted = focus === undefined ? (changed < 0 ? places.length : changed) : focus - 2;
  const first = Math.max(0, Math.min(wanted, places.length - count));
  const [pitch, scale] = count > 4 ? [51, 0.82] : [70, 0.95];
  const x = (place: number) => WIDTH / 2 + pitch * (place - first - (count - 1) / 2);

  const digit = ({ lit, before, note, isDimmed, astray = 0 }: Place, index: number) => {
    const place = first + index;
    const isButton = isPressable && place === focus;
    const ifButton = (value: string | number | boolean) => (isButton ? value : nothing);
    const segment = ([shape, target, rank]: (typeof SEGMENTS)[number], bit: number) => {
      const [on, flipped] = [isSet(lit ?? 0, bit), lit !== undefined && isSet(lit ^ before, bit)];
      return svg`<g class="${on ? "on" : ""} ${flipped ? "flipped" : ""} ${isSet(astray, bit) ? "astray" : ""}"
        role=${ifButton("button")} aria-label=${ifButton(describeSegment(`${place + 1}${NAMES[bit]}`, WORDS[view.language]))}
        aria-pressed=${ifButton(on)} data-cell=${ifButton(NAMES[bit] ?? "")} data-rank=${rank} tabindex=${ifButton(-1)}>
        <path d=${target} fill="none" pointer-events="all" /><path class="led" d=${shape} /><path class="ring" d=${shape} />
      </g>`;
    };
    return svg`<g class="digit ${isDimmed ? "dimmed" : ""}" data-grid=${ifButton("1 1")}
        transform="translate(${x(place) - 30 * scale} ${MIDDLE - 75 * scale}) scale(${scale})">${SEGMENTS.map(segment)}</g>
      <text class="readout" x=${x(place)} y=${MIDDLE - 22} font-size="20">${lit === undefined ? "?" : ""}</text>
      <text class="cost note" x=${x(place)} y="154">${note}</text>`;
  };
  const more = (isCut: boolean, x: number) =>
    svg`<text class="readout" x=${x} y=${MIDDLE} font-size="11">${isCut ? "…" : ""}</text>`;
  const body = svg`<rect class="panel" x="1" y="1" width=${WIDTH - 2} height=${HEIGHT - 2} rx="9" />
    <text class="readout" x=${WIDTH / 2} y="15" font-size="12">N = ${short(floors, 9)} · K = ${places.length} · P = ${short(flips, 5)} · X = ${short(current, 9)}</text>
    <rect class="focus-frame" x=${-pitch / 2} y=${MIDDLE - 60 * scale} width=${pitch} height=${120 * scale} rx="7"
      .style=${`translate:${x(focus ?? first)}px;opacity:${focus === undefined ? 0 : 1}`} />
    <g class="display few">${places.slice(first, first + count).map(digit)}</g>
    ${more(first > 0, 9)}${more(first + count < places.length, WIDTH - 9)}
    <text class="readout ${isAlarm ? "over" : ""}" x=${WIDTH / 2} y="174" font-size="14">${caption}</text>`;
  return { width: WIDTH, height: HEIGHT, widest: 480, body };
}
