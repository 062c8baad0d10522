// Runs one clocks search at a time: at once if it is quick, else in a worker, else in slices.

import { compiledBuild, compiledModule, withCore } from "./instance.js";
import { type FromWorker, type Job, type Report, runJob, type ToWorker } from "./search-job.js";
import type { Plan } from "./types.js";

/** Two or three milliseconds: what a click may spend before the frame is drawn. */
const QUICK_WORK = 12e6;

/** The result of `job` if about `work` units finish it. */
export function quickSearch(job: Job, work = QUICK_WORK): Plan | undefined {
  return withCore((core) => {
    const search = new core.ClocksSearch(job.setup, job.moves, job.affordable);
    const plan = search.run(work) ? search.best() : undefined;
    search.free();
    return plan;
  });
}

export class Searcher {
  private worker: Worker | undefined;
  private workersModule: WebAssembly.Module | undefined;
  private workersRefused = false;
  private id = 0;
  private running: { job: Job; listener: (report: Report) => void } | undefined;

  /** Replaces the running search, whose listener hears nothing more. */
  start(job: Job, listener: (report: Report) => void) {
    // The page has since switched to its faster build.
    if (this.workersModule !== compiledModule()) this.dispose();
    this.id++;
    this.running = { job, listener };
    try {
      if (this.workersRefused) this.runInSlices();
      else this.post({ id: this.id, job });
    } catch {
      this.fallBack();
    }
  }

  cancel() {
    this.id++;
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
    this.workersModule = module;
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
    this.worker?.terminate();
    this.worker = undefined;
    this.workersRefused = true;
    this.id++;
    this.runInSlices();
  }

  private runInSlices() {
    const { id, running } = this;
    if (!running) return;
    const giveUp = () => id === this.id && running.listener({ fraction: 1, best: undefined, ended: true });
    const run = () =>
      withCore((core) => runJob(core, running.job, 6, () => id === this.id, running.listener));
    Promise.resolve().then(run).catch(giveUp);
  }
}
