// The worker that runs long searches. It is sent the compiled wasm, and then the jobs.

import { ClocksSearch, initSync } from "built/glue";
import { type FromWorker, runJob, type ToWorker } from "./search-job.js";

const SLICE_MS = 40;
const send = (message: FromWorker) => self.postMessage(message);
let newest = 0;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("module" in data) {
      initSync(data);
      return;
    }
    const { id, job } = data;
    newest = id;
    const isWanted = () => newest === id;
    if (job) await runJob({ ClocksSearch }, job, SLICE_MS, isWanted, (report) => send({ id, report }));
  } catch {
    send({ failed: true });
  }
};
self.onmessageerror = () => send({ failed: true });
