// The search, on programs that run in this process.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { checker, core, search } from "../faults/core.js";
import { digits, MISTAKES, SOLUTIONS } from "../support/solutions.js";

const WORKERS = [1, 2, 3, 8];
const { signal } = new AbortController();
const TIMEOUT = Symbol("timeout");

/** Of the runs that go on at once, the later ones end first. */
function programOf(answer, workers = 1) {
  let running = 0;
  async function run(input) {
    for (let turns = workers - running++; turns > 0; turns--) await setImmediate();
    running--;
    try {
      const output = answer(input);
      return { ending: output === TIMEOUT ? "timeout" : "finished", output: String(output), ms: 0 };
    } catch (error) {
      if (error instanceof TypeError) return { ending: "crash", output: "", ms: 0 };
      throw error;
    }
  }
  return { workers, run };
}

const searchIn = (puzzle, answer, { workers, cases = 60 } = {}) =>
  search({
    puzzle,
    program: programOf(answer, workers),
    seed: 1,
    cases,
    budgetMs: Infinity,
    limitMs: 1000,
    signal,
  });

for (const [puzzle, mistakes] of Object.entries(MISTAKES))
  for (const mistake of mistakes)
    test(`${puzzle}: ${mistake} is named, on the same small input for any number of workers`, async () => {
      const answer = (input) => SOLUTIONS[puzzle](input, mistake);
      const report = await searchIn(puzzle, answer);
      const { testCase, got } = report.found;
      assert.equal(report.mistake, mistake);
      assert.equal(String(SOLUTIONS[puzzle](testCase.input)), testCase.answer);
      assert.notEqual(got, testCase.answer);
      assert.ok(testCase.input.length <= 34, testCase.input);
      assert.deepEqual(await searchIn(puzzle, answer, { workers: 3 }), report);
    });

test("a fault that no trap names is shrunk, with the same report for any number of workers", async () => {
  const answer = (input) => digits(input) + (digits(input) > 40_000);
  const report = await searchIn("digits", answer);
  assert.equal(report.found.testCase.input.trim().length, 5);
  assert.equal(report.mistake, undefined);
  for (const workers of WORKERS) assert.deepEqual(await searchIn("digits", answer, { workers }), report);
});

test("of several failing cases the first counts, whether they are run or remembered", async () => {
  const cases = core.testCases("digits", 1, 3);
  for (const workers of WORKERS) {
    const trials = new checker.Trials(
      programOf(() => -1, workers),
      1000,
      signal,
    );
    const firstFailure = async () => (await trials.firstOf(cases, () => true, Infinity)).testCase;
    assert.deepEqual(await firstFailure(), cases[0], `run on ${workers}`);
    assert.equal(trials.all.length, 1);
    await trials.firstOf(cases, () => false, Infinity);
    assert.deepEqual(await firstFailure(), cases[0], `remembered on ${workers}`);
  }
});

test("a case that cannot be run counts only if no earlier one fails", async () => {
  const [first] = core.testCases("digits", 1, 1);
  const refusedAfter = (output) => (input) => {
    if (input !== first.input) throw new Error("refused");
    return output;
  };
  for (const workers of WORKERS) {
    assert.equal((await searchIn("digits", refusedAfter(""), { workers })).hint, "printsNothing");
    await assert.rejects(searchIn("digits", refusedAfter(first.answer), { workers }), /refused/);
  }
});

test("slow is not wrong: a time-out is retried, and smaller cases go on", async () => {
  const slowWhen = (isSlow, mistake) =>
    searchIn("digits", (input) => (isSlow(Number(input)) ? TIMEOUT : digits(input, mistake)));
  let tries = 0;
  const once = await slowWhen((n) => n === 333 && tries++ === 0);
  assert.deepEqual([once.agreed, once.tooSlow, tries], [60, undefined, 2]);

  const slow = await slowWhen((n) => n >= 5e9);
  assert.deepEqual([slow.found, slow.mistake], [undefined, undefined]);
  assert.ok(Number(slow.tooSlow.testCase.input) >= 5e9 && slow.agreed > 5);

  const { found, tooSlow } = await slowWhen((n) => n === 333, "tie-goes-up");
  assert.deepEqual([found.testCase.input, tooSlow.testCase.input], ["11\n", "333\n"]);
});
