// A number is whole wherever a sentence has it whole. A longer one keeps the digits that matter.

import { short } from "../../words/format.js";

/** The most digits that a sentence has whole. */
export const WHOLE = 22;

/** Where `number` first differs from `target`; 0 if their lengths differ. */
export const departure = (number: string, target: string) =>
  number.length === target.length
    ? Math.max(
        0,
        [...number].findIndex((digit, place) => digit !== target[place]),
      )
    : 0;

/** Like `short`, but the digits round `place` stay: `1234…7776999…9999`. */
export function around(number: string, place: number) {
  if (number.length <= WHOLE || place < 9 || place >= number.length - 8) return short(number);
  return `${number.slice(0, 4)}…${number.slice(place - 3, place + 4)}…${number.slice(-4)}`;
}

/** `number`, with the digits at which it leaves `target`. */
export const beside = (number: string, target: string) => around(number, departure(number, target));

/** The size, up to `largest`, at which `text` fits `room`. A bold digit is at most 0.7 em wide. */
export const fontToFit = (text: string, room: number, largest: number) =>
  Math.min(largest, room / (0.7 * text.length));
