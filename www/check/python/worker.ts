// One worker: Python starts once. Every program is loaded into the same copy of its memory, and every case
// begins from a copy that is made after that.

import { Refusal } from "../refusal.js";
import type { Buffers } from "../runtimes/files.js";
import {
  type Case,
  type Load,
  MAX_ERROR_LENGTH,
  MAX_OUTPUT_BYTES,
  type Outcome,
  sendPrinted,
  serveWorker,
} from "../sandbox/serve.js";
import type { Project } from "../source.js";
import { Disk } from "./disk.js";
import { hashAsOn64Bits } from "./hashes.js";
import judge from "./judge.py" with { type: "text" };
import likeNative from "./like_native.py" with { type: "text" };
import { type Runtime, snapshot, startPyodide } from "./pyodide.js";
import refusals from "./refusals.py" with { type: "text" };

/** Objects are smaller here than on 64 bits, so what exceeds this exceeds a judge's limit too. */
const MAX_MEMORY_BYTES = 512 << 20;
const DETAIL_LENGTH = 2500;
/** How long an interrupted Python gets to report its line. */
const INTERRUPT_MS = 200;
const OUR_MODULES = { "_refusals.py": refusals, "_like_native.py": likeNative, "_judge.py": judge };

interface Setup {
  files: Buffers;
  hasWideHashes: boolean;
}

/** Thrown through Python, to end a run from outside. */
class RunEnded {
  constructor(readonly outcome: Omit<Outcome, "output">) {}
}

/** The browser's own stack is full, or Python's in C. Firefox has an error of its own for it. */
const isStackFull = (error: unknown) =>
  error instanceof Error && /call stack|too much recursion|^stack$/i.test(error.message);

class Worker {
  private runtime!: Runtime;
  private disk!: Disk;
  private hasWideHashes = false;
  private sources: Project["files"] = {};
  private restoreEmpty = () => {};
  private restoreLoaded = () => {};
  private deadline = Infinity;
  private streams = new Streams();
  /** Why the run was interrupted. This is its ending, whatever Python does next. */
  private cutOff?: "timeout" | "flood";
  /** Once a case has needed it, `lru_cache` is the slower one that takes no room on the browser's stack. */
  private isDeep = false;

  async start({ files, hasWideHashes }: Setup) {
    this.hasWideHashes = hasWideHashes;
    const limitMemory = (bytes: number) => {
      if (bytes > MAX_MEMORY_BYTES) throw new RunEnded({ ending: "crash", cause: "memory" });
    };
    this.runtime = await startPyodide(files, {
      onTick: () => {
        if (performance.now() < this.deadline) return;
        if (this.cutOff) throw new RunEnded({ ending: this.cutOff });
        this.interrupt("timeout");
      },
      onGrowth: limitMemory,
      beforePython: (runtime) => hasWideHashes && hashAsOn64Bits(runtime),
    });
    const devices = {
      stdout: (bytes: Uint8Array) => {
        this.streams.print(bytes);
        if (this.streams.isFull && !this.cutOff) this.interrupt("flood");
      },
      stderr: (bytes: Uint8Array) => this.streams.printError(bytes),
      refusal: endRunForPython,
    };
    this.disk = new Disk(this.runtime.FS, devices, limitMemory);
    this.disk.renew(OUR_MODULES);
    this.execute("import _judge");
    this.restoreEmpty = snapshot(this.runtime);
  }

  load({ files, own, entry }: Project): undefined {
    this.restoreEmpty();
    [this.sources, this.streams, this.deadline, this.isDeep] = [files, new Streams(), Infinity, false];
    this.disk.renew(files);
    try {
      this.execute(`_judge.prepare("${own}", "${entry}", ${Number(this.hasWideHashes)})`);
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal("unsupported", String(error));
    }
    this.restoreLoaded = snapshot(this.runtime);
  }

  run(next: Case): Outcome {
    this.restoreLoaded();
    this.disk.renew(this.sources, next.input);
    [this.streams, this.cutOff] = [new Streams(), undefined];
    this.deadline = performance.now() + next.limitMs;
    try {
      this.execute(`_judge.run(${Number(this.isDeep)})`);
      throw new Error("the run ended without an exit status");
    } catch (error) {
      const { output, errors } = this.streams;
      const ended = error instanceof RunEnded ? error.outcome : undefined;
      if (this.cutOff) return { ending: this.cutOff, detail: ended?.detail, output, errors };
      if (ended) return { ...ended, output, errors };
      if (error instanceof Refusal) throw error;
      if (error instanceof this.runtime.ExitStatus) {
        const status = error.status & 0xff;
        // The end of the heap never moves back during a run.
        const memoryBytes = this.runtime._sbrk(0);
        if (status === 0) return { ending: "finished", output, errors, memoryBytes };
        return {
          ending: "crash",
          output,
          errors,
          detail: errors.slice(-DETAIL_LENGTH).trim() || `exit status ${status}`,
        };
      }
      if (!isStackFull(error)) throw new Refusal("unsupported", String(error));
      if (this.isDeep) throw new Refusal("stack");
      this.isDeep = true;
      return this.run(next);
    }
  }

  /** Python calls `on_interrupt` in judge.py at its next safe point. */
  private interrupt(ending: "timeout" | "flood") {
    [this.cutOff, this.deadline] = [ending, performance.now() + INTERRUPT_MS];
    this.runtime._PyErr_SetInterrupt();
  }

  /** Pyodide's `runPython` would take a `RunEnded` for a fatal error, and keeps state outside the memory. */
  private execute(code: string) {
    const { runtime } = this;
    if (runtime._PyRun_SimpleString(runtime.stringToUTF8OnStack(code))) throw new Error(this.streams.errors);
  }
}

/** What one run writes. */
class Streams {
  output = "";
  errors = "";
  private outputBytes = 0;
  private decoders = { output: new TextDecoder(), errors: new TextDecoder() };

  get isFull() {
    return this.outputBytes > MAX_OUTPUT_BYTES;
  }

  print(bytes: Uint8Array) {
    if (this.isFull) return;
    const fitting = bytes.subarray(0, MAX_OUTPUT_BYTES - this.outputBytes);
    this.output += sendPrinted("output", this.decoders.output.decode(fitting, { stream: true }));
    this.outputBytes += bytes.length;
  }

  printError(bytes: Uint8Array) {
    const text = sendPrinted("errors", this.decoders.errors.decode(bytes, { stream: true }));
    this.errors = (this.errors + text).slice(-MAX_ERROR_LENGTH);
  }
}

/** The other end of `end_run` in refusals.py. */
function endRunForPython(bytes: Uint8Array) {
  const [reason, ...lines] = new TextDecoder().decode(bytes).split("\n");
  const detail = lines.join("\n");
  if (reason === "stack") throw new Error(reason);
  if (reason === "interrupted") throw new RunEnded({ ending: "timeout", detail });
  if (reason === "memory") throw new RunEnded({ ending: "crash", cause: "memory", detail });
  throw new Refusal(reason === "compile" ? reason : "unsupported", detail);
}

serveWorker<Setup, Case | Load<Project>>(async (setup) => {
  const worker = new Worker();
  await worker.start(setup);
  return (next) => ("load" in next ? worker.load(next.load) : worker.run(next));
});
