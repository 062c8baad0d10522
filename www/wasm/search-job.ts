// A long clocks search, as the worker and the main thread both run it.

import type { ClocksSearch, Core, Plan, Setup } from "./types.js";

export interface Job {
  setup: Setup;
  moves: string;
  /** A proof that would take more work than this is not attempted. */
  affordable: number;
}

export interface Report {
  fraction: number;
  best: Plan | undefined;
  ended: boolean;
}

export type ToWorker = { module: WebAssembly.Module } | { id: number; job?: Job };
export type FromWorker = { id: number; report: Report } | { failed: true };

/** What `judge` prints for a plan, if it prints anything. */
export const provenAnswer = (plan: Plan | undefined) =>
  plan?.status === "unsolvable" ? "-1" : plan?.status === "minimal" ? String(plan.total) : null;

/** The search that was last stopped. Asked for again, it goes on from there. */
let stopped: { type: unknown; key: string; search: ClocksSearch } | undefined;

/** Searches in slices of `sliceMs`, until it ends or is no longer wanted. */
export async function runJob(
  core: Pick<Core, "ClocksSearch">,
  job: Job,
  sliceMs: number,
  isWanted: () => boolean,
  send: (report: Report) => void,
) {
  const [type, key] = [core.ClocksSearch, JSON.stringify(job)];
  const kept = stopped?.type === type && stopped.key === key ? stopped.search : undefined;
  if (kept) stopped = undefined;
  const search = kept ?? new type(job.setup, job.moves, job.affordable);
  let reportAt = performance.now() + 60;
  while (isWanted()) {
    const pauseAt = performance.now() + sliceMs;
    let ended = false;
    while (!ended && performance.now() < pauseAt) ended = search.run(1 << 19);
    if (ended || pauseAt > reportAt) {
      send({ fraction: search.fraction(), best: search.best(), ended });
      reportAt = performance.now() + 150;
    }
    if (ended) return search.free();
    await new Promise((resume) => setTimeout(resume));
  }
  // One of another instance is left alone: that instance has trapped.
  if (stopped?.type === type) stopped.search.free();
  stopped = { type, key, search };
}
