// Slow is not wrong, and a slow device is not a slow program. So a time-out is tried once more, with as
// much time as it takes to be far slower than the baseline solution, in the same language on the same device.

import type { TestCase } from "../wasm/types.js";
import { FAR_SLOWER, MAX_BASELINE_MS } from "./limits.js";
import { CannotRun, type Program, type Trial, trialOf } from "./program.js";
import { type Queue, sizeOf } from "./queue.js";
import type { Trials } from "./trials.js";

/** The method that most accepted solutions of a puzzle use, written as most people write it. */
export interface BaselineSolution {
  /** False if it does the same work on every input, so that none is too large to try. */
  growsWithInput: boolean;
  /** Whole programs. C's is valid C++ too. */
  code: Record<"python" | "c" | "java" | "javascript", string>;
}

export interface Baseline extends Pick<BaselineSolution, "growsWithInput"> {
  /** Makes the baseline solution ready in the reader's language. It is called at the first time-out, if any. */
  open(): Promise<Program>;
  /** False where the reader has set the time limit. */
  mayRaiseLimit: boolean;
}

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
  /** Ran out of time once, and was not tried to the end again. */
  doubtful?: SlowTrial;
  /** Ran out of time, where the baseline solution is slow too. It is the smallest such case. */
  tooLarge?: SlowTrial;
  /** Agreed, but only within a raised limit. */
  slowLikeBaseline?: SlowTrial;
}

export class Speed {
  private judged: SpeedFindings = {};
  private unjudged = new Map<SlowTrial, AbortController>();
  private baselineProgram: Promise<Program> | undefined;
  private limitMs: number;
  private triesAgain = true;

  constructor(
    private trials: Trials,
    private queue: Queue,
    private firstLimitMs: number,
    private baseline: Baseline | undefined,
    private onSecondTry: () => void,
  ) {
    this.limitMs = firstLimitMs;
  }

  get findings(): SpeedFindings {
    return { ...this.judged, doubtful: [...this.unjudged.keys()][0] };
  }

  get isComparing() {
    return Boolean(this.baseline) && this.unjudged.size > 0;
  }

  /** A wrong answer need not wait for them. */
  dropSecondTries() {
    this.triesAgain = false;
    for (const dropping of this.unjudged.values()) dropping.abort();
  }

  /** Absent if the first try was cut short. */
  async runCase(testCase: TestCase, signal: AbortSignal): Promise<Trial | undefined> {
    const { limitMs } = this;
    const trial = await this.trials.runCase(testCase, signal, limitMs);
    if (trial?.verdict !== "timeout") return trial;
    this.queue.recordTimeout(testCase);
    if (this.judged.tooSlow || !this.triesAgain) return trial;

    const [first, dropping] = [this.slowTrial(trial, limitMs), new AbortController()];
    signal.addEventListener("abort", () => dropping.abort());
    this.unjudged.set(first, dropping);
    this.onSecondTry();
    const second = await this.judge(first, dropping.signal);
    if (second) this.unjudged.delete(first);
    return second ?? first;
  }

  private slowTrial(trial: Trial, limitMs: number, baseline?: SlowTrial["baseline"]): SlowTrial {
    return { ...trial, limitMs, hadLonger: limitMs > this.firstLimitMs, baseline };
  }

  private recordTooLarge(trial: SlowTrial) {
    const { tooLarge } = this.judged;
    if (!tooLarge || sizeOf(trial.testCase) < sizeOf(tooLarge.testCase)) this.judged.tooLarge = trial;
  }

  /** Absent if it was cut short. */
  private async judge(first: SlowTrial, signal: AbortSignal) {
    const { judged, queue } = this;
    const { testCase } = first;
    const mayBeTooLarge = this.baseline?.growsWithInput && queue.isBeyondAgreed(testCase);
    const mayRaise = this.baseline?.mayRaiseLimit && !mayBeTooLarge;
    // Where the limit stays, it only matters whether the baseline solution is far within it.
    const baseline = await this.timeBaseline(
      testCase,
      mayRaise ? MAX_BASELINE_MS : first.limitMs / FAR_SLOWER,
      signal,
    );
    if (signal.aborted) return undefined;
    if (mayBeTooLarge && baseline?.isCutOff) {
      this.recordTooLarge({ ...first, baseline });
      return first;
    }

    const limitMs = Math.max(first.limitMs, mayRaise && baseline ? FAR_SLOWER * baseline.ms : 0);
    const trial = await this.trials.runCase(testCase, signal, limitMs);
    if (!trial) return undefined;
    const second = this.slowTrial(trial, limitMs, baseline);
    if (trial.verdict === "timeout") {
      queue.recordTimeout(testCase);
      // With no time for the baseline solution, nothing shows that the program is far slower.
      if (mayRaise && baseline?.isCutOff) this.recordTooLarge(second);
      else judged.tooSlow ??= second;
    } else if (trial.ms > first.limitMs && limitMs > first.limitMs) {
      this.limitMs = Math.max(this.limitMs, limitMs);
      judged.slowLikeBaseline ??= second;
    }
    return trial;
  }

  /** Absent where there is no baseline solution, or it does not work here. The limit then stands as it is. */
  private async timeBaseline(testCase: TestCase, limitMs: number, signal: AbortSignal) {
    if (!this.baseline) return undefined;
    try {
      this.baselineProgram ??= this.baseline.open();
      const program = await this.baselineProgram;
      if (signal.aborted) return undefined;
      const { verdict, ms } = trialOf(testCase, await program.run(testCase.input, limitMs, signal));
      if (verdict === "timeout") return { ms: limitMs, isCutOff: true };
      return verdict === "agreed" ? { ms, isCutOff: false } : undefined;
    } catch (error) {
      if (error instanceof CannotRun || signal.aborted) return undefined;
      throw error;
    }
  }
}
