// The seven-segment display. Play, figures, Learn and clues all draw it here, from plain data.

import { guard } from "lit/directives/guard.js";
import { nothing, svg } from "lit/html.js";
import type { Box, Drawing, Side } from "../../frame/backend.js";
import type { Language } from "../../words/index.js";
import type { Words } from "./en.js";
import { WORDS } from "./types.js";

export const [DIGIT_WIDTH, DIGIT_HEIGHT] = [60, 150];
export const ALL = 127;
/** With more digits than this, segments switch without fading: otherwise every repaint is slow. */
export const MOST_FADING = 12;

/** Each number is a set of segments, as the core's bit mask. */
export interface Digit {
  /** Without it, the digit is yet to be chosen. */
  lit?: number;
  /** What was lit before any flip. The segments that differ are outlined. */
  before?: number;
  hinted?: number;
  wrong?: number;
  lettered?: number;
  isDimmed?: boolean;
  /** Draws just two paths, lit and dark, for a list with many displays to lay out at every keystroke. */
  isThumbnail?: boolean;
  above?: string;
  below?: string;
}

export type Readout = { text: string; isAlarm?: boolean; size?: number };

export interface Display {
  digits: Digit[];
  /** The digits wrap after this many. */
  columns?: number;
  minWidth?: number;
  /** How many digits are left out before these, which the names of places count too. */
  skipped?: number;
  /** The lines of text above and below the digits. */
  heading?: Readout;
  caption?: Readout;
  /** The pixels per unit that the text is sized for. */
  scale?: number;
  /** Makes the segments buttons. With `only`, just that digit has them, and they are the places `a` to `g`. */
  buttons?: { language: Language; pointed?: string; only?: number };
}

const horizontal = (y: number) => ({ x: 30, y, shape: `M12.5 ${y}l5-5h25l5 5-5 5h-25z` });
const vertical = (x: number, y: number) => ({ x, y, shape: `M${x} ${y - 22.5}l5 5v35l-5 5-5-5v-35z` });

/** In the order of the core's bits. A click counts inside `target`, and arrow keys move in the order of `rank`. */
const SEGMENTS = [
  { letter: "a", ...horizontal(26), target: "M0 0h60v30H0z", rank: 0 },
  { letter: "b", ...vertical(49.5, 50.5), target: "M30 30h30v45H45V60H30z", rank: 2 },
  { letter: "c", ...vertical(49.5, 99.5), target: "M45 75h15v45H30V90h15z", rank: 5 },
  { letter: "d", ...horizontal(124), target: "M0 120h60v30H0z", rank: 6 },
  { letter: "e", ...vertical(10.5, 99.5), target: "M0 75h15v15h15v30H0z", rank: 4 },
  { letter: "f", ...vertical(10.5, 50.5), target: "M0 30h30v30H15v15H0z", rank: 1 },
  { letter: "g", ...horizontal(75), target: "M15 60h30v30H15z", rank: 3 },
].map((segment, bit) => ({ ...segment, mask: 1 << bit }));

export const LETTERS = SEGMENTS.map(({ letter }) => letter);
const shapeOf = (segments: number) =>
  SEGMENTS.map(({ mask, shape }) => (segments & mask ? shape : "")).join("");
const bitOf = (place: string) => SEGMENTS.findIndex(({ letter }) => place.endsWith(letter));

/** The segments whose letter passes `test`, as a mask. */
export const segmentsWhere = (test: (letter: string) => boolean) =>
  SEGMENTS.reduce((found, { letter, mask }) => (test(letter) ? found | mask : found), 0);

export const describeSegment = (place: string, words: Words) =>
  words.segment(Number.parseInt(place, 10), words.segments[bitOf(place)] ?? "");

/** A segment's note goes on its outer side, and a whole digit's above it. */
const NOTE_SIDES: Side[] = ["above", "right", "right", "below", "left", "left", "above"];
export const noteSide = (place: string) => NOTE_SIDES[bitOf(place)] ?? "above";

/** The box around a segment, or else the whole digit, of a digit drawn at (x, y). */
export function boxOf(place: string, x: number, y: number, scale = 1): Box {
  const segment = SEGMENTS[bitOf(place)];
  const [width, height] = !segment ? [57, 120] : segment.x === 30 ? [40, 16] : [16, 50];
  const [left, top] = [(segment?.x ?? 30) - 30 - width / 2, (segment?.y ?? 75) - height / 2];
  return [x + scale * left, y + scale * top, scale * width, scale * height, 8];
}

/** A button's place is `prefix` and its letter. Only the `ringed` segments can show a hint or the focus. */
type Buttons = { position: number; prefix: string; ringed: number; language: Language };

/** One digit, with the middle of its top edge at (x, y). */
export function drawDigit(digit: Digit, x: number, y: number, scale = 1, buttons?: Buttons) {
  const { lit = 0, before = lit, hinted = 0, wrong = 0, lettered = 0, above, below } = digit;
  const { position = 1, prefix = "", ringed = 0, language = "en" } = buttons ?? {};
  const states = Object.entries({ on: lit, flipped: lit ^ before, hinted, wrong });
  const ifButton = (value: unknown) => (buttons ? value : nothing);
  const drawSegment = ({ letter, mask, shape, target, rank, x, y }: (typeof SEGMENTS)[number]) => {
    const classes = states.flatMap(([name, segments]) => (segments & mask ? name : [])).join(" ");
    return guard(
      [classes, ringed & mask, lettered & mask, buttons?.position, prefix, language],
      () => svg`<g class=${classes} part=${ifButton("segment")} role=${ifButton("button")} tabindex=${ifButton(-1)}
        aria-label=${ifButton(describeSegment(position + letter, WORDS[language]))} aria-pressed=${ifButton((lit & mask) > 0)}
        data-cell=${ifButton(prefix + letter)} data-rank=${ifButton(7 * (position - 1) + rank)}>
        ${buttons ? svg`<path d=${target} fill="none" pointer-events="all" />` : nothing}
        <path class="led" d=${shape} />${ringed & mask ? svg`<path class="ring" d=${shape} />` : nothing}
        ${lettered & mask ? svg`<text class="letter" x=${x} y=${y - 0.8}>${letter}</text>` : nothing}
      </g>`,
    );
  };
  const drawThumbnail = () =>
    svg`<path class="led" d=${shapeOf(ALL)} /><g class="on"><path class="led" d=${shapeOf(lit)} /></g>`;
  return svg`<g class="digit ${digit.isDimmed ? "dimmed" : ""}" transform="translate(${x - 30 * scale} ${y}) scale(${scale})">
    ${digit.isThumbnail ? drawThumbnail() : SEGMENTS.map(drawSegment)}
    ${digit.lit === undefined ? svg`<text class="readout" x="30" y="51" font-size="20">?</text>` : nothing}
    ${above ? svg`<text class="letter" x="30" y="10">${above}</text>` : nothing}
    ${below ? svg`<text class="cost below" x="30" y="142">${below}</text>` : nothing}
  </g>`;
}

export function drawDisplay(display: Display): Drawing {
  const { digits, columns = digits.length, minWidth = 0, skipped = 0, scale = 1, buttons } = display;
  const { heading, caption } = display;
  const [width, line] = [Math.max(columns * DIGIT_WIDTH, minWidth), 26 / Math.min(1, scale)];
  const [head, foot] = [heading ? line : 0, caption ? line : 0];
  const height = head + Math.ceil(digits.length / columns) * DIGIT_HEIGHT + foot;
  const x = (index: number) => width / 2 + ((index % columns) - (columns - 1) / 2) * DIGIT_WIDTH;
  const y = (index: number) => head + Math.floor(index / columns) * DIGIT_HEIGHT;
  const fades = digits.length <= MOST_FADING;

  const digitAt = (digit: Digit, index: number) => {
    if (!buttons || (buttons.only ?? index) !== index) return drawDigit(digit, x(index), y(index));
    const position = skipped + index + 1;
    const prefix = buttons.only === undefined ? String(position) : "";
    const ringed = fades ? ALL : (digit.hinted ?? 0) | segmentsWhere((it) => prefix + it === buttons.pointed);
    return drawDigit(digit, x(index), y(index), 1, { position, prefix, ringed, language: buttons.language });
  };
  const lines = [heading && { ...heading, y: 0.7 * line }, caption && { ...caption, y: height - 0.7 * line }];
  const readouts = lines.flatMap((readout) => readout ?? []);
  const body = svg`<rect class="panel" x="1" y="1" width=${width - 2} height=${height - 2} rx="9" />
    <g class="display ${fades ? "few" : ""}" data-grid=${!buttons ? nothing : buttons.only === undefined ? "7 1" : "1 1"}>${digits.map(digitAt)}</g>
    ${readouts.map(({ text, isAlarm, size = 14, y }) => svg`<text class="readout ${isAlarm ? "over" : ""}" x=${width / 2} y=${y} font-size=${size / scale}>${text}</text>`)}`;
  const locate = (place: string) => {
    const index = /^\d/.test(place) ? Number.parseInt(place, 10) - 1 - skipped : (buttons?.only ?? -1);
    return digits[index] && boxOf(place, x(index), y(index));
  };
  const places = () => digits.flatMap((_, index) => LETTERS.map((letter) => skipped + index + 1 + letter));
  const obstacles = () => [
    ...readouts.map(({ y }): Box => [width / 2 - 60 / scale, y - 8 / scale, 120 / scale, 16 / scale, 0]),
    ...digits.flatMap(({ below }, index): Box[] =>
      below ? [[x(index) - 26, y(index) + 136, 52, 12, 0]] : [],
    ),
  ];
  return { width, height, widest: width * 1.4, body, locate, places, noteSide, obstacles };
}
