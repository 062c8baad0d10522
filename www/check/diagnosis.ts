// What a program's failures show, and nothing that they only suggest.

import { withCore } from "../wasm/instance.js";
import type { Kind } from "../wasm/types.js";
import { withoutComments } from "./outline.js";
import type { Trial } from "./program.js";

/** Each model is run on each trial, and the later ones that agree add little. */
const EARLY_TRIALS = 60;
const LATE_TRIALS = 120;

/** A fault in how the program meets the judge, and not in its method. */
export type Hint = "readsFile" | "printsNothing" | "printsMore";

export function diagnose(puzzle: Kind, trials: Pick<Trial, "testCase" | "verdict" | "got">[]) {
  const observations = trials
    .filter(
      ({ verdict }, index) =>
        verdict !== "agreed" || index < EARLY_TRIALS || index >= trials.length - LATE_TRIALS,
    )
    .filter(({ verdict }) => verdict !== "timeout")
    .map(({ testCase, verdict, got }) => ({
      setup: testCase.setup,
      printed: verdict === "crash" ? null : got,
    }));
  return withCore((core) => core.diagnose(puzzle, observations));
}

export function hintFor(
  { verdict, got, detail = "", testCase }: Trial,
  agreed: number,
  code = "",
): Hint | undefined {
  // Under `#ifndef ONLINE_JUDGE`, or behind a test of the platform, the file is not read.
  const opensFile =
    /\.txt["'`]/.test(withoutComments(code)) && !/ONLINE_JUDGE|platform|exists|isfile|dev\/stdin/i.test(code);
  if (agreed === 0 && (opensFile || /(ENOENT|FileNotFound|NoSuchFile).*\.txt/.test(detail)))
    return "readsFile";
  if (verdict !== "wrong") return undefined;
  if (!got && agreed === 0) return "printsNothing";
  const before = got.endsWith(testCase.answer) ? got.slice(0, -testCase.answer.length) : "";
  return /[^\d.-]$/.test(before) ? "printsMore" : undefined;
}
