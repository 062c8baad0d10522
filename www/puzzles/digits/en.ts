import type { Fork } from "../../wasm/types.js";
import { amount, short } from "../../words/format.js";
import { spellInEnglish as spell } from "../shared/spelling-words.js";

const tree: Record<Fork, (path: string) => string> = {
  root: () =>
    "Add one unused tile at a time, and every number that you can make appears in this tree. Walk it depth first, and remember the number nearest to N.",
  follows: (path) => `${short(path)} starts like N, so any next tile might lead to the answer. Try them all.`,
  strays: (path) =>
    `${short(path)} does not start like N, so only its length decides whether it ends up below N or above. Below, the largest tile left is best, and above, the smallest: try just those.`,
  reached: (path) => `${short(path)} is N or more. Another tile would only take it further: a dead end.`,
  zero: () => "0 is a number, but no longer one starts with it: a dead end.",
  spent: (path) => `${short(path)} uses every tile: a dead end.`,
};

const steps = {
  tree,
  plan: "Only two numbers can win: the nearest from below N, and the nearest from above. So skip the tree, and build just those.",
  spell,
  compare: (below: string, above: string) =>
    below === above
      ? `Both are ${short(below)} away. On a tie, the smaller number wins.`
      : `The one below is ${short(below)} away and the one above ${short(above)}. The closer wins.`,
  work: (searched: number, isCut: boolean, built: number) =>
    `Count the tiles placed: it takes ${isCut ? "at least " : ""}${amount(searched)} to walk the tree, and ${amount(built)} to build directly.`,
  answer: (nearest: string) =>
    nearest ? `The answer is ${short(nearest)}.` : "Without tiles there is no number, so the answer is -1.",
};

export type Words = typeof en;

export const en = {
  name: "Digit tiles",
  prompt: "Click tiles to build the number nearest to N.",
  answer: "Nearest number",
  impossible: "There are no tiles, so no number can be made.",
  target: "Target N",
  changeTiles: "Change the tiles",
  tileCount: (digit: number) => `Tiles of ${digit}`,
  tile: (digit: number, left: number) => `Place ${digit}, ${left} left`,
  placed: (digit: string, place: number) => `Take back ${digit} from place ${place}`,
  empty: "No tiles are placed yet.",
  leadingZero: "A number cannot start with 0.",
  gap: (number: string, gap: string) => `${short(number)} is ${short(gap)} away from N.`,
  best: "Nothing beats that!",
  behind: (excess: string) =>
    excess === "0" ? "That ties, but the smaller number wins." : `The best is ${short(excess)} closer.`,
  hint: (digit: number) => `Place ${digit} next.`,
  neighbours: "Nearest on each side",
  none: "none",
  away: (gap: string) => `${short(gap)} away`,
  branches: { o: "goes on", e: "dead end", s: "skipped", g: "no tile" },
  root: "Root",
  up: "↑ Up",
  backTo: (path: string) => `Back to ${short(path)}`,
  invitation: "Choose a tile to follow its branch.",
  searched: (isCut: boolean) => `Walking the tree: tiles placed${isCut ? ", at least" : ""}`,
  built: "Building directly: tiles placed",
  steps,
};
