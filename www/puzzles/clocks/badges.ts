// The small numbers at the dials' corners. Many share one shape and one text, because a browser takes far
// longer over each text than over each letter.

import { nothing, svg } from "lit/html.js";

/** The middle of a dial, and its number. */
export type Badge = [x: number, y: number, count: number];

const CORNER = 14;
const DIGIT_WIDTH = 6;
const SQUARE = "m-8-8h16v16h-16z";
const DISC = "m-8 0a8 8 0 1 0 16 0 8 8 0 1 0-16 0";

/** The badges must be in one row, and either all zero or all non-zero. */
export function drawBadges(badges: Badge[], areWeights: boolean) {
  if (!badges[0]) return nothing;
  const [, y, isLit] = badges[0];
  const shapes = badges.map(([x]) => `M${x + CORNER} ${y - CORNER}${areWeights ? SQUARE : DISC}`);
  const middles = badges.flatMap(([x, , count]) =>
    [...String(count)].map((_, at, { length }) => x + CORNER + DIGIT_WIDTH * (at - (length - 1) / 2)),
  );
  return svg`<path class=${isLit ? "badge" : "tag"} d=${shapes.join("")} /><text class=${isLit ? "times" : "value"} x=${middles.join(" ")} y=${y - CORNER}>${badges.map(([, , count]) => count).join("")}</text>`;
}
