// Whether a clue is true, by brute force that shares nothing with the core, and how much it tells.

import assert from "node:assert/strict";
import * as clocks from "./clocks.js";
import * as digits from "./digits.js";
import * as elevator from "./elevator.js";
import * as remote from "./remote.js";

const BRUTE_FORCE = { elevator, remote, digits, clocks };

const TEXTS = {
  empty: (text) => text === "",
  spaceFirst: (text, answer) => /^\s/.test(text) && text.trim() === String(answer),
  respelt: (text, answer) => Number(text) === answer,
  leadingZero: (text) => /^0\d+$/.test(text),
  negative: (text) => Number(text) < 0,
  huge: (text) => /^\d{16,}$/.test(text),
  severalWords: (text) => /\S\s+\S/.test(text),
  notDigits: (text) => /\D/.test(text),
};

const runOf = ({ testCase, printed }) => ({
  input: testCase.input.trim().split(/\s+/).map(Number),
  answer: Number(testCase.answer),
  printed,
});

/** `shown` is the run that the clue is about, and one of `all`. Each has a `testCase`, and what was `printed`. */
export function verifyClue({ about, answer, patterns }, shown, all = [shown]) {
  const { verify, has } = BRUTE_FORCE[shown.testCase.setup.puzzle];
  const [run, runs] = [runOf(shown), all.map(runOf)];
  assert.equal(answer, run.answer);
  if (about.kind === "text") assert.ok(TEXTS[about.fault](run.printed, answer));
  else if (about.kind === "constant")
    assert.deepEqual(
      runs.map(({ printed }) => printed),
      Array(about.tried).fill(String(about.got)),
    );
  else {
    assert.equal(String(about.got), run.printed);
    verify(run.input, about.got, answer, about.fact, runs);
  }
  const failures = runs.filter((each) => each.printed !== String(each.answer));
  for (const { tried, failed, shared } of patterns) {
    assert.deepEqual([tried, failed], [runs.length, failures.length]);
    assert.ok(failed >= 5);
    for (const each of failures) {
      const by = Number.parseInt(each.printed, 10) - each.answer;
      const holds = {
        offset: by === shared.by,
        output: each.printed === String(shared.got),
        tooHigh: by > 0,
        tooLow: by < 0,
        feature: shared.feature && has(each.input, each.answer, shared.feature),
      };
      assert.ok(holds[shared.kind], `${JSON.stringify(shared)} on ${each.input}`);
    }
  }
}

export const kindOf = ({ about }) => about.fault ?? about.fact?.is.kind ?? about.kind;

/** These say little more than that the output is wrong, and would be said of nearly any number. */
const VAGUE = ["edge", "unmatched", "farther", "notDigits"];

export const isSpecific = (clue) => !VAGUE.includes(kindOf(clue));
export const hasPattern = ({ patterns }) => patterns.some(({ shared }) => !shared.kind.startsWith("too"));
