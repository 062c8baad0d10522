// Finds a case that a program fails, names its mistake, and shrinks it. The page and the command both run this.

import { withCore } from "../wasm/instance.js";
import type { Kind, Mistake, TestCase } from "../wasm/types.js";
import { diagnose, type Hint, hintFor } from "./diagnosis.js";
import { CannotRun, type Program, type Trial } from "./program.js";
import { Queue } from "./queue.js";
import { Trials } from "./trials.js";

export const DEFAULTS = { seed: 1, budgetSeconds: 20, timeoutSeconds: 10 };
/** Of the budget, for diagnosis and shrinking: a counter-example now beats a smaller one later. */
const REFINING_SHARE = 0.4;
const MOST_REFINING_MS = 30_000;
/** Left for smaller cases, when time-outs have used up the budget. */
const AFTER_TIMEOUT_MS = 4000;

export interface Search {
  puzzle: Kind;
  program: Program;
  seed: number;
  cases?: number;
  /** No case starts after this, and all is over one time limit later. */
  budgetMs: number;
  limitMs: number;
  signal: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface Progress {
  agreed: number;
  total: number;
  /** `Infinity` without a budget. */
  leftMs: number;
  /** The counter-example so far, which is being made smaller. */
  found?: Trial;
}

export interface Report {
  agreed: number;
  /** Why it ended. */
  end: "cases" | "budget" | "stopped";
  slowest?: Trial;
  /** A wrong answer, a crash or a flood. */
  found?: Trial;
  mistake?: Mistake;
  hint?: Hint;
  /** Ran out of time twice. It is no wrong answer, and gets no diagnosis. */
  tooSlow?: Trial;
  /** Ran out of time once, and there was no time to try again. */
  doubtful?: Trial;
}

const isFailure = ({ verdict }: Trial) => verdict !== "agreed" && verdict !== "timeout";

export async function search(options: Search): Promise<Report> {
  const { puzzle, program, budgetMs, limitMs, signal } = options;
  const cases = withCore((core) => core.testCases(puzzle, options.seed, options.cases));
  const [trials, queue, startedAt] = [
    new Trials(program, limitMs, signal),
    new Queue(cases),
    performance.now(),
  ];
  const until = (ms: number) => startedAt + ms - performance.now();
  const agreeing: Trial[] = [];
  let newCasesUntil = budgetMs;
  const progress = (found?: Trial) =>
    options.onProgress?.({
      agreed: agreeing.length,
      total: cases.length,
      leftMs: Math.max(0, until(newCasesUntil)),
      found,
    });

  const isWanted = (trial: Trial) => {
    const wasTooSlow = queue.tooSlow;
    queue.note(trial);
    if (queue.tooSlow && !wasTooSlow) newCasesUntil = Math.max(budgetMs, AFTER_TIMEOUT_MS - until(0));
    if (trial.verdict === "agreed") agreeing.push(trial);
    progress();
    return isFailure(trial);
  };
  progress();
  const first = await trials.first(
    () => queue.next(until(newCasesUntil) > 0),
    isWanted,
    budgetMs + limitMs + 500,
  );
  const refiningMs = Math.min(REFINING_SHARE * budgetMs, MOST_REFINING_MS, until(budgetMs + limitMs));
  const hint = first && hintFor(first, agreeing.filter(({ got }) => got !== first.got).length, program.code);
  const refined =
    first && (hint ? { found: first, hint } : await refine(puzzle, first, trials, refiningMs, progress));
  return {
    agreed: agreeing.length,
    end: signal.aborted ? "stopped" : queue.isEmpty ? "cases" : "budget",
    slowest: agreeing.reduce<Trial | undefined>(
      (most, each) => (most && most.ms >= each.ms ? most : each),
      undefined,
    ),
    tooSlow: queue.tooSlow,
    doubtful: queue.doubtful,
    ...refined,
  };
}

async function refine(
  puzzle: Kind,
  first: Trial,
  trials: Trials,
  withinMs: number,
  show: (found: Trial) => void,
) {
  const deadline = performance.now() + withinMs;
  const firstOf = (cases: TestCase[], isWanted: (trial: Trial) => boolean) =>
    trials.firstOf(cases, isWanted, deadline - performance.now()).catch((error) => {
      // A case that cannot be run takes nothing from the counter-example that could.
      if (!(error instanceof CannotRun)) throw error;
      return undefined;
    });
  /** Asks what the suspected mistakes need, for as long as that brings new answers. */
  const question = async () => {
    for (let asked = -1; asked < trials.all.length; ) {
      asked = trials.all.length;
      await firstOf(diagnose(puzzle, trials.all).ask, () => false);
    }
    return diagnose(puzzle, trials.all).mistake ?? undefined;
  };
  // Other kinds of failure are passed over, so that shrinking keeps to one fault.
  const failsAlike = ({ verdict }: Trial) => verdict === first.verdict;

  show(first);
  const suspect = await question();
  // A mistake's own trap is where it is easiest to see.
  const trap = trials.all.find((trial) => suspect && trial.testCase.trap === suspect && failsAlike(trial));
  let found = trap ?? first;
  for (let smaller: Trial | undefined = found; smaller; ) {
    found = smaller;
    show(found);
    const { setup } = found.testCase;
    smaller = await firstOf(
      withCore((core) => core.shrink(setup)),
      failsAlike,
    );
  }
  return { found, mistake: await question() };
}
