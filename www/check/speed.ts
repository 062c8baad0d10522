// Slow is not wrong, and a slow device is not a slow program. So a time-out is tried once more, with as
// much time as it takes to be far slower than the plain method, in the same language on the same device.

import type { TestCase } from "../wasm/types.js";
import { FAR_SLOWER, MAX_PLAIN_MS } from "./limits.js";
import { CannotRun, type Program, type Trial, trialOf } from "./program.js";
import { type Queue, sizeOf } from "./queue.js";
import type { Trials } from "./trials.js";

/** The method that most accepted solutions of a puzzle use, written as most people write it. */
export interface PlainMethod {
  /** False if it does the same work on every input, so that none is too large to try. */
  growsWithInput: boolean;
  /** Whole programs. C's is valid C++ too. */
  code: Record<"python" | "c" | "java" | "javascript", string>;
}

export interface Yardstick extends Pick<PlainMethod, "growsWithInput"> {
  /** Makes the plain method ready in the reader's language. It is called at the first time-out, if any. */
  open(): Promise<Program>;
  /** False where the reader has set the time limit. */
  mayRaiseLimit: boolean;
}

/** A trial of a case that has run out of time. */
export interface SlowTrial extends Trial {
  limitMs: number;
  /** Whether its limit was above the one that the search began with. */
  hadLonger: boolean;
  /** The plain method on the same case. If it was cut off, it needs more than `ms`. */
  plain?: { ms: number; isCutOff: boolean };
}

export interface SpeedFindings {
  /** Ran out of time twice. It is no wrong answer, and gets no diagnosis. */
  tooSlow?: SlowTrial;
  /** Ran out of time once, and was not tried to the end again. */
  doubtful?: SlowTrial;
  /** Ran out of time, where the plain method is slow too. It is the smallest such case. */
  tooLarge?: SlowTrial;
  /** Agreed, but only within a raised limit. */
  slowButPlain?: SlowTrial;
}

export class Speed {
  private judged: SpeedFindings = {};
  private unjudged = new Map<SlowTrial, AbortController>();
  private plainProgram: Promise<Program> | undefined;
  private limitMs: number;
  private triesAgain = true;

  constructor(
    private trials: Trials,
    private queue: Queue,
    private firstLimitMs: number,
    private yardstick: Yardstick | undefined,
    private onSecondTry: () => void,
  ) {
    this.limitMs = firstLimitMs;
  }

  get findings(): SpeedFindings {
    return { ...this.judged, doubtful: [...this.unjudged.keys()][0] };
  }

  get isComparing() {
    return Boolean(this.yardstick) && this.unjudged.size > 0;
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

  private slowTrial(trial: Trial, limitMs: number, plain?: SlowTrial["plain"]): SlowTrial {
    return { ...trial, limitMs, hadLonger: limitMs > this.firstLimitMs, plain };
  }

  private recordTooLarge(trial: SlowTrial) {
    const { tooLarge } = this.judged;
    if (!tooLarge || sizeOf(trial.testCase) < sizeOf(tooLarge.testCase)) this.judged.tooLarge = trial;
  }

  /** Absent if it was cut short. */
  private async judge(first: SlowTrial, signal: AbortSignal) {
    const { judged, yardstick, queue } = this;
    const { testCase } = first;
    const mayBeTooLarge = yardstick?.growsWithInput && queue.isBeyondAgreed(testCase);
    const mayRaise = yardstick?.mayRaiseLimit && !mayBeTooLarge;
    // Where the limit stays, it only matters whether the plain method is far within it.
    const plain = await this.timePlain(
      testCase,
      mayRaise ? MAX_PLAIN_MS : first.limitMs / FAR_SLOWER,
      signal,
    );
    if (signal.aborted) return undefined;
    if (mayBeTooLarge && plain?.isCutOff) {
      this.recordTooLarge({ ...first, plain });
      return first;
    }

    const limitMs = Math.max(first.limitMs, mayRaise && plain ? FAR_SLOWER * plain.ms : 0);
    const trial = await this.trials.runCase(testCase, signal, limitMs);
    if (!trial) return undefined;
    const second = this.slowTrial(trial, limitMs, plain);
    if (trial.verdict === "timeout") {
      queue.recordTimeout(testCase);
      // With no time for the plain method, nothing shows that the program is far slower.
      if (mayRaise && plain?.isCutOff) this.recordTooLarge(second);
      else judged.tooSlow ??= second;
    } else if (trial.ms > first.limitMs && limitMs > first.limitMs) {
      this.limitMs = Math.max(this.limitMs, limitMs);
      judged.slowButPlain ??= second;
    }
    return trial;
  }

  /** Absent where there is no plain method, or it does not work here. The limit then stands as it is. */
  private async timePlain(testCase: TestCase, limitMs: number, signal: AbortSignal) {
    if (!this.yardstick) return undefined;
    try {
      this.plainProgram ??= this.yardstick.open();
      const program = await this.plainProgram;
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
