// The TV, the remote and the routes.

import { html, nothing, svg } from "lit";
import type { Cells } from "../element/cells.js";
import type { RouteView } from "../wasm/types.js";
import { short } from "../words/format.js";
import type { Words } from "../words/index.js";

/** By move. */
export const SYMBOLS = "0123456789+-";
/** The moves of the keypad, row by row. */
export const KEYPAD = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 0, 10];

export interface Picture {
  /** What the TV shows; the part from `freshFrom` on is marked. */
  channel: string;
  freshFrom?: number;
  target: string;
  /** The keys pressed lately. */
  trail: string;
  arrived: boolean;
  broken: boolean[];
  editing: boolean;
  hinted?: number;
}

function television({ channel, freshFrom, target, trail, arrived }: Picture, words: Words["remote"]) {
  const text = short(channel, 15);
  const split = text === channel ? (freshFrom ?? text.length) : text.length;
  return svg`<g class=${arrived ? "arrived" : ""}>
    <path class="aerial" d="M76 14l22 28 26-32M70 198h56m-28-14v14" />
    <rect class="casing" x="1" y="42" width="194" height="144" rx="14" />
    <rect class="screen" x="11" y="52" width="174" height="124" rx="8" />
    <text class="channel" x="98" y="104" font-size=${Math.min(46, 225 / text.length)}>${text.slice(0, split)}<tspan>${text.slice(split)}</tspan></text>
    <text class="goal" x="98" y="154">${arrived ? "✓ " : ""}${words.goal(short(target, 13))}</text>
    <text class="trail" x="98" y="224">${trail}</text>
  </g>`;
}

export function tvAndRemote(picture: Picture, cells: Cells, words: Words["remote"]) {
  cells.arrange({ count: KEYPAD.length, across: 1, down: 3 });
  const key = (move: number, cell: number) => {
    const [symbol, broken] = [SYMBOLS.charAt(move), picture.broken[move] ?? false];
    return svg`<g part="key" class="${broken ? "broken" : ""} ${move === picture.hinted ? "hinted" : ""}"
      transform="translate(${238 + 42 * (cell % 3)} ${78 + 42 * Math.floor(cell / 3)})" role="button" aria-label=${words.key(symbol, broken)}
      aria-pressed=${picture.editing ? broken : nothing} data-cell=${cell} tabindex=${cells.tabIndex(cell)}>
      <rect class="cap" x="-17.5" y="-17.5" width="35" height="35" rx="10" />
      ${broken ? svg`<path class="crack" transform="rotate(${90 * move})" d="M-5-17.5-1-9-6-4 3 3 0 9 5 17.5M-1-9 8-11M3 3 12 1 17 4" />` : nothing}
      <text>${symbol.replace("-", "−")}</text>
      <rect class="ring" x="-20" y="-20" width="40" height="40" rx="12" />
    </g>`;
  };
  return html`<svg viewBox="0 0 350 250" @click=${cells.onClick} @keydown=${cells.onKeyDown}>
    ${television(picture, words)}
    <rect class="casing" x="211" y="2" width="138" height="246" rx="26" />
    <circle cx="238" cy="32" r="8" fill="#c8503f" /><path class="grille" d="M296 26h32m-32 6h32m-32 6h32" />
    ${KEYPAD.map(key)}
  </svg>`;
}

/** The keys of a route: `5455++`, or `555555 [-]×249999`. */
export function keysOf({ from, typing, key, steps }: RouteView) {
  const stepping = !key
    ? ""
    : Number(steps) <= 3
      ? key.repeat(Number(steps))
      : ` [${key}]×${short(steps, 9)}`;
  return (typing ? short(from, 9) : "") + stepping;
}

/** Each route on a number line, from where it starts to the target. */
export function routeList(routes: RouteView[], words: Words["remote"]) {
  const row = (route: RouteView) => {
    const { kind, typing, key, steps, presses, isBest, at } = route;
    const sum = typing && key && steps.length < 4 ? `${typing} + ${steps} = ` : "";
    const start = `${3 + at * 0.094}%`;
    return html`<li class=${isBest ? "best" : ""}>
      <span>${words.route[kind]}</span>
      <span class="note gap">${keysOf(route) || short(route.from, 11)}</span>
      <b>${isBest ? "✓ " : ""}${presses === null ? "✕" : sum + short(presses, 9)}</b>
      <svg height="14" aria-hidden="true">
        <line class="axis" x2="100%" y1="7" y2="7" /><line x1=${start} x2="50%" y1="7" y2="7" />
        <circle cx=${start} cy="7" r="3.5" /><line x1="50%" x2="50%" y2="14" />
      </svg>
    </li>`;
  };
  return html`<div><p class="label">${words.routes}</p><ul class="routes">${routes.map(row)}</ul></div>`;
}
