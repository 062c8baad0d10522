// What a program's failures show, and nothing that they only suggest.

import { withCore } from "../wasm/instance.js";
import type { Clue, Kind, Mistake } from "../wasm/types.js";
import { withoutComments } from "./outline.js";
import type { Program, Trial } from "./program.js";

/** Each model is run on each trial, and the later ones that agree add little. */
const EARLY_TRIALS = 60;
const LATE_TRIALS = 120;

/** A fault in how the program meets the judge, and not in its method. */
export type Hint = "readsFile" | "neverCalled" | "printsNothing" | "printsMore";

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

/** Whether the code names `solution` only once, where it defines it. */
const leavesSolutionUncalled = (code: string) =>
  /\bsolution\s*\(/.test(code) && code.match(/\bsolution\b/g)?.length === 1;

/** What is printed before an answer is no part of the same number. */
export const ENDS_OTHER_TEXT = /[^\d.-]$/;

/** `agreed` counts the right outputs that differ from this one, which show that the input is read. */
export function hintFor(
  { verdict, got, detail = "", testCase }: Trial,
  agreed: number,
  { code = "", answersLast }: Pick<Program, "code" | "answersLast"> = {},
): Hint | undefined {
  const opensFile =
    /ENOENT|FileNotFound|NoSuchFile/.test(detail) ||
    OPENS_FILE.test(withoutComments(code.replace(CONDITIONAL, "")));
  if (agreed === 0 && opensFile) return "readsFile";
  if (verdict !== "wrong") return undefined;
  if (!got && agreed === 0)
    return !answersLast && leavesSolutionUncalled(withoutComments(code)) ? "neverCalled" : "printsNothing";
  // White space alone before the answer has a clue of its own.
  const text = got.trimStart();
  const before = text.endsWith(testCase.answer) ? text.slice(0, -testCase.answer.length) : "";
  const holdsNumberAndMore = /\d/.test(text) && /\s/.test(text);
  return ENDS_OTHER_TEXT.test(before) || holdsNumberAndMore ? "printsMore" : undefined;
}

/** What to say of a wrong answer that the reader ran into after a check, so that both tell the same story.
 * `others` are all the runs of the same program, and `found` is the check's counter-example. */
export function explainRun(
  trial: Trial,
  others: Trial[],
  found: Trial | undefined,
  program: Pick<Program, "code" | "answersLast">,
): { hint?: Hint; mistake?: Mistake; clue?: Clue } {
  const agreed = others.filter(({ verdict, got }) => verdict === "agreed" && got !== trial.got);
  const hint = hintFor(trial, agreed.length, program);
  if (hint) return { hint };
  const mistake = diagnose(trial.testCase.setup.puzzle, others).mistake ?? undefined;
  // On an input that was not chosen to show the mistake, the same number often has other readings.
  if (mistake && trial.testCase.input !== found?.testCase.input) return { mistake };
  const clue = clueFor(trial, others);
  return { mistake, clue: clue && { ...clue, patterns: [] } };
}
