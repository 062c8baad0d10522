// The drawing of each step, and among them the routes side by side.

import { nothing, svg } from "lit/html.js";
import type { Drawing, View } from "../../frame/backend.js";
import { outline } from "../../frame/drawing.js";
import type { RemoteStepView, RouteView } from "../../wasm/types.js";
import { drawSpellProgress } from "../shared/number-rows.js";
import { drawWork } from "../shared/work.js";
import { drawLimit, drawLine } from "./line.js";
import { fit, loopLength, routeName } from "./route.js";
import { keyRow, label, stepDrawing, WIDTH } from "./step-drawing.js";
import { type Remote, WORDS } from "./types.js";

const KINDS = ["direct", "below", "above"] as const;

const channelBox = (y: number, channel: string, look = "") =>
  svg`<g class="cell ${look}"><rect x="-42" y=${y - 14} width="84" height="28" rx="6" />
    <text y=${y} font-size=${channel.length > 7 ? 13 : 17}>${fit(channel, 8)}</text></g>`;

const arrowDown = (y: number, length: number) =>
  svg`<path class="track" d="M0 ${y}v${length}m-4-5 4 5 4-5" />`;

function drawPlan(view: View<Remote>) {
  const words = WORDS[view.language];
  const { start, target } = view.drawn.tv.settings;
  return stepDrawing(svg`${keyRow(view, 18)}<g transform="translate(190)">
    ${channelBox(64, start)}${arrowDown(82, 34)}${label(12, 99, words.type, "start")}
    ${channelBox(134, "?", "open")}${arrowDown(152, 48)}${label(12, 176, "+ / -", "start")}
    ${channelBox(218, target, "new")}${label(52, 64, words.nothingTyped, "start")}${label(52, 218, "N", "start strong")}
    <path class="track" d="M-46 64h-26V218h26m-5-4 5 4-5 4" />${label(-82, 141, words.route.direct, "end")}
  </g>`);
}

/** A column without a route has a heading, and a word in its place. */
type Column = RouteView | [heading: string, word: string];

function drawRoutes(columns: Column[], chosen: RouteView | null, view: View<Remote>) {
  const words = WORDS[view.language];
  const pitch = (WIDTH - 8) / columns.length;
  const route = (route: RouteView) => {
    const { from, typing, key, steps, presses } = route;
    const isChosen = route.from === chosen?.from && route.kind === chosen.kind;
    const isBest = isChosen && view.explanation?.step.kind === "answer";
    return svg`${label(0, 24, words.route[routeName(route)], "strong")}
      <text class="caption" y="49">${typing ? words.digits(typing) : words.nothingTyped}</text>
      ${channelBox(74, from, typing ? "" : "open")}
      ${label(0, 107, key ? `[${key}]×${fit(steps, 6)}` : "=")}${key ? arrowDown(118, 16) : nothing}
      ${channelBox(154, view.drawn.tv.settings.target, isChosen && presses ? "new" : "")}
      ${label(0, 196, presses ? `${typing} + ${fit(steps, typing > 9 ? 4 : 7)}` : words.broken(key))}
      ${presses ? svg`<text class=${presses.length > 5 ? "plain strong" : "figure-text"} y="217">= ${fit(presses, 7)}</text>` : nothing}
      ${isBest ? label(0, 238, "✓", "strong") : nothing}
      ${isChosen ? outline([-pitch / 2, 6, pitch, 244, 8], "chosen") : nothing}`;
  };
  return stepDrawing(
    columns.map(
      (column, index) => svg`<g class="route" transform="translate(${4 + pitch * (index + 0.5)})">
        ${Array.isArray(column) ? [label(0, 24, column[0], "strong"), label(0, 74, column[1])] : route(column)}
      </g>`,
    ),
  );
}

/** The first `known` of the three routes; the others are still to come. */
function threeRoutes(view: View<Remote>, known: number) {
  const words = WORDS[view.language];
  const { routes } = view.drawn.tv;
  const missing = routes.some((route) => routeName(route) === "exact") ? words.needless : words.none;
  return KINDS.map((kind, index): Column => {
    const route = routes.find((route) => route.kind === kind);
    if (index < known) return route ?? [words.route[kind], missing];
    return [words.route[route ? routeName(route) : kind], "?"];
  });
}

export function drawStep(step: RemoteStepView, view: View<Remote>): Drawing {
  const words = WORDS[view.language];
  switch (step.kind) {
    case "plan":
      return drawPlan(view);
    case "line":
      return drawLine(step, view);
    case "limit":
      return drawLimit(step, view);
    case "spell":
      return drawSpellProgress(step.progress, view.language);
    case "nines":
      return drawRoutes([step.nines, step.instead], step.nines, view);
    case "route":
      return drawRoutes(threeRoutes(view, KINDS.indexOf(step.route.kind) + 1), step.route, view);
    case "work":
      return drawWork(
        { count: loopLength(step.places), unit: words.loopWork },
        { count: String(step.built), unit: words.buildWork },
      );
    case "answer":
      return drawRoutes(threeRoutes(view, KINDS.length), step.best, view);
  }
}
