// The tree of choices, open along one path: a row for each tile placed, and one for what can follow.

import { nothing, svg } from "lit/html.js";
import type { Box, Drawing } from "../../frame/backend.js";
import { outline } from "../../frame/drawing.js";
import type { DigitsStepView } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { fontToFit } from "../shared/long-numbers.js";
import type { Words } from "./en.js";

const [WIDTH, TOP, ROW, MAX_ROWS] = [320, 52, 50, 4];
/** Above the rows, the top of the path is folded into one line. */
const [HEADER, CRUMB, MAX_CRUMBS] = [30, 27, 9];
/** The place `up:12` climbs to the node 12, and `up:` to the root. */
export const UP = "up:";
const FLOOR = TOP + (MAX_ROWS - 1) * ROW + 24;
const column = (digit: number) => 20.5 + 31 * digit;

/** The core's letters: the search goes on from a tile, ends at it or skips it, or the tile is gone. */
export type Branch = "o" | "e" | "s" | "g";
const CLASSES = { o: "", e: "", s: "skipped", g: "open" };

/** `below` is the length of the dotted line that stands for all that follows. */
function node(digit: number, branch: Branch, below: number, isChosen = false) {
  return svg`${branch === "o" && below ? svg`<path class="subtree" d="M0 17v${below}" />` : nothing}
    ${branch === "e" ? svg`<path class="stop" d="M0 13v6m-7 0H7" />` : nothing}
    <g class="cell ${isChosen ? "new" : CLASSES[branch]}">
      <rect x="-13" y="-13" width="26" height="26" rx="6" /><text font-size="16">${digit}</text>
      ${branch === "g" ? svg`<path d="M-8 9 8-9" />` : nothing}
    </g>`;
}

function upButton(x: number, width: number, text: string, to: string, label: string, isEnabled = true) {
  const box: Box = [-width / 2, -12, width, 24, 6];
  return svg`<g transform="translate(${x} 15)" role="button" tabindex="-1"
    data-cell=${UP + to} aria-label=${label} aria-disabled=${!isEnabled}>
    <g class="cell ${isEnabled ? "" : "open"}">${outline(box, "")}<text font-size="13">${text}</text></g>${outline(box, "ring")}
  </g>`;
}

export function drawTree(
  { path, gap, rows }: Extract<DigitsStepView, { kind: "tree" }>,
  target: string,
  words: Words,
  isPicture = false,
): Drawing {
  const first = Math.max(0, rows.length - MAX_ROWS);
  const crumbs = Math.min(first, MAX_CRUMBS);
  const rootX = (WIDTH - CRUMB * crumbs) / 2;
  const crumbX = (index: number) => rootX + 12 + CRUMB * (index + 1);
  const topX = crumbs ? crumbX(crumbs - 1) : rootX;
  const crumb = (_: unknown, index: number) => {
    const to = path.slice(0, first - crumbs + index + 1);
    return upButton(
      crumbX(index),
      24,
      index === 0 && first > crumbs ? "…" : to.slice(-1),
      to,
      words.backTo(to),
    );
  };
  const row = (letters: string, line: number) => {
    const [depth, y] = [first + line, TOP + line * ROW];
    const from = line ? column(Number(path[depth - 1])) : topX;
    const edge = (digit: number, name = "") =>
      svg`<path class="branch ${name}" d="M${from} ${y - 37}v16H${column(digit)}v8" />`;
    const branch = (letter: Branch, digit: number) => {
      const number = path.slice(0, depth) + digit;
      const [isChosen, isTried] = [path.startsWith(number), "oe".includes(letter)];
      const below = isChosen ? 0 : depth === rows.length - 1 ? Math.min(30, FLOOR - y - 17) : 5;
      return svg`${isTried ? edge(digit) : nothing}
        <g transform="translate(${column(digit)} ${y})" role="button" tabindex="-1" data-cell=${number}
          aria-label="${depth ? `${short(path.slice(0, depth))} → ` : ""}${digit}: ${words.branches[letter]}" aria-disabled=${!isTried} aria-pressed=${isChosen}>
          ${node(digit, letter, below, isChosen)}<rect class="ring" x="-15" y="-15" width="30" height="30" rx="8" />
        </g>`;
    };
    return svg`${([...letters] as Branch[]).map(branch)}${path[depth] ? edge(Number(path[depth]), "taken") : nothing}`;
  };
  const key = (letter: Branch, index: number) =>
    svg`<g transform="translate(${[15, 90, 175, 246][index]} ${FLOOR + 42})">
      <g transform="scale(.82)">${node(0, letter, 6)}</g><text class="caption start" x="14" style="font-size: 11px">${words.branches[letter]}</text>
    </g>`;
  const height = HEADER + FLOOR + 64;
  const summary = path ? `${short(path)}: ${words.away(gap)}` : "";
  const body = svg`<rect class="well" width=${WIDTH} height=${height} rx="10" />
    <text class="caption start" x="8" y="15">N = ${short(target)}</text>
    <g transform="translate(0 ${HEADER})">
      <g data-grid="1 10">${rows.slice(first).map(row)}</g>
      <path class="taken" d="M${rootX} 15H${topX}" />
      <text class="node" x=${WIDTH / 2} y=${FLOOR + 14} font-size=${fontToFit(summary, WIDTH, 14)}>${summary}</text>
      <g aria-hidden="true">${(["o", "e", "g", "s"] as const).map(key)}</g>
    </g>
    <g data-grid="1 1">
      ${isPicture ? nothing : upButton(WIDTH - 36, 60, words.up, path.slice(0, -1), words.up, path !== "")}
      <g transform="translate(0 ${HEADER})">${upButton(rootX, 48, words.root, "", words.root)}${Array.from({ length: crumbs }, crumb)}</g>
    </g>`;
  return { width: WIDTH, height, widest: 480, body };
}
