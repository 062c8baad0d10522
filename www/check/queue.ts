// Which case comes next. After a time-out, only smaller cases go on.

import type { TestCase } from "../wasm/types.js";
import type { Trial } from "./program.js";

/** Each judge's input begins with the number that sets its size. */
export const sizeOf = ({ input }: TestCase) => Number.parseInt(input, 10);

export class Queue {
  /** How many runs have run out of time. */
  timeouts = 0;
  private unanswered = new Set<TestCase>();
  private largestAgreed: number | undefined;
  private waiting: TestCase[];

  constructor(cases: TestCase[]) {
    this.waiting = [...cases];
  }

  /** Whether no case is left, but for those as large as `tooLarge`. */
  isDone(tooLarge?: TestCase) {
    return this.waiting.every((each) => tooLarge && sizeOf(each) >= sizeOf(tooLarge));
  }

  /** Whether cases have agreed, and all of them were smaller. */
  isBeyondAgreed(testCase: TestCase) {
    return sizeOf(testCase) > (this.largestAgreed ?? Infinity);
  }

  next(): TestCase | undefined {
    const ceiling = Math.min(...[...this.unanswered].map(sizeOf));
    const index = this.waiting.findIndex(
      (each) => sizeOf(each) < ceiling || sizeOf(each) <= (this.largestAgreed ?? -1),
    );
    return index < 0 ? undefined : this.waiting.splice(index, 1)[0];
  }

  recordTimeout(testCase: TestCase) {
    this.timeouts++;
    this.unanswered.add(testCase);
  }

  recordAgreement({ testCase }: Trial) {
    this.unanswered.delete(testCase);
    this.largestAgreed = Math.max(this.largestAgreed ?? 0, sizeOf(testCase));
  }
}
