// The worker that runs long searches. It is sent the compiled wasm, and then the jobs.

import { initSync, searchPlan } from "built/glue";
import type { SearchJob, SearchReport } from "./types.js";

/** A message with an `id` stops the running search, and starts `job` if there is one. */
export type ToWorker = { module: WebAssembly.Module } | { id: number; job?: SearchJob };
export type FromWorker = { id: number; report: SearchReport } | { failed: true };

const SLICE_MS = 40;
const send = (message: FromWorker) => self.postMessage(message);
let controller: AbortController | undefined;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  controller?.abort();
  controller = new AbortController();
  const { signal } = controller;
  try {
    if ("module" in data) initSync(data);
    else if (data.job)
      await searchPlan(data.job, SLICE_MS, signal, (report) => send({ id: data.id, report }));
  } catch {
    if (!signal.aborted) send({ failed: true });
  }
};
self.onmessageerror = () => send({ failed: true });
