// Which levels are won. Where storage is blocked, that lasts until the page is closed.

import { KINDS } from "../../kinds.js";
import { type Level, PLAY } from "../../puzzles/play.js";
import type { Kind } from "../../wasm/types.js";
import { forget, recall, remember } from "../storage.js";

/** `par` is a win at par and without help. */
export type Grade = "par" | "won";

const unstored = new Map<string, Grade>();
/** A key for each level, so that two tabs never overwrite each other's wins. */
const keyOf = (kind: Kind, { name }: Level) => `won:${kind}:${name}`;

export function gradeOf(kind: Kind, level: Level): Grade | undefined {
  const grade = unstored.get(keyOf(kind, level)) ?? recall(keyOf(kind, level));
  return grade === "par" || grade === "won" ? grade : undefined;
}

export function recordWin(kind: Kind, level: Level, grade: Grade) {
  if (gradeOf(kind, level) === "par") return;
  if (!remember(keyOf(kind, level), grade)) unstored.set(keyOf(kind, level), grade);
}

export const levelsWon = (kind: Kind) => PLAY[kind].levels.filter((level) => gradeOf(kind, level));

export const firstUnwonLevel = (kind: Kind) =>
  PLAY[kind].levels.find((level) => !gradeOf(kind, level)) ?? PLAY[kind].levels[0];

/** Returns a function that restores the progress. */
export function clearProgress() {
  const wins = KINDS.flatMap((kind) =>
    levelsWon(kind).map((level) => [kind, level, gradeOf(kind, level) ?? "won"] as const),
  );
  for (const [kind, level] of wins) forget(keyOf(kind, level));
  unstored.clear();
  return () => {
    for (const win of wins) recordWin(...win);
  };
}
