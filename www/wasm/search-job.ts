// The code of a long clocks search. A worker is built from these two functions' source text, so
// they must refer to nothing outside themselves.

import type { createGlue } from "inline:wasm";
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
  core: Core,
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

export function workerMain(create: typeof createGlue, run: typeof runJob) {
  const core = create();
  let newest = 0;
  self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    const send = (message: FromWorker) => self.postMessage(message);
    try {
      if ("module" in data) {
        core.initSync(data);
      } else {
        const { id, job } = data;
        newest = id;
        if (job)
          await run(
            core,
            job,
            40,
            () => newest === id,
            (report) => send({ id, report }),
          );
      }
    } catch {
      send({ failed: true });
    }
  };
  self.onmessageerror = () => self.postMessage({ failed: true });
}
