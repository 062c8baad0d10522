// Slow is not wrong, and a slow device is not a slow program. So a time-out is tried once more, with as
// much time as it takes to be far slower than the baseline solution, in the same language on the same device.

import type { TestCase, Verdict } from "../wasm/types.js";
import type { SourceLanguage } from "./languages/index.js";
import { FAR_SLOWER, MAX_BASELINE_MS } from "./limits.js";
import { CannotRun, type Program, type Trial, trialOf } from "./program.js";
import type { Trials } from "./trials.js";

/**
 * The method that most accepted solutions of a puzzle use, written as most people write it. These are whole
 * programs, and C's is valid C++ too.
 */
export interface BaselineSolution {
  code: Record<Exclude<SourceLanguage, "cpp">, string>;
}

/** Makes the baseline solution ready in the reader's language. It is called at the first time-out, if any. */
export type OpenBaseline = () => Promise<Program>;

/** A trial of a case that has run out of time. */
export interface SlowTrial extends Trial {
  limitMs: number;
  /** Whether its limit was above the one that the search began with. */
  hadLonger: boolean;
  /** The baseline solution on the same case. If it was cut off, it needs more than `ms`. */
  baseline?: { ms: number; isCutOff: boolean };
}

export interface SpeedFindings {
  /** Ran out of time twice. It is no wrong answer, and gets no diagnosis. */
  tooSlow?: SlowTrial;
  /** Ran out of time, but its second try was stopped, or the baseline solution had no answer either. */
  doubtful?: SlowTrial;
  /** Agreed, but only within a raised limit. */
  slowLikeBaseline?: SlowTrial;
}

export class Speed {
  readonly findings: SpeedFindings = {};
  /** The first try of the case that is getting a second one. */
  timedOut: Trial | undefined;
  private secondTries = new Set<AbortController>();
  private baselineProgram: Promise<Program> | undefined;
  private limitMs: number;
  private triesAgain = true;

  constructor(
    private trials: Trials,
    private firstLimitMs: number,
    private openBaseline: OpenBaseline | undefined,
    private onSecondTry: () => void,
  ) {
    this.limitMs = firstLimitMs;
  }

  get isComparing() {
    return Boolean(this.openBaseline) && this.secondTries.size > 0;
  }

  /** A wrong answer need not wait for them. */
  dropSecondTries() {
    this.triesAgain = false;
    for (const dropping of this.secondTries) dropping.abort();
  }

  /** A time-out counts against the program only once a second try has confirmed it. */
  verdictOf({ verdict, testCase }: Trial): Verdict {
    const isConfirmed = testCase.input === this.findings.tooSlow?.testCase.input;
    return verdict === "timeout" && !isConfirmed ? "inconclusive" : verdict;
  }

  /** Returns `undefined` if the first try was stopped. */
  async runCase(testCase: TestCase, signal: AbortSignal): Promise<Trial | undefined> {
    const { limitMs } = this;
    const trial = await this.trials.runCase(testCase, signal, limitMs);
    if (trial?.verdict !== "timeout" || !this.triesAgain) return trial;

    const dropping = new AbortController();
    signal.addEventListener("abort", () => dropping.abort());
    this.secondTries.add(dropping);
    this.timedOut = trial;
    this.onSecondTry();
    const second = await this.tryAgain(testCase, limitMs, dropping.signal);
    this.secondTries.delete(dropping);
    if (this.timedOut === trial) this.timedOut = undefined;
    if (!second) this.findings.doubtful ??= this.slowTrial(trial, limitMs);
    return second ?? trial;
  }

  private slowTrial(trial: Trial, limitMs: number, baseline?: SlowTrial["baseline"]): SlowTrial {
    return { ...trial, limitMs, hadLonger: limitMs > this.firstLimitMs, baseline };
  }

  /** Returns `undefined` if it was stopped. */
  private async tryAgain(testCase: TestCase, missedLimitMs: number, signal: AbortSignal) {
    const baseline = await this.timeBaseline(testCase, signal);
    if (signal.aborted) return undefined;
    const limitMs = Math.max(missedLimitMs, FAR_SLOWER * (baseline?.ms ?? 0));
    const trial = await this.trials.runCase(testCase, signal, limitMs);
    if (!trial) return undefined;
    const second = this.slowTrial(trial, limitMs, baseline);
    if (trial.verdict === "timeout") {
      this.triesAgain = false;
      // With no time for the baseline solution, nothing shows that the program is far slower.
      this.findings[baseline?.isCutOff ? "doubtful" : "tooSlow"] ??= second;
    } else if (trial.ms > missedLimitMs && limitMs > missedLimitMs) {
      this.limitMs = Math.max(this.limitMs, limitMs);
      this.findings.slowLikeBaseline ??= second;
    }
    return trial;
  }

  /** Absent where there is no baseline solution, or it does not work here. The limit then stands as it is. */
  private async timeBaseline(testCase: TestCase, signal: AbortSignal) {
    if (!this.openBaseline) return undefined;
    try {
      this.baselineProgram ??= this.openBaseline();
      const program = await this.baselineProgram;
      if (signal.aborted) return undefined;
      const { verdict, ms } = trialOf(testCase, await program.run(testCase.input, MAX_BASELINE_MS, signal));
      if (verdict === "timeout") return { ms: MAX_BASELINE_MS, isCutOff: true };
      return verdict === "agreed" ? { ms, isCutOff: false } : undefined;
    } catch (error) {
      if (error instanceof CannotRun || signal.aborted) return undefined;
      throw error;
    }
  }
}
