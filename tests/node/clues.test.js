// Clues for faulty solutions and for any output, against brute force. FAULTS=all measures every fault.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hasPattern, isSpecific, kindOf, verifyClue } from "../faults/clues/index.js";
import { checker, core } from "../faults/core.js";
import { faultsOf, isCheap, OPENING, PUZZLES, shuffled } from "../faults/index.js";
import { searchOn } from "../faults/verdicts.js";
import { rounds } from "../support/soak.js";

const SAMPLE = process.env.FAULTS === "all" ? Infinity : rounds(6, 40);

const clueOf = ({ setup }, printed, others = []) => core.clue({ setup, printed }, others);
const say = (puzzle, input, printed) =>
  checker.describeClue(clueOf({ setup: { puzzle, input } }, printed), "en");

function openStep(setup, { about, answer, step }) {
  const explain = { elevator: core.explainElevator, remote: core.explainRemote, digits: core.explainDigits };
  const plan = about.kind === "clocks" && {
    status: "minimal",
    cells: Uint8Array.from(about.fact.best.turns),
    total: answer,
    lowerBound: answer,
    solutions: "1",
  };
  const { names, index } = plan
    ? core.explainClocks(setup, plan, step)
    : explain[about.kind](setup, null, step);
  assert.equal(names[index], step);
}

function verifyWords(clue) {
  for (const language of ["en", "ko"])
    for (const sentence of checker.describeClue(clue, language)) {
      assert.doesNotMatch(sentence, /undefined|null|NaN|\[object/);
      assert.equal(/[가-힣]/.test(sentence), language === "ko", sentence);
    }
}

for (const puzzle of PUZZLES) {
  test(`${puzzle}: every clue that a faulty solution gets is true`, async (context) => {
    const faults = shuffled(faultsOf(puzzle), ({ style, index }) => `${style.name} ${index}`);
    for (const isHeldOut of [false, true]) {
      const clues = [];
      for (const fault of faults.filter((each) => each.isHeldOut === isHeldOut).slice(0, SAMPLE)) {
        const { report, runs } = await searchOn(puzzle, fault, OPENING);
        const { found, clue } = report;
        assert.equal(Boolean(clue), found?.verdict === "wrong", fault.name);
        if (!clue) continue;
        const shown = { testCase: found.testCase, printed: found.got };
        assert.doesNotThrow(() => verifyClue(clue, shown, runs), fault.name);
        verifyWords(clue);
        clues.push(clue);
      }
      assert.ok(clues.length > 0);
      const kinds = {};
      for (const clue of clues) kinds[kindOf(clue)] = (kinds[kindOf(clue)] ?? 0) + 1;
      const useful = clues.filter((clue) => isSpecific(clue) || hasPattern(clue));
      context.diagnostic(
        `${isHeldOut ? "held out" : "others"}: ${clues.length} wrong answers, ${clues.filter(isSpecific).length} specific, ${useful.length} specific or with a pattern; ${JSON.stringify(kinds)}`,
      );
    }
  });

  test(`${puzzle}: any output gets a true clue, at a step that the explanation has`, () => {
    const cases = core.testCases(puzzle, 3, rounds(60, 400)).filter((each) => isCheap(puzzle, each));
    for (const testCase of cases) {
      const { answer, setup } = testCase;
      const near = [-4, -2, -1, 1, 2, 4, 9].map((by) => String(Number(answer) + by));
      const odd = [
        "",
        "0",
        "1",
        "999999999999999",
        "9".repeat(400),
        "-0",
        "1e3",
        "NaN",
        "１",
        "1 2",
        "007",
        ".",
      ];
      for (const printed of [...near, ...odd, `${answer}.0`, `+${answer}`, `0${answer}`]) {
        const clue = clueOf(testCase, printed);
        assert.equal(clue === undefined, printed === answer);
        if (!clue) continue;
        assert.doesNotThrow(() => verifyClue(clue, { testCase, printed }), `${printed} on ${setup.input}`);
        assert.deepEqual(clue.patterns, []);
        verifyWords(clue);
        if (clue.step) assert.doesNotThrow(() => openStep(setup, clue), `${clue.step} on ${setup.input}`);
      }
    }
  });
}

test("a clue says what the number is", () => {
  assert.match(say("digits", "2100", "2099")[0], /2099 needs 2 tiles of the digit 9/);
  assert.match(say("digits", "2100", "2103")[0], /nearest number above 2100 .* 2098, on the other side/);
  assert.match(say("remote", "5457 3 6 7 8", "4")[0], /typing 5457, but 7 is broken/);
  assert.match(say("remote", "888 3 7 8 9", "225").join(" "), /typing 666 .* The best is typing 1000 .*116/);
  assert.match(say("elevator", "9 1 2 8", "6").join(" "), /1 too many.*Another change gives the same/);
  assert.match(say("clocks", "0130/1200/3022/0200", "16")[0], /16 is the cost of another solution/);
});

test("a crash, and an input that no judge gives, get no clue", () => {
  assert.equal(clueOf(core.samples("digits")[0], null), undefined);
  assert.equal(clueOf({ setup: { puzzle: "digits", input: "9".repeat(30) } }, "1"), undefined);
});

test("a pattern needs five different failures, and goes with one exception", () => {
  const cases = core.traps("remote");
  const runs = cases.map(({ setup, answer }) => ({ setup, printed: String(Number(answer) + 1) }));
  const patternsOn = (others) =>
    clueOf(cases[0], runs[0].printed, others).patterns.map(({ shared }) => shared);
  assert.deepEqual(patternsOn(runs), [{ kind: "offset", by: 1 }]);
  assert.deepEqual(patternsOn([...runs.slice(0, 4), ...runs.slice(0, 4)]), []);
  assert.deepEqual(patternsOn([...runs.slice(0, -1), { ...runs.at(-1), printed: "3" }]), []);
});
