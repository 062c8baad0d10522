// The cases and the diagnosis, against faulty solutions: a fixed sample of them, a larger one in a soak,
// or all of them with FAULTS=all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { core } from "../faults/core.js";
import { slowLast } from "../faults/corners.js";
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

const sizeOf = (short, long, all) => (process.env.FAULTS === "all" ? all : rounds(short, long));
/** How many cases a named mistake must go on fitting, besides the corners. */
const POOL = sizeOf(30, 100, 300);
/** At least this many of the sample are told a mistake, or a checker that named none would pass. */
const LEAST_NAMED = { elevator: 2, remote: 1, digits: 2, clocks: 2 };

/** Few faults are a known mistake, so the sample gains the first that are named by hand. */
function sampleOf(puzzle, faults, size) {
  const named = [];
  for (const fault of faults)
    if (named.length < LEAST_NAMED[puzzle] && namedByHand(puzzle, fault).some(({ mistake }) => mistake))
      named.push(fault);
  return [...new Set([...faults.slice(0, size), ...named])];
}

for (const puzzle of PUZZLES) {
  const faults = shuffled(faultsOf(puzzle), ({ style, index }) => `${style.name} ${index}`);
  const opening = core.testCases(puzzle, 1, OPENING);

  test(`${puzzle}: the first ${OPENING} cases catch 95% of the faults, also in styles held out`, (context) => {
    for (const isHeldOut of [false, true]) {
      const sample = faults
        .filter((fault) => fault.isHeldOut === isHeldOut)
        .slice(0, sizeOf(20, 60, Infinity));
      const caught = caughtBy(opening, sample).length;
      const figure = `${caught} of ${sample.length}${isHeldOut ? " held out" : ""}`;
      context.diagnostic(figure);
      assert.ok(caught / sample.length >= 0.95, figure);
    }
  });

  test(`${puzzle}: the first ${OPENING} cases hold every trap and corner, with the slow ones last`, () => {
    const inputs = opening.map(({ input }) => input);
    for (const { input } of [...core.traps(puzzle), ...cornersOf(puzzle)])
      assert.ok(inputs.includes(input), input);
    assert.deepEqual(opening, slowLast(puzzle, opening));
  });

  test(`${puzzle}: no faulty solution is told a mistake that it does not make`, async (context) => {
    const light = cornersOf(puzzle).filter((each) => isCheap(puzzle, each));
    const pool = [...core.traps(puzzle), ...light, ...poolOf(puzzle).slice(0, POOL)];
    const sample = sampleOf(puzzle, faults, sizeOf(8, 40, Infinity));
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
    assert.ok(told >= LEAST_NAMED[puzzle], `only ${told} are told a mistake`);
  });
}
