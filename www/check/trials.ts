// Runs cases on every worker, and remembers each result, so that no input is run twice.

import type { TestCase } from "../wasm/types.js";
import { type Program, type Trial, trialOf } from "./program.js";

export class Trials {
  private cache: Map<string, Trial>;
  /** Only what a single worker would have run, and in its order, so that no finding depends on the machine. */
  private evidence: Map<string, Trial>;

  constructor(
    private program: Program,
    private limitMs: number,
    private signal: AbortSignal,
    known: Trial[] = [],
  ) {
    this.cache = new Map(known.map((trial) => [trial.testCase.input, trial]));
    this.evidence = new Map(this.cache);
  }

  get all() {
    return [...this.evidence.values()];
  }

  of({ input }: TestCase) {
    return this.evidence.get(input);
  }

  /** Absent if the run was cut short. */
  async runCase(testCase: TestCase, signal: AbortSignal, limitMs = this.limitMs) {
    const known = this.cache.get(testCase.input);
    if (known && known.verdict !== "timeout") return { ...known, testCase };
    const run = await this.program.run(testCase.input, limitMs, signal);
    if (signal.aborted) return undefined;
    const trial = trialOf(testCase, run, this.program.answersLast);
    this.cache.set(testCase.input, trial);
    return trial;
  }

  /**
   * Runs what `next` gives until it has no more, a trial `isWanted`, or a run throws. The first of these in
   * the order given counts, whichever worker meets one first. What still runs after `cutAfterMs` is dropped.
   */
  async runUntil(
    next: () => TestCase | undefined,
    isWanted: (trial: Trial) => boolean,
    cutAfterMs = Infinity,
    runner: Pick<Trials, "runCase"> = this,
  ) {
    const running = new Map<number, AbortController>();
    const abortAfter = (index: number) => {
      for (const [other, controller] of running) if (other > index) controller.abort();
    };
    let isCut = this.signal.aborted || cutAfterMs <= 0;
    const cut = () => {
      isCut = true;
      abortAfter(-1);
    };
    const trials: (Trial | undefined)[] = [];
    const errors = new Map<number, unknown>();
    let lastIndex = Infinity;
    const endAt = (index: number) => {
      lastIndex = Math.min(lastIndex, index);
      abortAfter(lastIndex);
    };
    let started = 0;
    const runWorker = async () => {
      while (lastIndex === Infinity && !isCut) {
        const testCase = next();
        if (!testCase) return;
        const [index, controller] = [started++, new AbortController()];
        running.set(index, controller);
        try {
          const trial = await runner.runCase(testCase, controller.signal);
          trials[index] = trial;
          if (trial && isWanted(trial)) endAt(index);
        } catch (error) {
          errors.set(index, error);
          endAt(index);
        }
        running.delete(index);
      }
    };
    const timer = Number.isFinite(cutAfterMs) ? setTimeout(cut, cutAfterMs) : undefined;
    this.signal.addEventListener("abort", cut);
    try {
      await Promise.all(Array.from({ length: this.program.workers }, runWorker));
    } finally {
      cut();
      clearTimeout(timer);
      this.signal.removeEventListener("abort", cut);
    }
    for (const trial of trials.slice(0, lastIndex + 1)) {
      // The first trial of an input stays, since its case knows whether it is a trap.
      if (trial && (this.evidence.get(trial.testCase.input)?.verdict ?? "timeout") === "timeout")
        this.evidence.set(trial.testCase.input, trial);
    }
    if (errors.has(lastIndex)) throw errors.get(lastIndex);
    return trials[lastIndex];
  }

  /** It passes over a case that has run out of time. */
  firstOf(cases: TestCase[], isWanted: (trial: Trial) => boolean, cutAfterMs: number) {
    const left = cases.filter(({ input }) => this.evidence.get(input)?.verdict !== "timeout");
    return this.runUntil(() => left.shift(), isWanted, cutAfterMs);
  }
}
