// The number being built, which Learn shows on both the remote and the tiles.

import type { SpellProgress, SpellQuestion } from "../../wasm/types.js";
import { firstDifference } from "./long-numbers.js";

/** A number that may be only partly built. */
export interface Candidate {
  digits: string;
  /** How many digits it will have. Numbers are aligned on their last digit. */
  length: number;
  /** The positions to highlight and keep in view; `to` is exclusive. */
  lit?: [from: number, to: number];
  /** The position to keep in view. It defaults to the first highlighted one. */
  focus?: number;
}

export const complete = (digits: string, target: string): Candidate => ({
  digits,
  length: digits.length,
  focus: firstDifference(digits, target),
});

export function candidateOfStep({ step: { action, digits, place }, target }: SpellProgress): Candidate {
  if (action === "otherLength") return { digits, length: digits.length, lit: [0, digits.length] };
  const { length } = target;
  if (action === "copy") return { digits, length, lit: [0, digits.length], focus: digits.length };
  return { digits, length, lit: [place, action === "backUp" ? place + 1 : digits.length] };
}

/** What the reader has typed. Once it is judged, it is lined up with the target by its last digit. */
export function candidateOfQuestion({ target, typed, outcome }: SpellQuestion): Candidate {
  const length = Math.max(typed.length, target.length);
  if (outcome === "unavailable")
    return { digits: typed.slice(0, -1), length, lit: [typed.length - 1, typed.length] };
  if (outcome) return { digits: typed, length: typed.length, lit: [0, typed.length] };
  return { digits: typed, length, lit: [typed.length, typed.length + 1] };
}
