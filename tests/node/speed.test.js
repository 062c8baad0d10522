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
async function judge(puzzle, msOf, baselineMsOf, { workers = 1, isWrong, ...options } = {}) {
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
  const report = await search({
    puzzle,
    program: taking(msOf, isWrong),
    openBaseline: baselineMsOf && open,
    seed: 1,
    cases: CASES,
    budgetMs: Infinity,
    limitMs: LIMIT_MS,
    signal: new AbortController().signal,
    ...options,
  });
  return { ...report, opened };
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

  test(`on ${workers} workers, the largest input is waited for, and never excused`, async () => {
    const near = await judge("clocks", firstRows(30_000), firstRows(20_000), { workers });
    assert.deepEqual([near.verdict, near.agreed, sizeOf(near.slowest.testCase.input)], ["agreed", CASES, 8]);
    const endless = await judge("elevator", (n) => (n >= 100_000 ? Infinity : 1), always(20_000), {
      workers,
    });
    assert.equal(endless.verdict, "timeout");
    assert.ok(sizeOf(endless.tooSlow.testCase.input) >= 100_000);
    for (const hopeless of [(side) => 4 ** (side * side) / 1000, firstRows(2_000_000)])
      assert.equal((await judge("clocks", hopeless, firstRows(20_000), { workers })).verdict, "timeout");
  });

  test(`on ${workers} workers, an endless loop on some inputs is found on a slow device`, async () => {
    const onLarge = await judge("digits", (n) => (n > 9876543210 ? Infinity : 1), always(40_000), {
      workers,
    });
    assert.equal(onLarge.verdict, "timeout");
    const besideSlow = (side) => (side === 5 ? Infinity : firstRows(30_000)(side));
    assert.equal((await judge("clocks", besideSlow, firstRows(20_000), { workers })).verdict, "timeout");
  });
}

test("a device too slow for the baseline solution gives no verdict", async () => {
  const { verdict, doubtful } = await judge("digits", always(700_000), always(700_000));
  assert.deepEqual([verdict, doubtful.baseline.isCutOff], ["inconclusive", true]);
});

test("a wrong answer counts though it comes late", async () => {
  const { verdict } = await judge("digits", always(20_000), always(20_000), { isWrong: (n) => n === 333 });
  assert.equal(verdict, "wrong");
});

test("the limit stands if there is no baseline solution", async () => {
  const { verdict, tooSlow } = await judge("digits", always(20_000), undefined);
  assert.deepEqual([verdict, tooSlow.limitMs], ["timeout", LIMIT_MS]);
});

test("the opening cases outlast the default budget, but not one that the user set", async () => {
  const byDefault = await judge("digits", always(1), undefined, { budgetMs: 0 });
  assert.deepEqual([byDefault.verdict, byDefault.agreed, byDefault.end], ["agreed", 40, "budget"]);
  const chosen = await judge("digits", always(1), undefined, { budgetMs: 0, isBudgetChosen: true });
  assert.deepEqual([chosen.verdict, chosen.agreed, chosen.end], ["inconclusive", 0, "budget"]);
});

test("Stop gives a pass only after the opening cases, and a stopped search can continue", async () => {
  const stoppedAfter = (count) => {
    const stop = new AbortController();
    const onProgress = ({ agreed }) => agreed === count && stop.abort();
    return judge("digits", always(1), undefined, { signal: stop.signal, onProgress });
  };
  assert.equal((await stoppedAfter(40)).verdict, "agreed");
  const early = await stoppedAfter(39);
  assert.deepEqual([early.verdict, early.opening], ["inconclusive", { agreed: 39, total: 40 }]);

  let runs = 0;
  const continued = await judge("digits", () => ++runs, undefined, { known: early.agreeing });
  assert.deepEqual([continued.verdict, continued.agreed, runs], ["agreed", CASES, CASES - 39]);
});

test("Stop during a second try gives no pass, even after the opening cases", async () => {
  const size = sizeOf(core.testCases("digits", 1, CASES)[50].input);
  const stop = new AbortController();
  const { verdict, opening, doubtful } = await judge(
    "digits",
    (n) => (n === size ? Infinity : 1),
    always(1),
    {
      signal: stop.signal,
      onProgress: ({ isComparing }) => isComparing && stop.abort(),
    },
  );
  assert.deepEqual([verdict, opening.agreed, sizeOf(doubtful.testCase.input)], ["inconclusive", 40, size]);
});

test("every earlier counter-example runs again, with as much time as any other case", async () => {
  const earlier = core.testCases("digits", 1, 3);
  let retried;
  const { verdict } = await judge("digits", always(20_000), always(20_000), {
    earlier,
    isWrong: (n) => n === sizeOf(earlier[1].input),
    onRetried: (trials) => {
      retried = trials.map((trial) => trial.verdict);
    },
  });
  assert.deepEqual([verdict, retried], ["wrong", ["agreed", "wrong", "agreed"]]);
});

test("time and memory get a warning by the original limits", () => {
  const { elevator, remote, digits } = checker.ABOUT;
  const time = (ms, about, writtenIn) =>
    checker.timeNoteOf({ slowest: { ms } }, about.judge, writtenIn, "en");
  assert.match(time(3000, elevator, "cpp").text, /limit is 1 s.*may be too slow for the judge/);
  assert.match(time(3000, elevator, "python").text, /unless its language gets enough extra time/);
  assert.ok(!time(1500, remote, "cpp").isWarning && !time(9000, digits, "cpp").isWarning);
  const isMuch = (megabytes, about) =>
    checker.memoryNoteOf({ mostMemory: { memoryBytes: megabytes * 1e6 } }, about.judge, "en").isWarning;
  assert.deepEqual([isMuch(122, remote), isMuch(300, remote), isMuch(300, elevator)], [false, true, false]);
});

for (const [puzzle, { baseline }] of Object.entries(checker.ABOUT))
  for (const language of Object.keys(EXTENSIONS))
    soakUnless(language === "c")(`the baseline solution of ${puzzle} agrees in ${language}`, async () => {
      const { code } = checker.baselineProjectOf(baseline, language);
      const options = ["--json", "--cases", "4", "--budget", "900", "--timeout", "120"];
      const { verdict, stdout } = await checkFile(puzzle, `baseline.${EXTENSIONS[language]}`, code, options);
      assert.equal(verdict, "agreed", stdout);
    });
