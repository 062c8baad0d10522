// Seven-segment digits.

import { guard } from "lit/directives/guard.js";
import { html, nothing, svg } from "lit/html.js";
import type { Box, Drawing, Side, View } from "../../frame/backend.js";
import type { Words } from "./en.js";
import { type Elevator, WORDS } from "./types.js";

export const NAMES = "abcdefg";
export const ALL = 127;
const WIDTH = 60;
const HEIGHT = 150;
/** A digit narrower than this has segments too small for a finger. */
const TOUCH_PX = 48;

/** With more digits than this, segments switch without fading: otherwise every repaint is slow. */
const MOST_DETAILED = 12;

const across = (y: number) => `M12.5 ${y}l5-5h25l5 5-5 5h-25z`;
const upright = (x: number, y: number) => `M${x} ${y}l5 5v35l-5 5-5-5v-35z`;

/** In the order of the core's bits: the shape, where a click counts, and the rank for arrow keys. */
export const SEGMENTS: [shape: string, target: string, rank: number][] = [
  [across(26), "M0 0h60v30H0z", 0],
  [upright(49.5, 28), "M30 30h30v45H45V60H30z", 2],
  [upright(49.5, 77), "M45 75h15v45H30V90h15z", 5],
  [across(124), "M0 120h60v30H0z", 6],
  [upright(10.5, 77), "M0 75h15v15h15v30H0z", 4],
  [upright(10.5, 28), "M0 30h30v30H15v15H0z", 1],
  [across(75), "M15 60h30v30H15z", 3],
];

export const isSet = (bits: number, bit: number) => ((bits >> bit) & 1) === 1;
export const shapeOf = (bits: number) =>
  SEGMENTS.map(([shape], bit) => (isSet(bits, bit) ? shape : "")).join("");

/** The middle of each segment. */
export const CENTRES = [
  [30, 26],
  [49.5, 50.5],
  [49.5, 99.5],
  [30, 124],
  [10.5, 99.5],
  [10.5, 50.5],
  [30, 75],
] as const;
const MARGIN = 4;
const READOUT = 26;

/** A segment's box, in a digit whose corner is at (left, top). */
export function segmentBox(bit: number, left: number, top: number, scale = 1): Box {
  const [x, y] = CENTRES[bit] ?? CENTRES[0];
  const [wide, high] = x === 30 ? [40, 16] : [16, 50];
  return [left + scale * (x - wide / 2), top + scale * (y - high / 2), scale * wide, scale * high, 8];
}

/** A segment's note stands on its outer side, and a whole digit's above it. */
const NOTE_SIDES: Side[] = ["above", "right", "right", "below", "left", "left", "above"];
export const noteSide = (place: string) => NOTE_SIDES[NAMES.indexOf(place.slice(-1))] ?? "above";

export const describeSegment = (place: string, words: Words) =>
  words.segment(Number.parseInt(place, 10), words.segments[NAMES.indexOf(place.slice(-1))] ?? "");

export function display(view: View<Elevator>): Drawing {
  const { lit, original, flipsLeft } = view.drawn;
  const { labels, figure } = view.state;
  const isLabelled = (place: string) => labels && !view.notes.some((note) => note.place === place);
  const count = original.length;
  const isDetailed = count <= MOST_DETAILED;
  const fitting = Math.max(1, Math.floor(view.width / (isDetailed ? TOUCH_PX : 30)));
  const rows = Math.ceil(count / fitting);
  const columns = Math.ceil(count / rows);
  // The panel fills the room, but for a figure and the page, and no digit grows past 84 px.
  const width = Math.max(
    columns * WIDTH + (rows > 1 || columns > 4 ? 0 : 2 * MARGIN),
    figure || view.still || view.layout ? 150 : view.width / 1.4,
  );
  const scale = Math.min(1.4, view.width / width);
  const foot = READOUT / Math.min(1, scale);
  const height = rows * HEIGHT + foot;
  const tall = height * scale > 480 && !figure && !view.still;
  const corner = (place: number) =>
    [
      (width - columns * WIDTH) / 2 + (place % columns) * WIDTH,
      Math.floor(place / columns) * HEIGHT + (tall ? foot : 0),
    ] as const;

  const digit = (before: number, place: number) => {
    const now = lit[place] ?? 0;
    const segment = ([shape, target, rank]: (typeof SEGMENTS)[number], bit: number) => {
      const [name, on] = [`${place + 1}${NAMES[bit]}`, isSet(now, bit)];
      const flipped = isSet(now ^ before, bit);
      const isHinted = name === view.hinted;
      const hasRing = isDetailed || isHinted || name === view.pointed;
      const hasLetter = isLabelled(name);
      return guard(
        [on, flipped, isHinted, hasRing, hasLetter, view.language],
        () => svg`<g part="segment" class="${on ? "on" : ""} ${flipped ? "flipped" : ""} ${isHinted ? "hinted" : ""}"
        role="button" aria-label=${describeSegment(name, WORDS[view.language])} aria-pressed=${on} data-cell=${name} data-rank=${7 * place + rank} tabindex="-1">
        <path d=${target} fill="none" pointer-events="all" /><path class="led" d=${shape} />${hasRing ? svg`<path class="ring" d=${shape} />` : nothing}
        ${hasLetter ? svg`<text class="letter" x=${CENTRES[bit]?.[0]} y=${(CENTRES[bit]?.[1] ?? 0) - 0.8}>${NAMES[bit]}</text>` : nothing}
      </g>`,
      );
    };
    return svg`<g transform="translate(${corner(place).join(" ")})">
      ${SEGMENTS.map(segment)}
      ${isLabelled(String(place + 1)) ? svg`<text class="letter" x="30" y="10">${place + 1}</text>` : nothing}
    </g>`;
  };
  const locate = (place: string): Box | undefined => {
    if (!/^\d/.test(place)) return undefined;
    const [left, top] = corner(Number.parseInt(place, 10) - 1);
    const bit = NAMES.indexOf(place.slice(-1));
    return bit < 0 ? [left + 1.5, top + 15, WIDTH - 3, 120, 8] : segmentBox(bit, left, top);
  };
  const readoutY = tall ? foot * 0.7 : height - foot * 0.7;
  const places = () => original.flatMap((_, place) => [...NAMES].map((name) => `${place + 1}${name}`));
  const body = svg`<rect class="panel" x="1" y="1" width=${width - 2} height=${height - 2} rx="9" />
    <g class="display ${isDetailed ? "few" : ""}" data-grid="7 1">${original.map(digit)}</g>
    <text class="readout ${flipsLeft < 0 ? "over" : ""}" x=${width / 2} y=${readoutY} font-size=${14 / scale}>${WORDS[view.language].flipsLeft(flipsLeft)}</text>`;
  const obstacles = (): Box[] => [[width / 2 - 60 / scale, readoutY - 8 / scale, 120 / scale, 16 / scale, 0]];
  return { width, height, widest: width * 1.4, tall, body, locate, places, noteSide, obstacles };
}

/** Two paths, however many digits: there are a dozen of these to lay out at every keystroke. */
export function smallDisplay(lit: number[]) {
  const shifted = (shape: string, place: number) => shape.replaceAll("M", `M${place * WIDTH} 0m`);
  const path = (digits: number[]) => digits.map((bits, place) => shifted(shapeOf(bits), place)).join("");
  return html`<svg viewBox="0 20 ${lit.length * WIDTH} 110" width=${lit.length * 12} height="22" aria-hidden="true">
    <path class="led" d=${path(lit.map(() => ALL))} /><path class="glow" d=${path(lit)} />
  </svg>`;
}
