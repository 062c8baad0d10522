// Finds a case that a program fails, names its mistake, and shrinks it. The page and the command both run this.

import { withCore } from "../wasm/instance.js";
import type { Clue, Kind, Mistake, TestCase } from "../wasm/types.js";
import { clueFor, diagnose, type Hint, hintFor } from "./diagnosis.js";
import { AFTER_TIMEOUT_MS, MAX_SHRINKING_MS, MAX_TIMEOUTS, SHRINKING_SHARE, SURVEY } from "./limits.js";
import { CannotRun, type Program, type Trial } from "./program.js";
import { Queue } from "./queue.js";
import { type Baseline, Speed, type SpeedFindings } from "./speed.js";
import { Trials } from "./trials.js";

export const DEFAULTS = { seed: 1, budgetSeconds: 20, timeoutSeconds: 10 };

export interface Search {
  puzzle: Kind;
  program: Program;
  seed: number;
  cases?: number;
  /** Tried before all the others. */
  first?: TestCase[];
  /** No case starts after this, and all is over one time limit later, unless the limit may be raised. */
  budgetMs: number;
  limitMs: number;
  /** Without one, the time limit alone judges speed. */
  baseline?: Baseline;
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
  /** A case has run out of time, and is being held against the baseline solution. */
  isComparing: boolean;
}

export interface Report extends SpeedFindings {
  agreed: number;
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
}

const isFailure = ({ verdict }: Trial) => verdict !== "agreed" && verdict !== "timeout";

const withMost = (trials: Trial[], measure: (trial: Trial) => number | undefined) =>
  trials.reduce<Trial | undefined>(
    (most, each) => ((measure(each) ?? -1) > ((most && measure(most)) ?? -1) ? each : most),
    undefined,
  );

export async function search(options: Search): Promise<Report> {
  const { puzzle, program, budgetMs, limitMs, baseline, signal } = options;
  const cases = [
    ...(options.first ?? []),
    ...withCore((core) => core.testCases(puzzle, options.seed, options.cases)),
  ];
  const [trials, queue, startedAt] = [
    new Trials(program, limitMs, signal),
    new Queue(cases),
    performance.now(),
  ];
  const msUntil = (ms: number) => startedAt + ms - performance.now();
  let agreedSoFar = 0;
  let newCasesUntil = budgetMs;
  const reportProgress = (found?: Trial) =>
    options.onProgress?.({
      agreed: agreedSoFar,
      total: cases.length,
      leftMs: Math.max(0, msUntil(newCasesUntil)),
      found,
      isComparing: speed.isComparing,
    });
  const speed: Speed = new Speed(trials, queue, limitMs, baseline, reportProgress);

  let wasTooSlow = false;
  const isWanted = (trial: Trial) => {
    if (speed.findings.tooSlow && !wasTooSlow) {
      wasTooSlow = true;
      newCasesUntil = Math.max(budgetMs, AFTER_TIMEOUT_MS - msUntil(0));
    }
    if (trial.verdict === "agreed") {
      agreedSoFar++;
      queue.recordAgreement(trial);
    }
    if (isFailure(trial)) speed.dropSecondTries();
    reportProgress();
    return isFailure(trial);
  };
  const takesNew = () => msUntil(newCasesUntil) > 0 && !(wasTooSlow && queue.timeouts >= MAX_TIMEOUTS);
  reportProgress();
  const first = await trials.runUntil(
    () => (takesNew() ? queue.next() : undefined),
    isWanted,
    baseline?.mayRaiseLimit ? Infinity : budgetMs + limitMs + 500,
    speed,
  );
  const agreeing = trials.all.filter(({ verdict }) => verdict === "agreed");
  const shrinkingMs = Math.min(SHRINKING_SHARE * budgetMs, MAX_SHRINKING_MS, msUntil(budgetMs + limitMs));
  const hint = first && hintFor(first, agreeing.filter(({ got }) => got !== first.got).length, program.code);
  const finding =
    first &&
    (hint
      ? { found: first, hint, clue: clueFor(first) }
      : await diagnoseAndShrink(puzzle, first, cases, trials, shrinkingMs, reportProgress));
  return {
    agreed: agreeing.length,
    end: signal.aborted ? "stopped" : queue.isDone(speed.findings.tooLarge?.testCase) ? "cases" : "budget",
    slowest: withMost(agreeing, ({ ms }) => ms),
    mostMemory: withMost(agreeing, ({ memoryBytes }) => memoryBytes),
    ...speed.findings,
    ...finding,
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
