// The remote in Learn: N above the channel on the screen, and a card for each route once it is known.

import { nothing, svg } from "lit/html.js";
import type { Box, Drawing, View } from "../../frame/backend.js";
import { outline } from "../../frame/drawing.js";
import type { RouteKind, RouteView, SpellQuestion } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import type { Candidate } from "../shared/candidate.js";
import { fontToFit, MAX_FULL_DIGITS } from "../shared/long-numbers.js";
import { brokenKeys, drawRemote } from "./drawing.js";
import { KINDS, routeName } from "./route.js";
import { type Remote, WORDS } from "./types.js";

/** The width that the digits on the screen can take, and its right edge. */
const [ROOM, RIGHT] = [190, 220];
/** A longer count fills its card, and leaves no room for the word "presses". */
const DIGITS_WITH_UNIT = 6;

export interface Highlights {
  candidate: Candidate;
  /** The line at the bottom of the screen. */
  note?: string;
  litKeys?: string;
  litRoute?: RouteKind;
}

const cardBox = (index: number): Box => [2 + 121 * index, 170, 114, 46, 9];

function routeCards(litRoute: RouteKind | undefined, view: View<Remote>) {
  const words = WORDS[view.language];
  const { routes } = view.drawn.tv;
  const { names = [], index: reached = 0 } = view.explanation ?? {};
  const cardText = (route: RouteView | undefined, kind: RouteKind) => {
    const revealedAt = names.indexOf(route ? `route:${kind}` : `none:${kind}`);
    if (reached < (revealedAt < 0 ? names.indexOf("work") : revealedAt)) return "?";
    if (!route) return "–";
    if (route.presses === null) return words.broken(route.key);
    return route.presses.length > DIGITS_WITH_UNIT ? short(route.presses) : words.presses(route.presses);
  };
  return KINDS.map((kind, index) => {
    const route = routes.find((route) => route.kind === kind);
    const value = cardText(route, kind);
    const caption = words.route[route && value !== "?" ? routeName(route) : kind];
    const box = cardBox(index);
    return svg`${outline(box, litRoute === kind ? "card lit" : "card")}
      <text class="caption" x=${box[0] + 57} y="183">${caption}</text>
      <text class="card-value" x=${box[0] + 57} y="202" font-size=${fontToFit(value, 112, 15)}>${value}</text>`;
  });
}

export function drawLearnObject(
  highlights: Highlights,
  view: View<Remote>,
  question?: SpellQuestion,
): Drawing {
  const { digits, length, lit: [from, to] = [0, 0], focus = from } = highlights.candidate;
  const { settings } = view.drawn.tv;
  const [target, start] = [question?.target ?? settings.target, settings.start];
  const { note = "", litKeys, litRoute } = highlights;
  const [language, broken, buttons] = [view.language, brokenKeys(view), question ? [..."0123456789"] : []];
  // The screen shows `count` of the `total` columns that the longest number needs, from `first` on.
  const total = Math.max(target.length + 1, start.length, length);
  const count = Math.min(total, MAX_FULL_DIGITS + 1);
  const first = Math.max(0, Math.min(total - length + focus - (count >> 1), total - count));
  const pitch = Math.min(34, ROOM / count);
  const size = Math.min(30, pitch * 1.35);
  const left = RIGHT - (ROOM + pitch * count) / 2;
  /** The candidate's position in each column; negative before its first digit. */
  const positions = Array.from({ length: count }, (_, column) => length - total + first + column);
  const lit = positions.flatMap((position, column) => (position >= from && position < to ? [column] : []));

  const drawColumn = (position: number, column: number) => {
    const isCut = (at: number) => (column === 0 && at > 0) || (column === count - 1 && first + count < total);
    const read = (text: string, at: number) => (text[at] && isCut(at) ? "…" : text.charAt(at));
    const [x, wanted] = [left + pitch * (column + 0.5), read(target, position + target.length - length)];
    return svg`<text class="wanted-digit" x=${x} y="40" font-size=${size}>${wanted}</text>
      ${broken.includes(wanted) ? svg`<path class="struck" d="M${x - size / 3} ${40 + size / 3}l${size / 1.5} ${-size / 1.5}" />` : nothing}
      <text class="channel" x=${x} y="86" font-size=${size}>${read(digits, position) || (position < 0 ? "" : "_")}</text>`;
  };
  const screen = svg`<rect class="cursor" y="66" height="40" rx="4" style="transform: translateX(${left + pitch * (lit[0] ?? 0)}px); width: ${pitch * lit.length}px" />
    <text class="goal" x="19" y="40">N</text>${positions.map(drawColumn)}
    <text class="screen-note" x="117" y="134" font-size=${fontToFit(note, 208, 17)}>${note}</text>`;
  const remote = drawRemote({
    layout: "compact",
    language,
    screen,
    broken,
    buttons,
    lit: litKeys,
  });
  const obstacles = (): Box[] => [
    [left, 20, pitch * count, 124, 0],
    ...KINDS.map((_, index) => cardBox(index)),
  ];
  // The cards would be of another N than a new case's.
  const cards = target === settings.target ? routeCards(litRoute, view) : nothing;
  return { ...remote, obstacles, body: svg`${remote.body}${cards}` };
}
