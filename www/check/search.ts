// Finds a case that a program fails, names its mistake, and shrinks it. The page and the command both run this.

import { withCore } from "../wasm/instance.js";
import type { Clue, Kind, Mistake, TestCase, Verdict } from "../wasm/types.js";
import { clueFor, diagnose, type Hint, hintFor } from "./diagnosis.js";
import { AFTER_TIMEOUT_MS, MAX_SHRINKING_MS, MAX_TIMEOUTS, SHRINKING_SHARE, SURVEY } from "./limits.js";
import { CannotRun, type Program, type Trial } from "./program.js";
import { Queue, sizeOf } from "./queue.js";
import { type OpenBaseline, Speed, type SpeedFindings } from "./speed.js";
import { Trials } from "./trials.js";

export const DEFAULTS = { seed: 1, budgetSeconds: 20, timeoutSeconds: 10 };

export interface Search {
  puzzle: Kind;
  program: Program;
  seed: number;
  cases?: number;
  /** The counter-examples of earlier checks. They all run, before any other case. */
  earlier?: TestCase[];
  /** To continue a search of the same program: the `agreeing` trials of its report. */
  known?: Trial[];
  /** After this, only opening cases start. */
  budgetMs: number;
  /** Whether the user set the budget. Then no case starts after it, and all is over one time limit later. */
  isBudgetChosen?: boolean;
  limitMs: number;
  /** Without it, the time limit is never raised. */
  openBaseline?: OpenBaseline;
  signal: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Gets the results of the `earlier` cases. */
  onRetried?(trials: Trial[]): void;
}

/** How many cases have agreed, in all and among those that a pass needs. */
export interface Tally {
  agreed: number;
  opening: { agreed: number; total: number };
}

export interface Progress extends Tally {
  /** How much of the search is done, from 0 to 1. */
  share: number;
  /** When the budget ends, by `performance.now()`. */
  endsAt: number;
  /** The counter-example so far, which is being made smaller. */
  found?: Trial;
  /** Whether the largest opening case is running. */
  isOnLargest: boolean;
  /** A case has run out of time, and is being compared with the baseline solution. */
  isComparing: boolean;
  timedOut?: Trial;
}

export interface Report extends Tally, SpeedFindings {
  verdict: Verdict;
  agreeing: Trial[];
  /** Why it ended. */
  end: "cases" | "budget" | "stopped";
  slowest?: Trial;
  /** Absent where memory was not measured. */
  mostMemory?: Trial;
  /** A wrong answer, a crash or a flood. */
  found?: Trial;
  mistake?: Mistake;
  hint?: Hint;
  /** What is true of a wrong answer. */
  clue?: Clue;
  /** The runs that the findings rest on. */
  evidence?: Trial[];
}

const isFailure = ({ verdict }: Trial) => verdict !== "agreed" && verdict !== "timeout";

const withMost = (trials: Trial[], measure: (trial: Trial) => number | undefined) =>
  trials.reduce<Trial | undefined>(
    (most, each) => ((measure(each) ?? -1) > ((most && measure(most)) ?? -1) ? each : most),
    undefined,
  );

export async function search(options: Search): Promise<Report> {
  const { puzzle, program, earlier = [], known = [], budgetMs, isBudgetChosen, limitMs, signal } = options;
  const cases = withCore((core) => core.testCases(puzzle, options.seed, options.cases));
  const openingCount = withCore((core) => core.openingCases());
  const opening = cases.slice(0, openingCount);
  const largest = opening.reduce((most, each) => (sizeOf(each) > sizeOf(most) ? each : most));
  const [trials, queue] = [new Trials(program, limitMs, signal, known), new Queue()];
  const startedAt = performance.now();
  let endsAt = startedAt + budgetMs;
  const msUntilCutOff = () => (isBudgetChosen ? endsAt + limitMs + 500 - performance.now() : Infinity);

  const agreedInputs = new Set(known.map(({ testCase }) => testCase.input));
  let isOnLargest = false;
  const tally = (inputs: Set<string>): Tally => ({
    agreed: inputs.size,
    opening: { agreed: opening.filter(({ input }) => inputs.has(input)).length, total: opening.length },
  });
  const reportProgress = (found?: Trial) => {
    const counts = tally(agreedInputs);
    const used = Math.max(counts.agreed / cases.length, (performance.now() - startedAt) / budgetMs);
    const share = Math.min(used, counts.opening.agreed / opening.length);
    options.onProgress?.({
      ...counts,
      share,
      endsAt,
      found,
      isOnLargest,
      isComparing: speed.isComparing,
      timedOut: speed.timedOut,
    });
  };
  const speed: Speed = new Speed(trials, limitMs, options.openBaseline, reportProgress);

  // For as long as every case gets an answer, those that a pass needs may outlast the default budget.
  const mayOutlastBudget = (testCase: TestCase) =>
    !isBudgetChosen && queue.timeouts === 0 && (opening.includes(testCase) || earlier.includes(testCase));
  const next = () => {
    const testCase = queue.timeouts < MAX_TIMEOUTS ? queue.next() : undefined;
    if (!testCase || (performance.now() >= endsAt && !mayOutlastBudget(testCase))) return undefined;
    if (testCase === largest) isOnLargest = true;
    reportProgress();
    return testCase;
  };
  const record = (trial: Trial) => {
    if (trial.verdict === "timeout" && queue.timeouts === 0 && !isBudgetChosen)
      endsAt = Math.max(endsAt, performance.now() + AFTER_TIMEOUT_MS);
    if (trial.verdict === "agreed") agreedInputs.add(trial.testCase.input);
    if (trial.testCase === largest) isOnLargest = false;
    queue.record(trial);
    reportProgress();
  };
  const run = (list: TestCase[], endsOn: (trial: Trial) => boolean) => {
    queue.waiting = [...list];
    const isLast = (trial: Trial) => {
      record(trial);
      if (endsOn(trial)) speed.dropSecondTries();
      return endsOn(trial);
    };
    return trials.runUntil(next, isLast, msUntilCutOff(), speed);
  };

  await run(earlier, () => false);
  const retried = earlier.flatMap((each) => trials.of(each) ?? []);
  options.onRetried?.(retried.filter((trial) => speed.verdictOf(trial) !== "inconclusive"));
  if (!retried.some(isFailure)) await run(cases, isFailure);

  const runs = [...cases, ...earlier].map((each) => trials.of(each));
  const verdict = withCore((core) =>
    core.verdict(runs.map((trial) => (trial ? speed.verdictOf(trial) : null))),
  );
  const agreeing = trials.all.filter((trial) => trial.verdict === "agreed");
  const first = trials.all.find((trial) => isFailure(trial) && trial.verdict === verdict);
  const shrinkingMs = Math.min(SHRINKING_SHARE * budgetMs, MAX_SHRINKING_MS, msUntilCutOff());
  const hint = first && hintFor(first, agreeing.filter(({ got }) => got !== first.got).length, program);
  const finding =
    first &&
    (hint
      ? { found: first, hint, clue: clueFor(first) }
      : await diagnoseAndShrink(puzzle, first, cases, trials, shrinkingMs, reportProgress));
  return {
    verdict,
    agreeing,
    ...tally(new Set(agreeing.map(({ testCase }) => testCase.input))),
    end: signal.aborted ? "stopped" : runs.every((trial) => trial?.verdict === "agreed") ? "cases" : "budget",
    slowest: withMost(agreeing, ({ ms }) => ms),
    mostMemory: withMost(agreeing, ({ memoryBytes }) => memoryBytes),
    ...speed.findings,
    ...finding,
    evidence: trials.all,
  };
}

async function diagnoseAndShrink(
  puzzle: Kind,
  first: Trial,
  cases: TestCase[],
  trials: Trials,
  withinMs: number,
  show: (found: Trial) => void,
) {
  const deadline = performance.now() + withinMs;
  const firstOf = (cases: TestCase[], isWanted: (trial: Trial) => boolean, mostMs = Infinity) =>
    trials.firstOf(cases, isWanted, Math.min(mostMs, deadline - performance.now())).catch((error) => {
      // A case that cannot be run takes nothing from the counter-example that could.
      if (!(error instanceof CannotRun)) throw error;
      return undefined;
    });
  /** Asks what the suspected mistakes need, for as long as that brings new answers. */
  const identifyMistake = async () => {
    for (let asked = -1; asked < trials.all.length; ) {
      asked = trials.all.length;
      await firstOf(diagnose(puzzle, trials.all).ask, () => false);
    }
    return diagnose(puzzle, trials.all).mistake ?? undefined;
  };
  // Other kinds of failure are passed over, so that shrinking keeps to one fault.
  const failsAlike = ({ verdict }: Trial) => verdict === first.verdict;

  show(first);
  const suspect = await identifyMistake();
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
  await firstOf(cases.slice(0, SURVEY.cases), () => false, SURVEY.share * withinMs);
  const mistake = await identifyMistake();
  return { found, mistake, clue: clueFor(found, trials.all) };
}
