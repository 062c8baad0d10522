// Which case comes next. Once the search has given up waiting for a case, only smaller ones go on.

import type { TestCase } from "../wasm/types.js";
import type { Trial } from "./program.js";

/** Each judge's input begins with the number that sets its size. */
export const sizeOf = ({ input }: TestCase) => Number.parseInt(input, 10);

export class Queue {
  /** How many cases have ended without an answer. */
  timeouts = 0;
  waiting: TestCase[] = [];
  private ceiling = Infinity;
  private largestAgreed = -1;

  next(): TestCase | undefined {
    const index = this.waiting.findIndex(
      (each) => sizeOf(each) < this.ceiling || sizeOf(each) <= this.largestAgreed,
    );
    return index < 0 ? undefined : this.waiting.splice(index, 1)[0];
  }

  record({ testCase, verdict }: Trial) {
    if (verdict === "agreed") this.largestAgreed = Math.max(this.largestAgreed, sizeOf(testCase));
    if (verdict !== "timeout") return;
    this.timeouts++;
    this.ceiling = Math.min(this.ceiling, sizeOf(testCase));
  }
}
