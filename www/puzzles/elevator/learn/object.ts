// Learn's display: a few digits around the one that the step is about, with a frame that slides to it.

import { svg } from "lit/html.js";
import type { Drawing, View } from "../../../frame/backend.js";
import { short } from "../../../words/format.js";
import { DIGIT_WIDTH, drawDisplay } from "../display.js";
import type { Elevator } from "../types.js";
import type { Showing } from "./showing.js";

const MOST_DIGITS = 6;

export function drawObject(showing: Showing, { drawn, language }: View<Elevator>): Drawing {
  const { places, focus, isPressable, caption, isAlarm } = showing;
  const { floors, flips, current } = drawn.settings;
  const count = Math.min(places.length, MOST_DIGITS);
  const changed = places.findIndex(({ lit, before = lit }) => lit !== before);
  const wanted = focus === undefined ? (changed < 0 ? places.length : changed) : focus - 2;
  const skipped = Math.max(0, Math.min(wanted, places.length - count));
  const heading = `N = ${short(floors, 9)} · K = ${places.length} · P = ${short(flips, 5)} · X = ${short(current, 9)}`;
  const display = drawDisplay({
    digits: places.slice(skipped, skipped + count),
    skipped,
    minWidth: Math.max(340, (count + 0.6) * DIGIT_WIDTH),
    heading: { text: heading, size: 12 },
    caption: { text: caption, isAlarm },
    buttons: isPressable ? { language, only: (focus ?? 0) - skipped } : undefined,
  });
  const [x = 0, y, width, height] = display.locate?.(String((focus ?? skipped) + 1)) ?? [];
  const ellipsis = (isCut: boolean, x: number) =>
    svg`<text class="readout" x=${x} y=${display.height / 2} font-size="12">${isCut ? "…" : ""}</text>`;
  const body = svg`${display.body}${ellipsis(skipped > 0, 10)}${ellipsis(skipped + count < places.length, display.width - 10)}
    <rect class="focus-frame" y=${y} width=${width} height=${height} rx="7" .style=${`translate:${x}px;opacity:${focus === undefined ? 0 : 1}`} />`;
  return { ...display, body };
}
