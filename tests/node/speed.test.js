// How speed is judged, on programs that only say how long they would take.

import assert from "node:assert/strict";
import { checker, core, search } from "../faults/core.js";
import { checkFile } from "../support/command.js";
import { soakUnless, test } from "../support/node-test.js";
import { EXTENSIONS } from "../support/programs.js";

const CASES = 60;
const LIMIT_MS = 10_000;
const sizeOf = (input) => Number.parseInt(input, 10);

/** `msOf` and `baselineMsOf` take an input's size. Both programs give the right answer, unless `isWrong`. */
async function judge(puzzle, msOf, baselineMsOf, { workers = 1, mayRaiseLimit = true, isWrong } = {}) {
  const answers = new Map(core.testCases(puzzle, 1, CASES).map(({ input, answer }) => [input, answer]));
  const taking = (msOf, isWrong) => ({
    workers,
    async run(input, limitMs) {
      const ms = msOf(sizeOf(input));
      if (ms > limitMs) return { ending: "timeout", output: "", ms: limitMs };
      return { ending: "finished", output: isWrong?.(sizeOf(input)) ? "-7" : (answers.get(input) ?? ""), ms };
    },
  });
  let opened = 0;
  const open = async () => {
    opened++;
    return taking(baselineMsOf);
  };
  const { growsWithInput } = checker.ABOUT[puzzle].baseline;
  const report = await search({
    puzzle,
    program: taking(msOf, isWrong),
    baseline: baselineMsOf && { growsWithInput, mayRaiseLimit, open },
    seed: 1,
    cases: CASES,
    budgetMs: Infinity,
    limitMs: LIMIT_MS,
    signal: new AbortController().signal,
  });
  return { ...report, opened, verdict: checker.verdictOf(report) };
}

const always = (ms) => () => ms;
/** All first rows, where a side of 8 takes `ms`. */
const firstRows = (ms) => (side) => ms * 4 ** (side - 8);

test("the baseline solution is not run for a program that is always in time", async () => {
  const { verdict, opened } = await judge("digits", always(9000), always(1));
  assert.deepEqual([verdict, opened], ["agreed", 0]);
});

for (const workers of [1, 3]) {
  test(`on ${workers} workers and any device, the verdict follows the ratio to the baseline solution`, async () => {
    for (const baselineMs of [3000, 12_000, 48_000]) {
      const near = await judge("digits", always(8 * baselineMs), always(baselineMs), { workers });
      assert.deepEqual([near.verdict, near.agreed, near.opened], ["agreed", CASES, 1]);
      assert.equal(near.slowLikeBaseline.baseline.ms, baselineMs);
      const far = await judge("digits", always(12 * baselineMs), always(baselineMs), { workers });
      assert.deepEqual([far.verdict, far.tooSlow.limitMs], ["timeout", 10 * baselineMs]);
    }
  });

  test(`on ${workers} workers, an input is too large only where the baseline solution is slow on it too`, async () => {
    const near = await judge("clocks", firstRows(30_000), firstRows(20_000), { workers });
    assert.deepEqual([near.verdict, near.end, sizeOf(near.tooLarge.testCase.input)], ["agreed", "cases", 8]);
    for (const hopeless of [(side) => 4 ** (side * side) / 1000, firstRows(2_000_000)])
      assert.equal((await judge("clocks", hopeless, firstRows(20_000), { workers })).verdict, "timeout");
  });

  test(`on ${workers} workers, an endless loop on some inputs is found on a slow device`, async () => {
    const onLarge = await judge("digits", (n) => (n > 9876543210 ? Infinity : 1), always(40_000), {
      workers,
    });
    assert.equal(onLarge.verdict, "timeout");
    const besideTooLarge = (side) => (side === 5 ? Infinity : firstRows(30_000)(side));
    assert.equal((await judge("clocks", besideTooLarge, firstRows(20_000), { workers })).verdict, "timeout");
  });
}

test("a device too slow for the baseline solution gives no verdict", async () => {
  const { verdict, tooLarge } = await judge("digits", always(700_000), always(700_000));
  assert.deepEqual([verdict, tooLarge.baseline.isCutOff], ["error", true]);
});

test("a wrong answer counts though it comes late", async () => {
  const { verdict } = await judge("digits", always(20_000), always(20_000), { isWrong: (n) => n === 333 });
  assert.equal(verdict, "wrong");
});

test("the limit stands if the reader set it, or if there is no baseline solution", async () => {
  const chosen = await judge("digits", always(20_000), always(20_000), { mayRaiseLimit: false });
  const unknown = await judge("digits", always(20_000), undefined);
  for (const { verdict, tooSlow } of [chosen, unknown])
    assert.deepEqual([verdict, tooSlow.limitMs], ["timeout", LIMIT_MS]);
});

for (const [puzzle, { baseline }] of Object.entries(checker.ABOUT))
  for (const language of Object.keys(EXTENSIONS))
    soakUnless(language === "c")(`the baseline solution of ${puzzle} agrees in ${language}`, async () => {
      const { code } = checker.baselineProjectOf(baseline, language);
      const options = ["--json", "--cases", "4", "--budget", "900", "--timeout", "120"];
      const { verdict, stdout } = await checkFile(puzzle, `baseline.${EXTENSIONS[language]}`, code, options);
      assert.equal(verdict, "agreed", stdout);
    });
