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
  /** Whether the reader has seen the answer or the explanation. */
  sawAnswer: boolean;
  /** After a win, a restart is a new attempt, and clears the help. */
  isWon: boolean;
}

export const NO_HELP: Help = { hints: 0, sawAnswer: false, isWon: false };
const MAX_RECORDS = 200;

/** Holds the records in memory while storage is unavailable. */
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
  const text = JSON.stringify([...records.set(keyOf(setup), help)].slice(-MAX_RECORDS));
  unstored = remember("help", text) ? undefined : text;
}

/** Where storage is blocked, the entry in the browser's history is all that outlives a reload. */
export function restoreHelp(setup: Setup, earlier: Help) {
  const { hints, sawAnswer } = helpWith(setup);
  recordHelp(setup, { hints: Math.max(hints, earlier.hints), sawAnswer: sawAnswer || earlier.sawAnswer });
}
