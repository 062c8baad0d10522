// Runs one clocks search at a time: at once if it is quick, else in a worker, else on the main thread.

import { compiledBuild, compiledModule, withCore } from "./instance.js";
import type { FromWorker, ToWorker } from "./search-worker.js";
import type { SearchJob, SearchReport } from "./types.js";

/** Two or three milliseconds: what a click may spend before the frame is drawn. */
const QUICK_WORK = 12e6;
/** Short enough to leave most of each frame for drawing. */
const MAIN_THREAD_SLICE_MS = 6;

/** Returns the best plan, or `undefined` if finding it would delay the next frame. */
export const quickSearch = (job: SearchJob) => withCore((core) => core.quickPlan(job, QUICK_WORK));

type Listener = (report: SearchReport) => void;

export class Searcher {
  private worker: Worker | undefined;
  private workerModule: WebAssembly.Module | undefined;
  private workersRefused = false;
  private id = 0;
  private lastJob: SearchJob | undefined;
  private running: { job: SearchJob; listener: Listener; controller: AbortController } | undefined;

  /** Replaces the running search, whose listener is not called again. */
  start(job: SearchJob, listener: Listener) {
    // The page may have switched to its faster build, but a stopped search lives in the worker that began it.
    const isResumed = job.setup === this.lastJob?.setup && job.moves === this.lastJob.moves;
    if (!isResumed && this.workerModule !== compiledModule()) this.dispose();
    this.lastJob = job;
    this.id++;
    this.running?.controller.abort();
    this.running = { job, listener, controller: new AbortController() };
    try {
      if (this.workersRefused) this.runOnMainThread();
      else this.post({ id: this.id, job });
    } catch {
      this.fallBack();
    }
  }

  cancel() {
    this.id++;
    this.running?.controller.abort();
    this.running = undefined;
    if (this.worker) this.post({ id: this.id });
  }

  dispose() {
    this.cancel();
    this.worker?.terminate();
    this.worker = undefined;
  }

  private post(message: ToWorker) {
    this.worker ??= this.startWorker();
    this.worker.postMessage(message);
  }

  /** A blob is the one kind of worker that starts from another origin, a sandbox and `file://`. */
  private startWorker() {
    const { build, module } = compiledBuild();
    this.workerModule = module;
    const url = URL.createObjectURL(new Blob([build.searchWorker], { type: "text/javascript" }));
    try {
      const worker = new Worker(url);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("failed" in data) this.fallBack();
        else if (data.id === this.id) this.running?.listener(data.report);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.fallBack();
      };
      worker.postMessage({ module } satisfies ToWorker);
      return worker;
    } finally {
      URL.revokeObjectURL(url);
    }
  }

  private fallBack() {
    // A worker can fail more than once before it is terminated.
    if (this.workersRefused) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.workersRefused = true;
    this.id++;
    this.runOnMainThread();
  }

  private async runOnMainThread() {
    if (!this.running) return;
    const { job, listener, controller } = this.running;
    try {
      await withCore((core) => core.searchPlan(job, MAIN_THREAD_SLICE_MS, controller.signal, listener));
    } catch {
      if (!controller.signal.aborted) listener({ fraction: 1, best: null, ended: true });
    }
  }
}
