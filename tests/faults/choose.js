// `node tests/faults/choose.js [--survey] [PUZZLE]...`: chooses the cases that follow the samples,
// writes them to the core's chosen.txt, and prints what they catch. `--survey` first finds the faults anew.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root } from "../../scripts/project.js";
import { core } from "./core.js";
import { costOf, HEAVY, slowLast } from "./corners.js";
import {
  caughtBy,
  cornersOf,
  fails,
  faultsOf,
  OPENING,
  PUZZLES,
  poolFor,
  poolOf,
  recordOf,
  survey,
} from "./index.js";

/** Besides the corners, and one case for each fault that would escape them all. */
const CANDIDATES = 60;
/** Catching a fault again is worth this share of the time before: it stands for its unseen relatives. */
const AGAIN = 0.2;

const unique = (cases) => [...new Map(cases.map((each) => [each.input, each])).values()];

function candidatesFor(puzzle, faults, corners) {
  const pool = poolOf(puzzle);
  const cases = [...corners, ...pool.slice(0, CANDIDATES)];
  for (const [style, own] of groupedByStyle(faults)) {
    const wider = poolFor(puzzle, style, pool);
    for (const fault of own) {
      const isFailed = (each) => fails(fault, each);
      const witness = cases.some(isFailed) ? undefined : wider.find(isFailed);
      if (witness) cases.push(witness);
    }
  }
  return unique(cases);
}

function groupedByStyle(faults) {
  const styles = new Set(faults.map(({ style }) => style));
  return [...styles].map((style) => [style, faults.filter((fault) => fault.style === style)]);
}

/** Greedy, by faults caught for each second. Every corner gets a place, and the heavy ones the last. */
function choose(puzzle, fixed, faults) {
  const caught = new Set(caughtBy(fixed, faults));
  const worth = new Map(faults.filter((fault) => !caught.has(fault)).map((fault) => [fault, 1]));
  const open = [...worth.keys()];
  const corners = cornersOf(puzzle);
  const isIn = (cases) => (each) => cases.some(({ input }) => input === each.input);
  const heavy = corners.filter((each) => costOf(puzzle, each) >= HEAVY);
  let left = candidatesFor(puzzle, open, corners)
    .filter((each) => !isIn([...fixed, ...heavy])(each))
    .map((each) => ({ ...each, catches: open.filter((fault) => fails(fault, each)) }));
  const scoreOf = (each) =>
    each.catches.reduce((sum, fault) => sum + worth.get(fault), 0) / costOf(puzzle, each);

  const chosen = [];
  for (let places = OPENING - fixed.length - heavy.length; places > 0; places--) {
    const due = left.filter(isIn(corners));
    const best = (due.length < places ? left : due).reduce((one, other) =>
      scoreOf(other) > scoreOf(one) ? other : one,
    );
    for (const fault of best.catches) worth.set(fault, worth.get(fault) * AGAIN);
    left = left.filter((each) => each !== best);
    chosen.push(best);
  }
  return [...chosen, ...heavy];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { survey: { type: "boolean" } },
});
const unknown = positionals.find((name) => !PUZZLES.includes(name));
if (unknown) throw new Error(`"${unknown}" is no puzzle: ${PUZZLES.join(", ")}.`);

for (const puzzle of positionals.length > 0 ? positionals : PUZZLES) {
  if (values.survey) writeFileSync(recordOf(puzzle), `${JSON.stringify(survey(puzzle))}\n`);
  const faults = faultsOf(puzzle);
  const [heldOut, chosenBy] = [true, false].map((side) =>
    faults.filter(({ isHeldOut }) => isHeldOut === side),
  );
  const samples = core.samples(puzzle);
  const fixed = unique([...samples, ...core.traps(puzzle)]);
  const chosen = slowLast(puzzle, [...fixed.slice(samples.length), ...choose(puzzle, fixed, chosenBy)]);
  const lines = chosen.map(({ setup }) => `${setup.input}\n`);
  writeFileSync(join(root, "crates/core/src", puzzle, "chosen.txt"), lines.join(""));

  const opening = [...samples, ...chosen];
  for (const count of [OPENING / 2, OPENING]) {
    const share = (some) => `${caughtBy(opening.slice(0, count), some).length} of ${some.length}`;
    console.log(`${puzzle}, first ${count}: ${share(chosenBy)}, and ${share(heldOut)} held out`);
  }
  const caught = new Set(caughtBy(opening, faults));
  for (const fault of faults) if (!caught.has(fault)) console.log(`  missed: ${fault.name}`);
}
