// Learn's object: the TV with N above the channel, the keys, and the three routes as they become known.

import { nothing, svg } from "lit/html.js";
import type { Drawing, View } from "../../frame/backend.js";
import type { Question, RouteKind, RouteView } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { type Building, type Column, columnsOf, placeButton } from "../shared/building.js";
import { beside, fontToFit, WHOLE } from "../shared/long-numbers.js";
import { isBroken, KEYPAD, keyFace } from "./drawing.js";
import { KINDS, routeName } from "./route.js";
import { type Remote, WORDS } from "./types.js";

const [WIDTH, HEIGHT, ROOM, RIGHT] = [360, 218, 190, 220];
/** A longer count needs all of its card. */
const DIGITS_WITH_UNIT = 6;

export interface Showing {
  building: Building;
  /** The line at the foot of the screen. */
  note?: string;
  litKeys?: string;
  litRoute?: RouteKind;
}

export function drawTelevision(showing: Showing, view: View<Remote>, question?: Question<unknown>): Drawing {
  const { building, note = "", litKeys = "", litRoute } = showing;
  const words = WORDS[view.language];
  const { settings, routes } = view.drawn.tv;
  const places = Math.max(settings.target.length + 1, settings.start.length, building.length);
  const count = Math.min(places, WHOLE + 1);
  const pitch = Math.min(34, ROOM / count);
  const size = Math.min(30, pitch * 1.35);
  const left = RIGHT - (ROOM + pitch * count) / 2;
  const columns = columnsOf(building, settings.target, places, count);
  const lit = columns.flatMap(({ isLit }, index) => (isLit ? [index] : []));

  const column = (column: Column, index: number) => {
    const x = left + pitch * (index + 0.5);
    const { wanted, digit, place } = column;
    return svg`<text class="wanted-digit" x=${x} y="40" font-size=${size}>${wanted}</text>
      ${isBroken(view, wanted) ? svg`<path class="struck" d="M${x - size / 3} ${40 + size / 3}l${size / 1.5} ${-size / 1.5}" />` : nothing}
      <text class="channel" x=${x} y="86" font-size=${size}>${digit || (place < 0 ? "" : "_")}</text>
      ${placeButton(column, [x - pitch / 2 + 1, 20, pitch - 2, 88], view.language, question)}`;
  };
  const key = (symbol: string, cell: number) => {
    const [broken, isAsked] = [isBroken(view, symbol), question?.places.includes(symbol)];
    return svg`<g class="${broken ? "broken" : ""} ${litKeys.includes(symbol) ? "lit" : ""}"
      transform="translate(${262 + 38 * (cell % 3)} ${25 + 38 * Math.floor(cell / 3)}) scale(.95)"
      role=${isAsked ? "button" : "img"} aria-label=${words.key(symbol, broken)}
      data-cell=${isAsked ? symbol : nothing} tabindex=${isAsked ? -1 : nothing}>${keyFace(symbol, broken)}</g>`;
  };

  const { names = [], index: reached = 0 } = view.explanation ?? {};
  const cardText = (route: RouteView | undefined, kind: RouteKind) => {
    const told = names.indexOf(route ? `route:${kind}` : `none:${kind}`);
    if (reached < (told < 0 ? names.indexOf("work") : told)) return "?";
    if (!route) return "–";
    // The sum is what the question asks for.
    if (question?.places.includes(kind) && litRoute !== kind) return beside(route.from, settings.target);
    if (route.presses === null) return words.broken(route.key);
    return route.presses.length > DIGITS_WITH_UNIT ? short(route.presses) : words.presses(route.presses);
  };
  const card = (kind: RouteKind, index: number) => {
    const route = routes.find((route) => route.kind === kind);
    const [value, isAsked] = [cardText(route, kind), question?.places.includes(kind)];
    return svg`<g class="choice ${litRoute === kind ? "lit" : ""}" transform="translate(${59 + 121 * index} 170)"
      role=${isAsked ? "button" : nothing} data-cell=${isAsked ? kind : nothing} tabindex=${isAsked ? -1 : nothing}>
      <rect class="card" x="-57" width="114" height="46" rx="9" /><rect class="ring" x="-57" width="114" height="46" rx="9" />
      <text class="caption" y="13">${words.route[route && value !== "?" ? routeName(route) : kind]}</text>
      <text class="value" y="32" font-size=${fontToFit(value, 112, 15)}>${value}</text>
    </g>`;
  };

  const body = svg`<g class="building ${building.isWrong ? "mistaken" : ""}">
    <rect class="casing" x="1" y="1" width="232" height="162" rx="14" />
    <rect class="screen" x="8" y="8" width="218" height="148" rx="8" />
    <rect class="cursor" y="66" height="40" rx="4" style="transform: translateX(${left + pitch * (lit[0] ?? 0)}px); width: ${pitch * lit.length}px" />
    <text class="goal" x="19" y="40">N</text>
    <g class="screen-digits" data-grid="1 1">${columns.map(column)}</g>
    <text class="screen-note" x="117" y="134" font-size=${fontToFit(note, 208, 17)}>${note}</text>
    <rect class="casing" x="240" y="1" width="119" height="162" rx="16" />
    <g class="keypad" data-grid="1 3">${KEYPAD.map(key)}</g>
    <g data-grid="1 1">${KINDS.map(card)}</g>
  </g>`;
  return { width: WIDTH, height: HEIGHT, widest: 480, body };
}
