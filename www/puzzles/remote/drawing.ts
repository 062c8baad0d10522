// The TV with its remote, and the list of routes.

import { html, nothing, svg } from "lit/html.js";
import type { Box, Drawing, View } from "../../frame/backend.js";
import { outline, placesAt } from "../../frame/drawing.js";
import type { RouteView } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import type { Language } from "../../words/index.js";
import { abbreviate, fontToFit } from "../shared/long-numbers.js";
import type { Words } from "./en.js";
import { keysOf, routeName } from "./route.js";
import { type Remote, WORDS } from "./types.js";

/** Row by row. */
const KEYPAD = [..."123456789-0+"];
const TRAIL_LENGTH = 12;

/** Where the parts go. The compact layout has a larger screen, and leaves room below for Learn's cards. */
const LAYOUTS = {
  full: {
    size: { width: 350, height: 250, widest: 440 },
    casing: [1, 42, 194, 144, 14] as Box,
    screen: [11, 52, 174, 124, 8] as Box,
    handset: [211, 2, 138, 246, 26] as Box,
    keypad: { x: 238, y: 78, pitch: 42, scale: 1 },
    trim: svg`<circle cx="238" cy="32" r="8" fill="#c8503f" /><path class="grille" d="M296 26h32m-32 6h32m-32 6h32" />`,
    stand: svg`<path class="aerial" d="M76 14l22 28 26-32M70 198h56m-28-14v14" />`,
  },
  compact: {
    size: { width: 360, height: 218, widest: 480 },
    casing: [1, 1, 232, 162, 14] as Box,
    screen: [8, 8, 218, 148, 8] as Box,
    handset: [240, 1, 119, 162, 16] as Box,
    keypad: { x: 262, y: 25, pitch: 38, scale: 0.95 },
    trim: nothing,
    stand: nothing,
  },
};

export interface RemoteOptions {
  layout: keyof typeof LAYOUTS;
  language: Language;
  /** What the TV shows, in the drawing's coordinates. */
  screen: unknown;
  /** The keys that are broken, that can be pressed, and that are highlighted. */
  broken: string[];
  buttons: string[];
  lit?: string;
  hinted?: string;
  hasArrived?: boolean;
  /** Whether pressing a key breaks or mends it. */
  isEditing?: boolean;
}

export const brokenKeys = ({ drawn: { tv, keys } }: View<Remote>) =>
  [...keys].filter((_, index) => tv.settings.broken[index]);

export const isBroken = (view: View<Remote>, key: string) => brokenKeys(view).includes(key);

/** One key, centred on the origin. It must be inside a `.keypad`. */
export const keyFace = (symbol: string, broken: boolean) =>
  svg`<rect class="cap" x="-17.5" y="-17.5" width="35" height="35" rx="10" />
    ${broken ? svg`<path class="crack" transform="rotate(${90 * (KEYPAD.indexOf(symbol) + 1)})" d="M-5-17.5-1-9-6-4 3 3 0 9 5 17.5M-1-9 8-11M3 3 12 1 17 4" />` : nothing}
    <text>${symbol.replace("-", "−")}</text>
    <rect class="ring" x="-20" y="-20" width="40" height="40" rx="12" />`;

export function drawRemote(options: RemoteOptions): Drawing {
  const { size, casing, screen, handset, keypad, trim, stand } = LAYOUTS[options.layout];
  const { pitch, scale } = keypad;
  const keyAt = (cell: number) =>
    [keypad.x + pitch * (cell % 3), keypad.y + pitch * Math.floor(cell / 3)] as const;
  const keyBox = (cell: number): Box => {
    const [x, y] = keyAt(cell);
    return [x - 20 * scale, y - 20 * scale, 40 * scale, 40 * scale, 12];
  };
  const key = (symbol: string, cell: number) => {
    const [broken, isButton] = [options.broken.includes(symbol), options.buttons.includes(symbol)];
    return svg`<g part=${isButton ? "key" : nothing} transform="translate(${keyAt(cell).join(" ")}) scale(${scale})"
      class="${broken ? "broken" : ""} ${symbol === options.hinted ? "hinted" : ""} ${options.lit?.includes(symbol) ? "lit" : ""}"
      role=${isButton ? "button" : "img"} aria-label=${WORDS[options.language].key(symbol, broken)}
      aria-pressed=${options.isEditing ? broken : nothing} data-cell=${isButton ? symbol : nothing} tabindex=${isButton ? -1 : nothing}>
      ${keyFace(symbol, broken)}
    </g>`;
  };
  const body = svg`<g class=${options.hasArrived ? "arrived" : ""}>
      ${stand}${outline(casing, "casing")}${outline(screen, "screen")}${options.screen}
    </g>
    ${outline(handset, "casing")}${trim}
    <g class="keypad" data-grid="1 3">${KEYPAD.map(key)}</g>`;
  return { ...size, body, ...placesAt(KEYPAD.map((symbol, cell) => [symbol, keyBox(cell)])) };
}

/** The remote as the reader plays it. */
export function drawGame(view: View<Remote>): Drawing {
  const { language, hinted, editing } = view;
  const { tv, holdMove } = view.drawn;
  const [words, broken] = [WORDS[language], brokenKeys(view)];
  const trail = view.moves.slice(-TRAIL_LENGTH).join(" ").replaceAll(holdMove, "…");
  const text = abbreviate(tv.channel, tv.settings.target);
  const goal = (tv.arrived ? "✓ " : "") + words.goal(short(tv.settings.target));
  const screen = svg`<text class="channel" x="98" y="104" font-size=${Math.min(46, 225 / text.length)}>${text}</text>
    <text class="goal" x="98" y="154" style="font-size: ${fontToFit(goal, 190, 15)}px">${goal}</text>
    <text class="trail" x="98" y="218">${trail}</text>
    ${view.state.labels ? svg`<text class="goal" x="98" y="67">${words.channel}</text><text class="name" x="98" y="240">${words.brokenKeys(broken.join(" "))}</text>` : nothing}`;
  return drawRemote({
    layout: "full",
    language,
    screen,
    broken,
    buttons: KEYPAD,
    hinted,
    hasArrived: tv.arrived,
    isEditing: editing,
  });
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
