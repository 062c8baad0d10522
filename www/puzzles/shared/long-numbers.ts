// Drawings shorten a number only when sentences do, and then keep the digits that matter.

import { short } from "../../words/format.js";

/** The most digits that a sentence prints in full. */
export const MAX_FULL_DIGITS = 22;

/** Where `number` first differs from `target`; 0 if their lengths differ. */
export const firstDifference = (number: string, target: string) =>
  number.length === target.length
    ? Math.max(
        0,
        [...number].findIndex((digit, place) => digit !== target[place]),
      )
    : 0;

/** Like `short`, but keeps the digits around `place`: `1234…7776999…9999`. */
export function abbreviateAround(number: string, place: number) {
  if (number.length <= MAX_FULL_DIGITS || place < 9 || place >= number.length - 8) return short(number);
  return `${number.slice(0, 4)}…${number.slice(place - 3, place + 4)}…${number.slice(-4)}`;
}

/** Shortens `number`, keeping the digits where it first differs from `target`. */
export const abbreviate = (number: string, target: string) =>
  abbreviateAround(number, firstDifference(number, target));

/** The size, up to `largest`, at which `text` fits `room`. A bold digit is at most 0.7 em wide. */
export const fontToFit = (text: string, room: number, largest: number) =>
  Math.min(largest, room / (0.7 * text.length));
