// Clues for faulty solutions and for any output, against brute force. FAULTS=all measures every fault.

import assert from "node:assert/strict";
import { test } from "node:test";
import { plainChaseOf } from "../faults/clues/clocks.js";
import { hasPattern, isSpecific, kindOf, verifyClue } from "../faults/clues/index.js";
import { checker, core } from "../faults/core.js";
import { faultsOf, isCheap, OPENING, PUZZLES, shuffled } from "../faults/index.js";
import { searchOn } from "../faults/verdicts.js";
import { rounds } from "../support/soak.js";
import { digits } from "../support/solutions.js";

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

/** The search's report on a program that prints `outputOf(input, answer)`, and its clue in words. */
async function storyOf(puzzle, outputOf) {
  const run = (input) => String(outputOf(input, core.judge(puzzle, input).trim()));
  const { report, runs } = await searchOn(puzzle, { run }, OPENING);
  const { found, clue } = report;
  if (!clue) return report;
  verifyClue(clue, { testCase: found.testCase, printed: found.got }, runs);
  verifyWords(clue);
  if (clue.step) openStep(found.testCase.setup, clue);
  return { ...report, text: checker.describeClue(clue, "en").join(" ") };
}

test("white space is wrong before the answer and fine after it, except from the clocks' main", async () => {
  for (const before of ["\n", " \r\n", " "]) {
    const story = await storyOf("digits", (_, answer) => before + answer);
    assert.match(story.text, /number is right, but a blank line or a space comes first/);
    assert.deepEqual([story.hint, story.mistake], [undefined, undefined]);
  }
  assert.equal((await storyOf("digits", (_, answer) => `${answer} \r\n\n`)).agreed, OPENING);
  assert.equal((await storyOf("clocks", (_, answer) => `\n${answer}\n`)).agreed, OPENING);
});

test("one output for every input is told as that, and nothing else", async () => {
  for (const puzzle of PUZZLES)
    assert.match((await storyOf(puzzle, () => 30)).text, /^The program prints 30 for every input/);
  const sometimes = await storyOf("digits", (_, answer) => (answer > 300 ? 30 : answer));
  assert.match(sometimes.text, /Each wrong output is 30/);
});

test("a chase that never turns the first row is recognised", async () => {
  const total = (input) => plainChaseOf(input.trim().split(/\s+/).map(Number)).reduce((a, b) => a + b);
  assert.match((await storyOf("clocks", total)).text, /the chase with the first row unturned/);
});

test("of routes that cost the same, the clue tells the one from a neighbour of N", () => {
  assert.match(say("remote", "1555 7 0 1 3 4 5 6 9", "671")[0], /typing 2222/);
  assert.match(say("remote", "9 3 7 8 9", "4")[0], /typing 6/);
});

test("a tie is blamed only on a program that gets ties wrong", async () => {
  const textOf = async (mistake) => (await storyOf("digits", (input) => digits(input, mistake))).text;
  assert.match(await textOf("keeps-length"), /^102 has as many digits as N, but 98/);
  assert.match(await textOf("tie-goes-up"), /On a tie, the smaller wins/);
});

test("the opening cases have a remote on which typing 0 wins although other keys work", () => {
  const zeroWins = core.testCases("remote", 1, OPENING).find(({ setup }) => setup.input === "1 2 1 2");
  assert.equal(zeroWins?.answer, "2");
});

test("the first number above the largest comes before any long one that a brute force has to search for", () => {
  const long = core.testCases("digits", 1, OPENING).filter(({ input }) => Number(input) >= 1e6);
  assert.equal(long[0].input, "9876543211\n");
});
