// Which levels and days are won, and how many endless puzzles.

import { KINDS } from "../../kinds.js";
import { type Level, PLAY } from "../../puzzles/play.js";
import type { Difficulty, Kind } from "../../wasm/types.js";
import { forget, keysWith, recallOrKept, rememberOrKeep } from "../storage.js";

/** `par` is a win at par and without help. */
export type Grade = "par" | "won";

/** A key for each level, so that two tabs never overwrite each other's wins. A day's puzzle has its date as its name. */
const keyOf = (kind: Kind, name: string) => `won:${kind}:${name}`;

export function gradeOf(kind: Kind, name: string): Grade | undefined {
  const grade = recallOrKept(keyOf(kind, name));
  return grade === "par" || grade === "won" ? grade : undefined;
}

export function recordWin(kind: Kind, name: string, grade: Grade) {
  if (gradeOf(kind, name) !== "par") rememberOrKeep(keyOf(kind, name), grade);
}

export const levelsWon = (kind: Kind) => PLAY[kind].levels.filter(({ name }) => gradeOf(kind, name));

export const firstUnwonLevel = (kind: Kind): Level =>
  PLAY[kind].levels.find(({ name }) => !gradeOf(kind, name)) ?? PLAY[kind].levels[0];

export const endlessWins = (kind: Kind, difficulty: Difficulty) =>
  Number(recallOrKept(keyOf(kind, `endless-${difficulty}`))) || 0;

export const recordEndlessWin = (kind: Kind, difficulty: Difficulty) =>
  rememberOrKeep(keyOf(kind, `endless-${difficulty}`), String(endlessWins(kind, difficulty) + 1));

/** The reader's local date, as in `2026-12-31`. */
export function dateOf(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo))
    .toISOString()
    .slice(0, 10);
}

/** The days in a row with a win, up to today, or up to yesterday while today has none. */
export function streak() {
  const hasWin = (daysAgo: number) => KINDS.some((kind) => gradeOf(kind, dateOf(daysAgo)));
  const first = hasWin(0) ? 0 : 1;
  let days = 0;
  while (hasWin(first + days)) days++;
  return days;
}

export const hasProgress = () => keysWith("won:").length > 0;

/** Forgets the wins, and the `others` keys too. Returns a function that restores them. */
export function clearProgress(...others: string[]) {
  const entries = [...keysWith("won:"), ...others].map((key) => [key, recallOrKept(key)] as const);
  for (const [key] of entries) forget(key);
  return () => {
    for (const [key, value] of entries) if (value) rememberOrKeep(key, value);
  };
}
