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

export type Evidence = Pick<Trial, "testCase" | "verdict" | "got">;

const observationOf = ({ testCase, verdict, got }: Evidence) => ({
  setup: testCase.setup,
  printed: verdict === "crash" ? null : got,
});

const observationsOf = (trials: Evidence[]) =>
  trials.filter(({ verdict }) => verdict !== "timeout").map(observationOf);

/** What is true of a wrong answer, and of all the same program's `others`. */
export const clueFor = (trial: Evidence, others: Evidence[] = []) =>
  trial.verdict === "wrong"
    ? withCore((core) => core.clue(observationOf(trial), observationsOf(others)))
    : undefined;

export function diagnose(puzzle: Kind, trials: Evidence[]) {
  const weighed = trials.filter(
    ({ verdict }, index) =>
      verdict !== "agreed" || index < EARLY_TRIALS || index >= trials.length - LATE_TRIALS,
  );
  return withCore((core) => core.diagnose(puzzle, observationsOf(weighed)));
}

/** C and C++ go on in silence when a file is missing, so only their source shows it. */
const OPENS_FILE = /\b(f(re)?open\s*\(\s*"(?!\/dev\/)[^"]+"\s*,\s*"r|ifstream\s+\w+\s*[({]\s*"(?!\/dev\/))/;
/** Such as `#ifndef ONLINE_JUDGE` or `#ifdef LOCAL`. */
const CONDITIONAL = /^[ \t]*#[ \t]*if[\s\S]*?^[ \t]*#[ \t]*endif/gm;

/** What is printed before an answer is no part of the same number. */
export const ENDS_OTHER_TEXT = /[^\d.-]$/;

/** `agreed` counts the right outputs that differ from this one, which show that the input is read. */
export function hintFor(
  { verdict, got, detail = "", testCase }: Trial,
  agreed: number,
  code = "",
): Hint | undefined {
  const opensFile =
    /ENOENT|FileNotFound|NoSuchFile/.test(detail) ||
    OPENS_FILE.test(withoutComments(code.replace(CONDITIONAL, "")));
  if (agreed === 0 && opensFile) return "readsFile";
  if (verdict !== "wrong") return undefined;
  if (!got && agreed === 0) return "printsNothing";
  const before = got.endsWith(testCase.answer) ? got.slice(0, -testCase.answer.length) : "";
  const holdsNumberAndMore = /\d/.test(got) && /\s/.test(got);
  return ENDS_OTHER_TEXT.test(before) || holdsNumberAndMore ? "printsMore" : undefined;
}
