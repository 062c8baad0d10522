// Runs cases on every lane, and remembers each result, so that no input is run twice.

import type { TestCase } from "../wasm/types.js";
import { type Program, type Trial, trialOf } from "./program.js";

export class Trials {
  private byInput = new Map<string, Trial>();

  constructor(
    private program: Program,
    private limitMs: number,
    private signal: AbortSignal,
  ) {}

  get all() {
    return [...this.byInput.values()];
  }

  /** Absent if the run was cut short. */
  private async attempt(testCase: TestCase, signal: AbortSignal) {
    const known = this.byInput.get(testCase.input);
    if (known && known.verdict !== "timeout") return known;
    const run = await this.program.run(testCase.input, this.limitMs, signal);
    if (signal.aborted) return undefined;
    const trial = trialOf(testCase, run, this.program.answersLast);
    this.byInput.set(testCase.input, trial);
    return trial;
  }

  /**
   * Runs what `next` gives until it has no more, or a trial `isWanted`. That is the first such in the
   * order given, whichever lane meets one first. What is still running after `cutAfterMs` is dropped.
   */
  async first(next: () => TestCase | undefined, isWanted: (trial: Trial) => boolean, cutAfterMs = Infinity) {
    const running = new Map<number, AbortController>();
    const cutAfter = (index: number) => {
      for (const [other, stop] of running) if (other > index) stop.abort();
    };
    let isCut = this.signal.aborted || cutAfterMs <= 0;
    const cut = () => {
      isCut = true;
      cutAfter(-1);
    };
    let wanted: { index: number; trial: Trial } | undefined;
    let started = 0;
    const lane = async () => {
      while (!wanted && !isCut) {
        const testCase = next();
        if (!testCase) return;
        const [index, stop] = [started++, new AbortController()];
        running.set(index, stop);
        const trial = await this.attempt(testCase, stop.signal).finally(() => running.delete(index));
        if (!trial || !isWanted(trial)) continue;
        wanted = { index, trial };
        cutAfter(index);
      }
    };
    const timer = Number.isFinite(cutAfterMs) ? setTimeout(cut, cutAfterMs) : undefined;
    this.signal.addEventListener("abort", cut);
    try {
      await Promise.all(Array.from({ length: this.program.lanes }, lane));
      return wanted?.trial;
    } finally {
      cut();
      clearTimeout(timer);
      this.signal.removeEventListener("abort", cut);
    }
  }

  firstOf(cases: TestCase[], isWanted: (trial: Trial) => boolean, cutAfterMs: number) {
    const left = cases.filter(({ input }) => this.byInput.get(input)?.verdict !== "timeout");
    return this.first(() => left.shift(), isWanted, cutAfterMs);
  }
}
