// A long clocks search, as the worker and the main thread both run it.

import type { Core, Plan, Setup } from "./types.js";

export interface Job {
  setup: Setup;
  moves: Uint32Array;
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

/** Searches in slices of `sliceMs`, until it ends or is no longer wanted. */
export async function runJob(
  core: Pick<Core, "ClocksSearch">,
  job: Job,
  sliceMs: number,
  isWanted: () => boolean,
  send: (report: Report) => void,
) {
  const search = new core.ClocksSearch(job.setup, job.moves, job.affordable);
  let reportAt = performance.now() + 60;
  while (isWanted()) {
    const pauseAt = performance.now() + sliceMs;
    let ended = false;
    while (!ended && performance.now() < pauseAt) ended = search.run(1 << 19);
    if (ended || pauseAt > reportAt) {
      send({ fraction: search.fraction(), best: search.best(), ended });
      reportAt = performance.now() + 150;
    }
    if (ended) break;
    await new Promise((resume) => setTimeout(resume));
  }
  search.free();
}
