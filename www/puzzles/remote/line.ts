// The number line of typeable channels: close to N, and over the whole loop.

import { nothing, svg } from "lit/html.js";
import type { View } from "../../frame/backend.js";
import { outline } from "../../frame/drawing.js";
import type { RouteView } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { abbreviate } from "../shared/long-numbers.js";
import { keysOf, type StepOf, stepsOf, winsBeyond } from "./route.js";
import { keyRow, keyRowPlaces, label, stepDrawing, WIDTH } from "./step-drawing.js";
import { type Remote, WORDS } from "./types.js";

const PITCH = 22;
/** The digits that fit left of the line. Each one more widens the drawing. */
const [ROOM, DIGIT_WIDTH] = [8, 9];

/** The line runs downwards, so that long channels fit. It is dashed where it skips channels. */
export function drawLine({ shows, channels }: StepOf<"line">, view: View<Remote>) {
  const words = WORDS[view.language];
  const { target } = view.drawn.tv.settings;
  const goal = channels.filter(({ key }) => key === "+").length;
  const isExact = channels[goal]?.from === target;
  const rows: (RouteView | undefined)[] = [...channels];
  if (!isExact) rows.splice(goal, 0, undefined);
  const channelAt = (index: number) => rows[index]?.from ?? target;
  const names = rows.map((_, index) => abbreviate(channelAt(index), target));
  const extra = DIGIT_WIDTH * Math.max(0, ...names.map(({ length }) => length - ROOM));
  const width = WIDTH + 1.3 * extra;
  const keys = (route: RouteView) => (extra ? `… ${stepsOf(route)}` : keysOf(route, target));
  const most = channels.reduce(
    (most, { presses }) => (BigInt(presses ?? 0) > most ? BigInt(presses ?? 0) : most),
    1n,
  );

  const cost = ({ typing, key, steps, presses }: RouteView) =>
    presses === null
      ? words.broken(key)
      : svg`${steps.length < 8 ? `${typing} + ${steps} = ` : ""}<tspan>${short(presses)}</tspan>`;
  const row = (route: RouteView | undefined, index: number) => {
    const skips = BigInt(channelAt(index)) - BigInt(channelAt(index - 1)) > 1n;
    const hasCost = shows !== "typeable";
    const matters = shows === "nearest" && Math.abs(index - goal) === (isExact ? 0 : 1);
    return svg`<g class="stop" transform="translate(${extra} ${152 + PITCH * (index - (rows.length - 1) / 2)})">
      ${index ? svg`<path class="track ${skips ? "skips" : ""}" d="M108-5v-12" />` : nothing}
      <circle class=${route ? "spot" : "track"} cx="108" r="4" />
      ${index === goal ? label(9 - extra, 0, "N", "start strong") : nothing}
      ${label(98, 0, names[index], index === goal ? "end strong" : "end")}
      ${hasCost && route?.presses ? outline([118, -9, Math.max(2, Number((174n * BigInt(route.presses)) / most)), 18, 2], "wash") : nothing}
      ${label(122, 0, !route ? words.untypeable : hasCost || !route.presses ? cost(route) : keys(route), "start")}
      ${matters ? outline([5 - extra, -11, width - 10, PITCH, 6], "chosen") : nothing}
    </g>`;
  };
  const drawing = stepDrawing(
    svg`${keyRow(view, 18)}
    <text class="caption end" x=${98 + extra} y="43">${words.channel}</text>
    <text class="caption start" x=${122 + extra} y="43">${shows === "typeable" ? words.keys : words.cost}</text>
    ${rows.map(row)}`,
    width,
  );
  return { ...drawing, ...keyRowPlaces(view, 18) };
}

/** Presses against channel, to scale. */
export function drawLimit(limit: StepOf<"limit">, view: View<Remote>) {
  const words = WORDS[view.language];
  const target = Number(view.drawn.tv.settings.target);
  const x = (channel: number) => 14 + channel * 272e-6;
  const y = (presses: number) => 196 - (112 * presses) / (1e6 - target);
  const dot = ({ from, presses }: RouteView, className = "spot", radius = 2.2) =>
    svg`<circle class=${className} cx=${x(Number(from))} cy=${y(Number(presses))} r=${radius} />`;
  const half = (route: RouteView | null, side: number) => {
    const middle = 76 + 148 * side;
    const wins = Number(winsBeyond(limit)) === side;
    return svg`<text class="caption" x=${middle} y="16">${words.halves[side]}</text>
      ${label(middle, 35, !route ? words.none : route.typing ? `${words.channel} ${route.from}` : words.route.direct)}
      ${
        route
          ? svg`${label(middle, 53, (wins ? "✓ " : "") + words.presses(route.presses ?? ""), "strong")}${dot(route, "chosen", 6)}
          <path class="track" opacity=".4" d="M${middle} 64L${x(Number(route.from))} ${y(Number(route.presses)) - 6}" />`
          : nothing
      }`;
  };
  return stepDrawing(svg`<path class="track" d="M14 80V204H286M${x(target)} 199v10" />
    <path class="track skips" d="M150 8V208M14 ${y(target)}L${x(target)} 196 286 84" />
    ${limit.channels.map((route) => dot(route))}${[limit.within, limit.beyond].map(half)}
    ${label(x(target), 178, "N", "strong")}
    ${label(10, 218, "0", "start")}${label(150, 218, "500,000")}${label(292, 218, "999,999", "end")}
    <text class="caption" x="150" y="242">${words.axes}</text>`);
}
