// One run of a program: Node's event loop, what has been printed, and how it ends.

import { EventEmitter } from "events";
import { Refusal } from "../refusal.js";
import { MAX_ERROR_LENGTH, MAX_OUTPUT_BYTES, type Outcome, sendPrinted } from "../sandbox/serve.js";
import { microtasksDone, now, sleep, takeRejections } from "./browser-loop.js";
import { describeError, expectFunction, placesOf, refusalForLimit } from "./errors.js";
import type { Script } from "./script.js";

const DETAIL_LENGTH = 1500;
/** Thrown to leave the program. The guards in script.ts let nothing catch it. */
const ENDED = Symbol("ended");

type Task = () => unknown;

export interface Timer {
  task: Task;
  /** 0 for an immediate. */
  delay: number;
  due: number;
  keepsAlive: boolean;
}

export class Execution {
  readonly process: EventEmitter & { exitCode?: unknown } = new EventEmitter();
  private readonly ticks: Task[] = [];
  /** Reads that have been started. */
  readonly reads: Task[] = [];
  readonly timers = new Set<Timer>();
  /** It stands still during a task, so that a busy machine does not change the order of timers. */
  time = now();
  private deadline = Infinity;
  private output = "";
  private errors = "";
  private hasRead = false;
  private isExiting = false;
  private result?: Outcome | Refusal;

  constructor(readonly script: Script) {}

  print(text: string) {
    this.throwIfEnded();
    this.output += sendPrinted("output", text);
    if (this.output.length > MAX_OUTPUT_BYTES) this.cutOff("flood");
  }

  printError(text: string) {
    this.errors = (this.errors + sendPrinted("errors", text)).slice(-MAX_ERROR_LENGTH);
  }

  nextTick = (callback: unknown, ...values: unknown[]) => {
    const call = expectFunction(callback);
    this.ticks.push(() => call(...values));
  };

  refuse(what: string): never {
    const notice = Object.assign(new Error(`this page does not have ${what}.`), { name: "Not supported" });
    this.endWith(new Refusal("unsupported", describeError(notice, this.script)));
  }

  /** Called wherever an error is caught. It throws if the run has ended, or must end because of `caught`. */
  throwIfEnded = (caught?: unknown) => {
    if (this.result) throw ENDED;
    const refusal = refusalForLimit(caught, this.script);
    if (refusal) this.endWith(refusal);
  };

  checkTime = () => {
    if (now() > this.deadline) this.cutOff("timeout");
  };

  exit(detail?: string): never {
    if (!this.isExiting) {
      this.isExiting = true;
      this.process.emit("exit", this.process.exitCode ?? 0);
    }
    const [status, output] = [Number(this.process.exitCode ?? 0) & 255, this.output];
    if (status === 0) this.endWith({ ending: "finished", output });
    this.endWith({
      ending: "crash",
      output,
      detail: detail ?? `exit status ${status}\n${this.errors.slice(-DETAIL_LENGTH)}`,
    });
  }

  /** Calls into the program. Nothing is thrown. */
  runTask(task: Task, isHandler = false) {
    try {
      if (!this.result) task();
    } catch (error) {
      if (isHandler) this.result ??= this.resultOfError(error);
      else this.runTask(() => this.handleUncaught(error), true);
    }
  }

  /** `start` runs the program's top level. It throws a `Refusal` where there is no verdict. */
  async run(start: Task, limitMs: number): Promise<Outcome> {
    this.deadline = now() + limitMs;
    this.runTask(start);
    // A module's top level is itself a microtask, so its promises go before its ticks.
    if (this.script.isModule) await microtasksDone();
    await this.drainQueues();
    while (!this.result) {
      const task = this.reads.length > 0 ? this.nextRead() : await this.nextTimer();
      this.runTask(this.checkTime);
      this.time = now();
      this.runTask(task ?? (() => this.process.emit("beforeExit", this.process.exitCode ?? 0)));
      if (task || this.process.listenerCount("beforeExit") > 0) await this.drainQueues();
      if (!task && !this.isAlive) this.runTask(() => this.exit());
    }
    if (this.result instanceof Refusal) throw this.result;
    return { ...this.result, errors: this.errors };
  }

  private get isAlive() {
    return this.reads.length > 0 || [...this.timers].some(({ keepsAlive }) => keepsAlive);
  }

  private endWith(result: Outcome | Refusal): never {
    this.result ??= result;
    throw ENDED;
  }

  private cutOff(ending: "timeout" | "flood"): never {
    const [place] = placesOf(new Error(), this.script);
    this.endWith({ ending, output: this.output, detail: place && `stopped at ${place}` });
  }

  private resultOfError(error: unknown): Outcome | Refusal {
    const detail = describeError(error, this.script);
    return refusalForLimit(error, this.script) ?? { ending: "crash", output: this.output, detail };
  }

  private handleUncaught(error: unknown) {
    this.throwIfEnded(error);
    if (this.process.emit("uncaughtException", error)) return;
    this.process.exitCode = 1;
    this.exit(describeError(error, this.script));
  }

  /** What Node does after every task: ticks, then promises, then rejections that nothing handled. */
  private async drainQueues() {
    for (let isBusy = true; isBusy; ) {
      do {
        while (this.ticks.length > 0) for (const tick of this.ticks.splice(0)) this.runTask(tick);
        await microtasksDone();
      } while (this.ticks.length > 0);
      const rejections = await takeRejections();
      for (const [promise, reason] of rejections)
        this.runTask(() => {
          this.throwIfEnded(reason);
          if (!this.process.emit("unhandledRejection", reason, promise)) throw reason;
        });
      isBusy = rejections.length > 0;
    }
  }

  /** Input is there sooner than any timer but the shortest, with which it races in Node. */
  private nextRead(): Task | undefined {
    const short = [...this.timers].filter(({ delay }) => delay <= 1);
    if (short.length > 0 && !this.hasRead)
      return () => this.refuse("a fixed order for input and a timer that does not wait; nor has Node");
    this.hasRead = true;
    return this.reads.shift();
  }

  private async nextTimer() {
    if (!this.isAlive) return undefined;
    const timer = [...this.timers].reduce((first, each) => (each.due < first.due ? each : first));
    const waitMs = Math.min(timer.due, this.deadline + 1) - now();
    if (waitMs > 0) await sleep(waitMs);
    this.timers.delete(timer);
    return timer.due > this.deadline ? () => this.cutOff("timeout") : timer.task;
  }
}
