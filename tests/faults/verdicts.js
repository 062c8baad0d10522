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
  return next ? question(puzzle, fault, [...cases, next]) : { mistake, evidence: cases };
}

/** For each failed trap, what is named to a reader who types its output, and then only what is asked. */
export function namedByHand(puzzle, fault) {
  const failed = core.traps(puzzle).filter((trap) => fails(fault, trap));
  return failed.map((trap) => question(puzzle, fault, [trap]));
}

/** The report of the command and the page's runner, and each run that ended on the way to it. */
export async function searchOn(puzzle, fault, cases) {
  const outputs = new Map();
  async function run(input) {
    const printed = fault.run(input);
    if (printed !== ENDLESS) outputs.set(input, printed);
    if (printed === ENDLESS) return { ending: "timeout", output: "", ms: 0 };
    return { ending: printed === null ? "crash" : "finished", output: printed ?? "", ms: 0 };
  }
  const { signal } = new AbortController();
  const program = { workers: 1, run };
  const report = await search({ puzzle, program, seed: 1, cases, budgetMs: Infinity, limitMs: 1000, signal });
  const runs = [...outputs].map(([input, printed]) => ({
    testCase: { input, answer: core.judge(puzzle, input).trim() },
    printed,
  }));
  return { report, runs };
}

/** What that report names, if anything. */
export async function namedBySearch(puzzle, fault, cases) {
  const { report } = await searchOn(puzzle, fault, cases);
  return { mistake: report.mistake, evidence: core.testCases(puzzle, 1, cases) };
}

/** The case of `pool` from which the model of the named mistake no longer fits, if there is one. */
export function refutation(puzzle, fault, { mistake, evidence }, pool) {
  const holds = (cases) => question(puzzle, fault, [...evidence, ...cases]).mistake === mistake;
  return holds(pool) ? undefined : pool.find((_, at) => !holds(pool.slice(0, at + 1)));
}
