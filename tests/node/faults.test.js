// The cases and the diagnosis, against faulty solutions: a fixed sample of them, or all in a soak.

import assert from "node:assert/strict";
import { test } from "node:test";
import { core } from "../faults/core.js";
import { costOf, HEAVY } from "../faults/corners.js";
import {
  caughtBy,
  cornersOf,
  faultsOf,
  isCheap,
  OPENING,
  PUZZLES,
  poolOf,
  shuffled,
} from "../faults/index.js";
import { namedByHand, namedBySearch, refutation } from "../faults/verdicts.js";
import { rounds } from "../support/soak.js";

/** How many cases a named mistake must go on fitting, besides the corners. */
const POOL = rounds(30, 300);

for (const puzzle of PUZZLES) {
  const faults = shuffled(faultsOf(puzzle), ({ style, index }) => `${style.name} ${index}`);
  const opening = core.testCases(puzzle, 1, OPENING);

  test(`${puzzle}: the first ${OPENING} cases catch 95% of the faults, also in styles held out`, (context) => {
    for (const isHeldOut of [false, true]) {
      const sample = faults.filter((fault) => fault.isHeldOut === isHeldOut).slice(0, rounds(20, Infinity));
      const caught = caughtBy(opening, sample).length;
      const figure = `${caught} of ${sample.length}${isHeldOut ? " held out" : ""}`;
      context.diagnostic(figure);
      assert.ok(caught / sample.length >= 0.95, figure);
    }
  });

  test(`${puzzle}: the first ${OPENING} cases hold every corner, and at most two heavy ones, last`, () => {
    const inputs = opening.map(({ input }) => input);
    for (const { input } of cornersOf(puzzle)) assert.ok(inputs.includes(input), input);
    for (const each of opening.slice(0, -2)) assert.ok(costOf(puzzle, each) < HEAVY, each.input);
  });

  test(`${puzzle}: no faulty solution is told a mistake that it does not make`, async (context) => {
    const light = cornersOf(puzzle).filter((each) => isCheap(puzzle, each));
    const pool = [...core.traps(puzzle), ...light, ...poolOf(puzzle).slice(0, POOL)];
    const sample = faults.slice(0, rounds(12, Infinity));
    const untrue = [];
    let told = 0;
    for (const fault of sample) {
      const verdicts = [...namedByHand(puzzle, fault), await namedBySearch(puzzle, fault, OPENING)];
      const named = verdicts.filter(({ mistake }) => mistake);
      if (named.length > 0) told++;
      for (const verdict of named) {
        const against = refutation(puzzle, fault, verdict, pool);
        if (against) untrue.push(`${fault.name} is told ${verdict.mistake}, but see ${against.setup.input}`);
      }
    }
    context.diagnostic(`${told} of ${sample.length} are told a mistake`);
    assert.deepEqual(untrue, []);
  });
}
