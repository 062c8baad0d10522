import type { DigitsStep } from "../../wasm/types.js";
import { type ByKind, short } from "../../words/format.js";
import { spellInEnglish as spell } from "../shared/spelling-words.js";

const steps: ByKind<DigitsStep> = {
  plan: () => "The answer is either the nearest number below N or the nearest above it, so build both.",
  spell,
  compare: ({ below, above, tie }) =>
    tie
      ? `Both are ${short(below)} away. On a tie, the smaller number wins.`
      : `The one below is ${short(below)} away and the one above ${short(above)}. The closer wins.`,
  answer: ({ nearest }) =>
    nearest === null
      ? "Without tiles there is no number, so the answer is -1."
      : `The answer is ${short(nearest)}.`,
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
  away: (gap: string) => `${short(gap, 12)} away`,
  steps,
};
