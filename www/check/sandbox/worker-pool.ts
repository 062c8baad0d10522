// A program that runs on several of the sandbox's workers. One that hangs is replaced from what the page
// already holds, so a time-out costs no download and no compiling.

import type { Program, Run } from "../program.js";
import { Refusal } from "../refusal.js";
import type { Sandbox, Thread } from "./frame.js";
import type { Case, Load, Outcome } from "./serve.js";

/** One core is left to the page, if there are more than two. Each worker holds a runtime in memory. */
const POOL_SIZE = Math.min(4, Math.max(2, (navigator.hardwareConcurrency || 2) - 1));
const PREPARING_LIMIT_MS = 120_000;
/** For a worker that keeps the limit itself. */
const GRACE_MS = 500;
const ENDINGS: unknown[] = ["finished", "timeout", "flood"];
const CAUSES: unknown[] = ["outOfRange", "memory"];
const ABANDONED: Run = { ending: "timeout", output: "", ms: 0 };

interface PooledWorker {
  thread: Thread;
  /** What a replacement would cost. */
  preparingMs: number;
  loaded?: unknown;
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

/** `script` is a worker that calls `serveWorker`, which gets `setup`. It resolves once one worker is ready. */
export const openPool = async (sandbox: Sandbox, script: string, setup: unknown): Promise<Program> =>
  (await openSharedPool(sandbox, script, setup))();

/** Workers that outlast a program. It gives a function that makes a program of `code`, which each worker is
 * sent as a `Load` before it runs that program's case. */
export async function openSharedPool(sandbox: Sandbox, script: string, setup: unknown) {
  const idle: PooledWorker[] = [];
  const waiting = new Set<() => void>();
  let failure: unknown;
  const wakeAll = () => {
    for (const wake of [...waiting]) wake();
  };
  const release = (worker: PooledWorker) => {
    idle.push(worker);
    wakeAll();
  };

  async function addWorker() {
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

  function replace(worker: PooledWorker) {
    worker.thread.end();
    void addWorker();
  }

  /** A program that is refused leaves the worker fit for the next. */
  async function load(worker: PooledWorker, code: unknown) {
    worker.loaded = undefined;
    const isReady = await worker.thread
      .ask({ load: code } satisfies Load, PREPARING_LIMIT_MS)
      .catch((error) => {
        release(worker);
        throw error;
      });
    if (!isReady) {
      replace(worker);
      throw new Refusal("sandbox");
    }
    worker.loaded = code;
  }

  async function ask(worker: PooledWorker, code: unknown, next: Case, signal: AbortSignal): Promise<Run> {
    const { thread, preparingMs } = worker;
    if (worker.loaded !== code) await load(worker, code);
    if (signal.aborted) {
      release(worker);
      return ABANDONED;
    }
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
      return runOf(outcome ?? { ending: "timeout", ...thread.printed }, performance.now() - startedAt);
    } catch (error) {
      if (error instanceof Refusal && error.reason === "stack") error.input = next.input;
      throw error;
    } finally {
      signal.removeEventListener("abort", abandon);
      clearTimeout(patience);
      if (outcome && !outcome.isSpent) release(worker);
      else replace(worker);
    }
  }

  const run = (code: unknown, next: Case, signal: AbortSignal) =>
    new Promise<Run>((resolve, reject) => {
      const wake = () => {
        const worker = failure ? undefined : idle.pop();
        if (!worker && !failure) return;
        waiting.delete(wake);
        if (worker) ask(worker, code, next, signal).then(resolve, reject);
        else reject(failure);
      };
      signal.addEventListener("abort", () => {
        waiting.delete(wake);
        resolve(ABANDONED);
      });
      waiting.add(wake);
      wake();
    });

  await Promise.race(Array.from({ length: POOL_SIZE }, addWorker));
  if (failure) throw failure;
  return (code?: unknown): Program => ({
    workers: POOL_SIZE,
    run: (input, limitMs, signal) => run(code, { input, limitMs }, signal),
  });
}
