// The help that the reader has had with each puzzle. It is only ever added to, so that no reload, Back, other
// tab or other mode lets a win claim to be unaided. A level's record lasts until Clear progress.

import { writeQuery } from "../../frame/link.js";
import { cached } from "../../frame/memo.js";
import { stateOf } from "../../frame/state.js";
import { levelOf } from "../../puzzles/play.js";
import type { Help, Setup } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { recallOrKept, rememberOrKeep } from "../storage.js";

export const HELP_KEY = "help";
/** Besides those of the levels, which are always kept. */
const MAX_RECORDS = 200;

/** `isWon` keeps an endless puzzle from being counted twice. */
type HelpRecord = Partial<Help> & { isWon?: boolean; isLevel?: boolean };

const keyOf = cached((setup: Setup) => short(writeQuery(stateOf(setup)), 200));

function readRecords(): Map<string, HelpRecord> {
  try {
    return new Map(JSON.parse(recallOrKept(HELP_KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

/** Adds to a puzzle's record, and returns the record. */
export function addHelp(setup: Setup, more: HelpRecord) {
  const records = readRecords();
  const known = records.get(keyOf(setup)) ?? {};
  const record = {
    hints: Math.max(Number(known.hints) || 0, more.hints ?? 0),
    sawAnswer: Boolean(known.sawAnswer || more.sawAnswer),
    guessedWrong: Boolean(known.guessedWrong || more.guessedWrong),
    isWon: Boolean(known.isWon || more.isWon),
    isLevel: Boolean(levelOf(setup)),
  };
  if (JSON.stringify(record) === JSON.stringify(known)) return record;
  records.delete(keyOf(setup));
  const all = [...records.set(keyOf(setup), record)];
  const kept = all.filter(([, each], index) => each?.isLevel || index >= all.length - MAX_RECORDS);
  rememberOrKeep(HELP_KEY, JSON.stringify(kept));
  return record;
}
