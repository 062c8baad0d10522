// The help that the reader has had with each puzzle. It belongs to the puzzle and not to a screen, so
// that no reload, Back or change of mode lets a win claim to be unaided.

import { writeQuery } from "../../frame/link.js";
import { cached } from "../../frame/memo.js";
import { stateOf } from "../../frame/state.js";
import type { Setup } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { recall, remember } from "../storage.js";

export interface Help {
  hints: number;
  /** The answer, or the explanation. */
  sawAnswer: boolean;
  /** Once it is won, starting again is a new try, which has had no help. */
  isWon: boolean;
}

export const NO_HELP: Help = { hints: 0, sawAnswer: false, isWon: false };
const MOST_PUZZLES = 200;

/** The records, for as long as storage refuses them. */
let unstored: string | undefined;
const keyOf = cached((setup: Setup) => short(writeQuery(stateOf(setup)), 200));

function readRecords(): Map<string, Help> {
  try {
    return new Map(JSON.parse(unstored ?? recall("help") ?? "[]"));
  } catch {
    return new Map();
  }
}

export const helpWith = (setup: Setup): Help => ({ ...NO_HELP, ...readRecords().get(keyOf(setup)) });

export function recordHelp(setup: Setup, change: Partial<Help>) {
  const [before, records] = [helpWith(setup), readRecords()];
  const help = { ...before, ...change };
  if (JSON.stringify(help) === JSON.stringify(before)) return;
  records.delete(keyOf(setup));
  const text = JSON.stringify([...records.set(keyOf(setup), help)].slice(-MOST_PUZZLES));
  unstored = remember("help", text) ? undefined : text;
}

/** Where storage is blocked, the entry in the browser's history is all that outlives a reload. */
export function restoreHelp(setup: Setup, earlier: Help) {
  const { hints, sawAnswer } = helpWith(setup);
  recordHelp(setup, { hints: Math.max(hints, earlier.hints), sawAnswer: sawAnswer || earlier.sawAnswer });
}
