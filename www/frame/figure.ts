// What an author adds to a puzzle's own drawing: marks, notes, and the puzzle as it was before the moves.

import { nothing, svg } from "lit/html.js";
import type { Colour, Mark } from "../wasm/types.js";
import { WORDS } from "../words/index.js";
import type { Backend, Box, Drawing, View } from "./backend.js";
import { arrow, outline } from "./drawing.js";
import { drawNotes } from "./notes.js";

/** Each colour has its own line, so that colour is never the only sign. */
export const DASHES: Record<Colour, string | undefined> = {
  orange: undefined,
  blue: "7 3.5",
  green: "2.5 2.5",
  red: "9 2.5 2.5 2.5",
};

/** Narrower than this, before stands above after. */
export const SIDE_BY_SIDE_PX = 540;

export const nameOfMark = ({ from, to }: Mark) => (to === null ? from : `${from} → ${to}`);

/** The marks and notes in words, for screen readers and alt text. */
export function describeAdditions({ marks, notes, before, language }: View) {
  const words = WORDS[language];
  const named = marks.map(
    (mark) => nameOfMark(mark) + (mark.colour === "orange" ? "" : ` (${words.colours[mark.colour]})`),
  );
  return [
    before && words.beforeAndAfter,
    marks.length > 0 && words.marked(named.join(", ")),
    notes.length > 0 && words.noted(notes.map(({ place, text }) => `${place} “${text}”`).join(", ")),
  ]
    .filter(Boolean)
    .join(". ");
}

function drawMark({ from, to, colour }: Mark, { locate }: Drawing) {
  const [start, end] = [locate?.(from), to === null ? undefined : locate?.(to)];
  if (!start || (to !== null && !end)) return nothing;
  return end
    ? svg`<g class="own ${colour}">${arrow(start, end, "arrow", DASHES[colour])}</g>`
    : svg`<g class="own ${colour}" stroke-dasharray=${DASHES[colour] ?? nothing}>${outline(start, "mark")}</g>`;
}

/** `drawing`, moved right and down inside a larger one. `around` is drawn on top, where it says. */
function enlarge(
  drawing: Drawing,
  [left, top, newWidth, newHeight]: [number, number, number, number],
  around: unknown = nothing,
): Drawing {
  const moved = ([boxX, boxY, ...rest]: Box): Box => [boxX + left, boxY + top, ...rest];
  return {
    ...drawing,
    width: newWidth,
    height: newHeight,
    widest: (drawing.widest * newWidth) / drawing.width,
    body: svg`<g transform=${left || top ? `translate(${left} ${top})` : nothing}>${drawing.body}</g>${around}`,
    locate(place) {
      const box = drawing.locate?.(place);
      return box && moved(box);
    },
  };
}

export function withMarksAndNotes(drawing: Drawing, view: View): Drawing {
  const { body, extent } = drawNotes(view.notes, drawing);
  const [left, top, right, bottom] = extent;
  const marks = view.marks.map((mark) => drawMark(mark, drawing));
  const annotated = {
    ...drawing,
    body: svg`${drawing.body}<g class="marks">${marks}${body}</g>${drawing.aboveMarks}`,
  };
  return {
    ...enlarge(annotated, [-left, -top, right - left, bottom - top]),
    label: describeAdditions(view) || undefined,
  };
}

function beforeAndAfter(before: Drawing, after: Drawing, isStacked: boolean, view: View): Drawing {
  const words = WORDS[view.language];
  const [width, height] = [Math.max(before.width, after.width), Math.max(before.height, after.height)];
  const size = (14 * after.width) / Math.min(after.widest, isStacked ? 300 : 250);
  const [heading, gap] = [1.7 * size, 2.2 * size];
  const [x, y] = isStacked ? [0, before.height + 2 * heading + size / 2] : [width + gap, heading];
  const name = (text: string, left: number, top: number) =>
    svg`<text class="pane-name" x=${left + width / 2} y=${top - heading / 2} font-size=${size}>${text}</text>`;
  const around = svg`${name(words.before, 0, heading)}${name(`${isStacked ? "↓ " : ""}${words.after}`, x, y)}
    ${isStacked ? nothing : svg`<text class="pane-name" x=${width + gap / 2} y=${heading + height / 2} font-size=${1.4 * size}>→</text>`}
    <g class="before" aria-hidden="true" transform="translate(${(width - before.width) / 2} ${heading})">${before.body}${before.aboveMarks}</g>`;
  return enlarge(
    after,
    [x + (width - after.width) / 2, y, x + width, y + (isStacked ? after.height : height)],
    around,
  );
}

/** The whole of what an element or a picture shows. */
export function drawFigure(backend: Backend, view: View): Drawing {
  if (!view.before) return withMarksAndNotes(backend.draw(view), view);
  const isStacked = view.width < SIDE_BY_SIDE_PX;
  const width = isStacked ? view.width : view.width / 2 - 16;
  const after = withMarksAndNotes(backend.draw({ ...view, width }), view);
  return beforeAndAfter(backend.draw({ ...view.before, width }), after, isStacked, view);
}
