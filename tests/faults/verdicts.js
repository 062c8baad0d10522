// What the checker tells a faulty solution, and whether that is true.

import { core, search } from "./core.js";
import { fails } from "./index.js";
import { ENDLESS } from "./mutate.js";

/** A run that does not end is a time-out, which is no evidence. */
const observe = (fault, cases) =>
  cases
    .map(({ setup, input }) => ({ setup, printed: fault.run(input) }))
    .filter(({ printed }) => printed !== ENDLESS);

/** Asks what the suspected mistakes need, for as long as that brings new answers. */
function question(puzzle, fault, cases) {
  const { mistake, ask } = core.diagnose(puzzle, observe(fault, cases));
  const next = ask.find(({ input }) => cases.every((each) => each.input !== input));
  return next ? question(puzzle, fault, [...cases, next]) : mistake;
}

/** The mistakes named to a reader who types the output of one failed trap, and then only what is asked. */
export function namedByHand(puzzle, fault) {
  const failed = core.traps(puzzle).filter((trap) => fails(fault, trap));
  return failed.flatMap((trap) => question(puzzle, fault, [trap]) ?? []);
}

/** The mistake that the command and the page's runner name, if any. */
export async function namedBySearch(puzzle, fault, cases) {
  async function run(input) {
    const printed = fault.run(input);
    if (printed === ENDLESS) return { ending: "timeout", output: "", ms: 0 };
    return { ending: printed === null ? "crash" : "finished", output: printed ?? "", ms: 0 };
  }
  const { signal } = new AbortController();
  const program = { lanes: 1, run };
  const report = await search({ puzzle, program, seed: 1, cases, budgetMs: Infinity, limitMs: 1000, signal });
  return report.mistake;
}

/** A case of `pool` which shows that the fault is not `mistake` after all: with it, the model no longer fits. */
export function refutation(puzzle, fault, mistake, pool) {
  const trap = core.traps(puzzle).filter((each) => each.trap === mistake);
  const holds = (count) => question(puzzle, fault, [...trap, ...pool.slice(0, count)]) === mistake;
  if (holds(pool.length)) return undefined;
  let [held, refuted] = [0, pool.length];
  while (refuted - held > 1) {
    const middle = (held + refuted) >> 1;
    if (holds(middle)) held = middle;
    else refuted = middle;
  }
  return pool[refuted - 1];
}
