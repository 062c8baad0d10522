// The TV, the remote and the routes.

import { html, nothing, svg } from "lit/html.js";
import type { Box, Drawing, View } from "../../frame/backend.js";
import type { RouteView } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { beside, fontToFit } from "../shared/long-numbers.js";
import type { Words } from "./en.js";
import { keysOf, routeName } from "./route.js";
import { type Remote, WORDS } from "./types.js";

/** Row by row. */
export const KEYPAD = [..."123456789-0+"];
const TRAIL_LENGTH = 12;

export const isBroken = ({ drawn: { tv, keys } }: View<Remote>, key: string) =>
  tv.settings.broken[keys.indexOf(key)] ?? false;

function television(view: View<Remote>) {
  const { tv, holdMove } = view.drawn;
  const { channel, arrived } = tv;
  const trail = view.moves.slice(-TRAIL_LENGTH).join(" ").replaceAll(holdMove, "…");
  const words = WORDS[view.language];
  const text = beside(channel, tv.settings.target);
  const goal = (arrived ? "✓ " : "") + words.goal(short(tv.settings.target));
  const broken = [...view.drawn.keys].filter((key) => isBroken(view, key)).join(" ");
  return svg`<g class=${arrived ? "arrived" : ""}>
    <path class="aerial" d="M76 14l22 28 26-32M70 198h56m-28-14v14" />
    <rect class="casing" x="1" y="42" width="194" height="144" rx="14" />
    <rect class="screen" x="11" y="52" width="174" height="124" rx="8" />
    <text class="channel" x="98" y="104" font-size=${Math.min(46, 225 / text.length)}>${text}</text>
    <text class="goal" x="98" y="154" style="font-size: ${fontToFit(goal, 190, 15)}px">${goal}</text>
    <text class="trail" x="98" y="218">${trail}</text>
    ${view.state.labels ? svg`<text class="goal" x="98" y="67">${words.channel}</text><text class="name" x="98" y="240">${words.brokenKeys(broken)}</text>` : nothing}
  </g>`;
}

function locate(key: string): Box {
  const cell = KEYPAD.indexOf(key);
  return [218 + 42 * (cell % 3), 58 + 42 * Math.floor(cell / 3), 40, 40, 12];
}

export const keyFace = (symbol: string, broken: boolean) =>
  svg`<rect class="cap" x="-17.5" y="-17.5" width="35" height="35" rx="10" />
    ${broken ? svg`<path class="crack" transform="rotate(${90 * (KEYPAD.indexOf(symbol) + 1)})" d="M-5-17.5-1-9-6-4 3 3 0 9 5 17.5M-1-9 8-11M3 3 12 1 17 4" />` : nothing}
    <text>${symbol.replace("-", "−")}</text>
    <rect class="ring" x="-20" y="-20" width="40" height="40" rx="12" />`;

export function drawRemote(view: View<Remote>): Drawing {
  const key = (symbol: string) => {
    const [[x, y], broken] = [locate(symbol), isBroken(view, symbol)];
    return svg`<g part="key" class="${broken ? "broken" : ""} ${symbol === view.hinted ? "hinted" : ""}"
      transform="translate(${x + 20} ${y + 20})" role="button" aria-label=${WORDS[view.language].key(symbol, broken)}
      aria-pressed=${view.editing ? broken : nothing} data-cell=${symbol} tabindex="-1">
      ${keyFace(symbol, broken)}
    </g>`;
  };
  const body = svg`${television(view)}
    <rect class="casing" x="211" y="2" width="138" height="246" rx="26" />
    <circle cx="238" cy="32" r="8" fill="#c8503f" /><path class="grille" d="M296 26h32m-32 6h32m-32 6h32" />
    <g class="keypad" data-grid="1 3">${KEYPAD.map(key)}</g>`;
  return { width: 350, height: 250, widest: 440, body, locate, places: () => KEYPAD };
}

/** Each route on a number line, from where it starts to the target. */
export function routeList(routes: RouteView[], target: string, words: Words) {
  const row = (route: RouteView) => {
    const { typing, key, steps, presses, isBest, at } = route;
    const sum = typing && key && steps.length < 4 ? `${typing} + ${steps} = ` : "";
    const start = `${3 + at * 0.094}%`;
    return html`<li class=${isBest ? "best" : ""}>
      <span>${words.route[routeName(route)]}</span>
      <span class="note gap">${keysOf(route, target) || short(route.from)}</span>
      <b>${isBest ? "✓ " : ""}${presses === null ? "✕" : sum + short(presses)}</b>
      <svg height="14" aria-hidden="true">
        <line class="axis" x2="100%" y1="7" y2="7" /><line x1=${start} x2="50%" y1="7" y2="7" />
        <circle cx=${start} cy="7" r="3.5" /><line x1="50%" x2="50%" y2="14" />
      </svg>
    </li>`;
  };
  return html`<div><p class="label">${words.routes}</p><ul class="routes">${routes.map(row)}</ul></div>`;
}
