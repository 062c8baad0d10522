// The drawing of each step, and among them the routes side by side.

import { nothing, svg } from "lit/html.js";
import type { Drawing, View } from "../../frame/backend.js";
import { outline } from "../../frame/drawing.js";
import type { RemoteStepView, RouteView } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { abbreviate, fontToFit } from "../shared/long-numbers.js";
import { drawSpellProgress } from "../shared/number-rows.js";
import { drawWork } from "../shared/work.js";
import { drawLimit, drawLine } from "./line.js";
import { KINDS, loopLength, routeName } from "./route.js";
import { keyRow, keyRowPlaces, label, stepDrawing, WIDTH } from "./step-drawing.js";
import { type Remote, WORDS } from "./types.js";

/** The digits that fit a column. Longer numbers get a row for each route. */
const COLUMN_DIGITS = 7;

function channelBox(y: number, channel: string, className = "") {
  const text = short(channel);
  const width = Math.max(84, 9 * text.length + 8);
  // A long channel grows to the left, where the plan has room.
  return svg`<g class="cell ${className}"><rect x=${42 - width} y=${y - 14} width=${width} height="28" rx="6" />
    <text x=${42 - width / 2} y=${y} font-size=${fontToFit(text, width, 17)}>${text}</text></g>`;
}

const arrowDown = (y: number, length: number) =>
  svg`<path class="track" d="M0 ${y}v${length}m-4-5 4 5 4-5" />`;

function drawPlan(view: View<Remote>) {
  const words = WORDS[view.language];
  const { start, target } = view.drawn.tv.settings;
  const drawing = stepDrawing(svg`${keyRow(view, 18)}<g transform="translate(190)">
    <path class="track" d="M-46 64h-26V218h26m-5-4 5 4-5 4" />${label(-82, 141, words.route.direct, "end")}
    ${channelBox(64, start)}${arrowDown(82, 34)}${label(12, 99, words.type, "start")}
    ${channelBox(134, "?", "open")}${arrowDown(152, 48)}${label(12, 176, "+ / -", "start")}
    ${channelBox(218, target, "new")}${label(52, 64, words.nothingTyped, "start")}${label(52, 218, "N", "start strong")}
  </g>`);
  return { ...drawing, ...keyRowPlaces(view, 18) };
}

/** A column without a route has a heading, and a word in its place. */
type Column = RouteView | [heading: string, word: string];

const isSame = (route: RouteView, other: RouteView | null) =>
  route.from === other?.from && route.kind === other.kind;

function drawRouteRows(routes: Column[], chosen: RouteView | null, view: View<Remote>) {
  const words = WORDS[view.language];
  const line = (y: number, name: string, number: string, className = "") =>
    svg`<text class="caption start" x="12" y=${y}>${name}</text>${label(WIDTH - 12, y, number, `end ${className}`)}`;
  const row = (route: RouteView) => {
    const { from, typing, key, steps, presses } = route;
    const isChosen = isSame(route, chosen);
    const tick = isChosen && view.explanation?.step.kind === "answer" ? "✓ " : "";
    return svg`${label(12, 13, tick + words.route[routeName(route)], "start strong")}
      ${line(31, typing ? words.digits(typing) : words.nothingTyped, abbreviate(from, view.drawn.tv.settings.target))}
      ${key ? line(49, `[${key}] ×`, short(steps)) : nothing}
      ${line(67, presses ? words.total : "", presses ? short(presses) : words.broken(key), "strong")}
      ${isChosen ? outline([4, 1, WIDTH - 8, 79, 8], "chosen") : nothing}`;
  };
  return stepDrawing(
    routes.map(
      (route, index) => svg`<g class="route" transform="translate(0 ${4 + 83 * index})">
        ${Array.isArray(route) ? [label(12, 13, route[0], "start strong"), label(WIDTH - 12, 31, route[1], "end")] : row(route)}
      </g>`,
    ),
  );
}

function drawRoutes(columns: Column[], chosen: RouteView | null, view: View<Remote>) {
  const words = WORDS[view.language];
  const { routes, settings } = view.drawn.tv;
  const numbers = [settings.target, ...routes.flatMap(({ from, presses }) => [from, presses ?? ""])];
  if (numbers.some(({ length }) => length > COLUMN_DIGITS)) return drawRouteRows(columns, chosen, view);
  const pitch = (WIDTH - 8) / columns.length;
  const route = (route: RouteView) => {
    const { from, typing, key, steps, presses } = route;
    const isChosen = isSame(route, chosen);
    const isBest = isChosen && view.explanation?.step.kind === "answer";
    return svg`${label(0, 24, words.route[routeName(route)], "strong")}
      <text class="caption" y="49">${typing ? words.digits(typing) : words.nothingTyped}</text>
      ${channelBox(74, from, typing ? "" : "open")}
      ${label(0, 107, key ? `[${key}]×${steps}` : "=")}${key ? arrowDown(118, 16) : nothing}
      ${channelBox(154, settings.target, isChosen && presses ? "new" : "")}
      ${label(0, 196, presses ? `${typing} + ${steps}` : words.broken(key))}
      ${presses ? svg`<text class=${presses.length > 5 ? "plain strong" : "figure-text"} y="217">= ${presses}</text>` : nothing}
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
        view.language,
      );
    case "answer":
      return drawRoutes(threeRoutes(view, KINDS.length), step.best, view);
  }
}
