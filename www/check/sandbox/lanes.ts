// A program that runs on several of the sandbox's workers. One that hangs is replaced from what the page
// already holds, so a time-out costs no download and no compiling.

import type { Program, Run } from "../program.js";
import { Refusal } from "../refusal.js";
import type { Sandbox, Thread } from "./frame.js";
import type { Case, Outcome } from "./serve.js";

/** One core is left to the page, if there are more than two. Each lane holds a runtime in memory. */
const LANES = Math.min(4, Math.max(2, (navigator.hardwareConcurrency || 2) - 1));
const PREPARING_LIMIT_MS = 120_000;
/** For a worker that keeps the limit itself. */
const GRACE_MS = 500;
const ENDINGS: unknown[] = ["finished", "timeout", "flood"];
const CAUSES: unknown[] = ["outOfRange", "memory"];

interface Lane {
  thread: Thread;
  /** What a replacement would cost. */
  preparingMs: number;
}

/** The program shares the worker, so nothing in its reply is taken on trust. */
const runOf = ({ ending, output, errors, detail, cause, memoryBytes }: Outcome, ms: number): Run => ({
  ending: ENDINGS.includes(ending) ? ending : "crash",
  output: String(output ?? ""),
  errors: errors && String(errors),
  detail: detail && String(detail),
  cause: CAUSES.includes(cause) ? cause : undefined,
  ms,
  memoryBytes: Number.isFinite(memoryBytes) ? memoryBytes : undefined,
});

/** `script` is a worker that calls `serveLane`, which gets `setup`. It resolves once one lane is ready. */
export async function lanesOf(sandbox: Sandbox, script: string, setup: unknown): Promise<Program> {
  const idle: Lane[] = [];
  const waiting = new Set<() => void>();
  let failure: unknown;
  const wakeAll = () => {
    for (const wake of [...waiting]) wake();
  };
  const release = (lane: Lane) => {
    idle.push(lane);
    wakeAll();
  };

  async function addLane() {
    try {
      const startedAt = performance.now();
      const thread = await sandbox.start(script);
      if (!(await thread.ask(setup, PREPARING_LIMIT_MS))) throw new Refusal("sandbox");
      release({ thread, preparingMs: performance.now() - startedAt });
    } catch (error) {
      failure ??= error;
      wakeAll();
    }
  }

  async function ask(lane: Lane, next: Case, signal: AbortSignal): Promise<Run> {
    const { thread, preparingMs } = lane;
    // A run that is no longer wanted may finish, while that is cheaper than a new worker.
    let patience: ReturnType<typeof setTimeout> | undefined;
    const abandon = () => {
      patience = setTimeout(() => thread.end(), preparingMs);
    };
    signal.addEventListener("abort", abandon);
    const startedAt = performance.now();
    let outcome: Outcome | undefined;
    try {
      outcome = await thread.ask<Outcome>(next, next.limitMs + GRACE_MS);
      return runOf(outcome ?? { ending: "timeout", output: "" }, performance.now() - startedAt);
    } finally {
      signal.removeEventListener("abort", abandon);
      clearTimeout(patience);
      if (outcome && !outcome.isSpent) release(lane);
      else {
        thread.end();
        void addLane();
      }
    }
  }

  const run: Program["run"] = (input, limitMs, signal) =>
    new Promise((resolve, reject) => {
      const wake = () => {
        const lane = failure ? undefined : idle.pop();
        if (!lane && !failure) return;
        waiting.delete(wake);
        if (lane) ask(lane, { input, limitMs }, signal).then(resolve, reject);
        else reject(failure);
      };
      signal.addEventListener("abort", () => {
        waiting.delete(wake);
        resolve({ ending: "timeout", output: "", ms: 0 });
      });
      waiting.add(wake);
      wake();
    });

  await Promise.race(Array.from({ length: LANES }, addLane));
  if (failure) throw failure;
  return { lanes: LANES, run };
}
