import type { RemoteStepView, RouteView } from "../../wasm/types.js";
import { amount, type ByKind, type Count, counted, short } from "../../words/format.js";
import { abbreviate } from "../shared/long-numbers.js";
import { spellInEnglish as spell } from "../shared/spelling-words.js";
import { lastChannel, loopLength, winsBeyond } from "./route.js";

const presses = (count: Count) => counted(count, "press", "presses");

function routeSum({ kind, from, typing, key, steps, presses: total }: RouteView, target: string) {
  const channel = abbreviate(from, target);
  const stepping = key ? `press ${key} ${counted(steps, "time")}` : "you are there";
  const route =
    kind === "direct"
      ? `Stay on ${channel} without typing, and ${stepping}`
      : `Type ${channel}, then ${stepping}`;
  if (total === null) return `${route}. But ${key} is broken, so this route fails.`;
  return `${route}: ${typing && key ? `${typing} + ${short(steps)} = ` : ""}${presses(total)}.`;
}

const steps = (target: string): ByKind<RemoteStepView> => ({
  plan: () =>
    "Typing a channel makes all earlier presses useless. So type one channel at most, and then press only + or -.",
  route: ({ route }) => routeSum(route, target),
  line: ({ shows, channels, places }) =>
    ({
      typeable: channels.length
        ? "A channel can be typed only if all its digits work. Here are the ones nearest to N."
        : "No digit works, so a loop over the channels finds none that can be typed.",
      cost: `A typed channel costs one press a digit, plus its distance from N. Try every channel from 0 to ${lastChannel(places)}, and compare the cheapest with using only + or -.`,
      nearest: channels.some(({ key }) => !key)
        ? "One channel further from N costs one more press, and saves at most one digit, so it never wins. No loop is needed, and here N itself can be typed."
        : "One channel further from N costs one more press, and saves at most one digit, so it never wins. Skip the loop, and build only the nearest channel on each side.",
    })[shows],
  limit: (limit) =>
    winsBeyond(limit)
      ? `A loop that stops at 500,000 finds ${presses(limit.within.presses ?? "")}, and misses channel ${limit.beyond?.from} with ${limit.beyond?.presses}. That limit is on N, not on the channels.`
      : "Do not stop the loop at 500,000: on some inputs, the best channel to type lies above 500,000. On this input it does not.",
  spell: ({ progress }) => spell(progress),
  nines: ({ nines, instead }) =>
    `${short(nines.from)} and one + take as long as typing ${short(instead.from)}. Either will do; we take the smaller channel.`,
  work: ({ places, built }) =>
    `The loop tries ${amount(loopLength(places))} channels. Building only the nearest, digit by digit, leaves ${built} to try.`,
  answer: ({ best }) =>
    best
      ? `No route is shorter than this one. ${routeSum(best, target)}`
      : "No route works, so the answer is -1.",
});

export type Words = typeof en;

export const en = {
  name: "Broken remote",
  prompt: "Press the working keys to reach the target channel.",
  editPrompt: "Click a key to break it or mend it.",
  answer: "Fewest presses",
  impossible: "No presses can reach the target: the keys that it takes are broken.",
  target: "Target N",
  start: "Start channel",
  channel: "Channel",
  brokenKeys: (keys: string) => `Broken: ${keys || "none"}`,
  goal: (channel: string) => `Target ${channel}`,
  key: (key: string, broken: boolean) => `Key ${key}${broken ? ", broken" : ""}`,
  brokenKey: (key: string) => `Key ${key} is broken.`,
  progress: (channel: string, count: string) => `On channel ${short(channel)} after ${presses(count)}.`,
  arrived: (count: string, excess: string) =>
    `There in ${presses(count)}: ${excess === "0" ? "the fewest possible!" : `${short(excess)} more than the best.`}`,
  hint: (key: string) => `Press ${key}.`,
  hold: (key: string, count: string) => `Press ${key} ×${short(count)}`,
  changeStart: "Change the start channel",
  playBest: "Play the best route",
  routes: "The routes, on a log scale",
  route: { direct: "Only + or -", below: "From below", above: "From above", exact: "Type N" },
  presses,
  type: "type",
  digits: (count: number) => counted(count, "digit"),
  nothingTyped: "start",
  broken: (key: string | null) => `✕ ${key} broken`,
  none: "none",
  needless: "not needed",
  untypeable: "cannot be typed",
  keys: "Keys",
  cost: "Digits + distance",
  halves: ["Best up to 500,000", "Best past it"],
  axes: "↑ presses   → channel   ● typeable (a sample)",
  loopWork: "Loop: channels tried",
  buildWork: "Building: channels tried",
  total: "Presses",
  steps,
};
