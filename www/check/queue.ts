// Which case comes next. Slow is not wrong: a time-out is tried once more, and smaller cases go on.

import type { TestCase } from "../wasm/types.js";
import { MAX_TIMEOUTS } from "./limits.js";
import type { Trial } from "./program.js";

/** Each judge's input begins with the number that sets its size. */
export const sizeOf = ({ input }: TestCase) => Number.parseInt(input, 10);

export class Queue {
  /** The case that ran out of time twice, and the one that has only once. */
  tooSlow: Trial | undefined;
  doubtful: Trial | undefined;
  private retry: TestCase | undefined;
  private timeouts = 0;
  private ceiling = Infinity;
  private largestAgreed = -1;
  private waiting: TestCase[];

  constructor(cases: TestCase[]) {
    this.waiting = [...cases];
  }

  get isEmpty() {
    return this.waiting.length === 0;
  }

  /** A retry is due even when the time for new cases is over. */
  next(takesNew: boolean): TestCase | undefined {
    const { retry } = this;
    this.retry = undefined;
    if (retry || !takesNew || (this.tooSlow && this.timeouts >= MAX_TIMEOUTS)) return retry;
    const index = this.waiting.findIndex(
      (each) => sizeOf(each) < this.ceiling || sizeOf(each) <= this.largestAgreed,
    );
    return index < 0 ? undefined : this.waiting.splice(index, 1)[0];
  }

  record(trial: Trial) {
    const { testCase, verdict } = trial;
    const isRetry = testCase === this.doubtful?.testCase;
    if (isRetry) this.doubtful = undefined;
    if (verdict !== "timeout") {
      this.largestAgreed = Math.max(this.largestAgreed, sizeOf(testCase));
      if (isRetry) this.ceiling = Infinity;
      return;
    }
    this.timeouts++;
    this.ceiling = Math.min(this.ceiling, sizeOf(testCase));
    if (isRetry) this.tooSlow = trial;
    else if (this.doubtful) this.waiting.push(testCase);
    else if (!this.tooSlow) [this.doubtful, this.retry] = [trial, testCase];
  }
}
