import type { RemoteStep, RouteView } from "../../wasm/types.js";
import { type ByKind, type Count, counted, short } from "../../words/format.js";
import { spellInEnglish as spell } from "../shared/spelling-words.js";

const presses = (count: Count) => counted(count, "press", "presses");

function routeSum({ kind, from, typing, key, steps, presses: total }: RouteView) {
  const stepping = key ? `press ${key} ${counted(steps, "time")}` : "you are there";
  const route =
    kind === "direct"
      ? `Type nothing: from ${short(from)}, ${stepping}`
      : `Type ${short(from)}, then ${stepping}`;
  if (total === null) return `${route}. But ${key} is broken, so this route fails.`;
  return `${route}: ${typing && key ? `${typing} + ${short(steps)} = ` : ""}${presses(total)}.`;
}

const steps: ByKind<RemoteStep> = {
  plan: () =>
    "Typing wipes out all earlier presses. So only three routes matter: type nothing, type the nearest channel below N, or the nearest above.",
  route: ({ route }) => routeSum(route),
  spell,
  nines: ({ nines, instead }) =>
    `${short(nines)} and one + take as long as typing ${short(instead)}, and on a tie the smaller channel wins.`,
  answer: ({ best }) =>
    best ? `The smallest sum wins. ${routeSum(best)}` : "No route works, so the answer is -1.",
};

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
  brokenKey: (key: string) => `Key ${key} is broken. Switch to Edit to mend it.`,
  progress: (channel: string, count: string) => `On channel ${short(channel)} after ${presses(count)}.`,
  arrived: (count: string, excess: string) =>
    `There in ${presses(count)}: ${excess === "0" ? "the fewest possible!" : `${short(excess)} more than the best.`}`,
  hint: (key: string) => `Press ${key}.`,
  hold: (key: string, count: string) => `Press ${key} ×${short(count, 12)}`,
  playBest: "Play the best route",
  routes: "The three routes, on a log scale",
  route: { direct: "Only + or -", below: "From below", above: "From above" },
  steps,
};
