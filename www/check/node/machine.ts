// One run of a program: Node's event loop, what has been printed, and how it ends.

import { EventEmitter } from "events";
import { Refusal } from "../refusal.js";
import { MAX_OUTPUT_BYTES, type Outcome } from "../sandbox/serve.js";
import { describe, isExhaustion } from "./errors.js";
import type { Script } from "./script.js";
import { microtasksDone, now, sleep, takeRejections } from "./turns.js";

const ERRORS_KEPT = 1500;
/** Thrown to leave the program. The guards in script.ts let nothing catch it. */
const HALT = Symbol("halt");

type Task = () => unknown;

export interface Timer {
  task: Task;
  /** 0 for an immediate. */
  delay: number;
  due: number;
  keepsAlive: boolean;
}

export class Machine {
  readonly process: EventEmitter & { exitCode?: unknown } = new EventEmitter();
  readonly ticks: Task[] = [];
  /** Reads that have been started. */
  readonly reads: Task[] = [];
  readonly timers = new Set<Timer>();
  /** It stands still during a task, so that a busy machine does not change the order of timers. */
  time = now();
  private output = "";
  private errors = "";
  private hasRead = false;
  private isExiting = false;
  private result?: Outcome | Refusal;

  constructor(readonly script: Script) {}

  print(text: string) {
    this.guard();
    this.output += text;
    if (this.output.length > MAX_OUTPUT_BYTES) this.halt({ ending: "flood", output: this.output });
  }

  complain(text: string) {
    this.errors = (this.errors + text).slice(-ERRORS_KEPT);
  }

  refuse(what: string): never {
    const notice = Object.assign(new Error(`this page does not have ${what}.`), { name: "Not supported" });
    this.halt(new Refusal("unsupported", describe(notice, this.script)));
  }

  guard = (caught?: unknown) => {
    if (this.result) throw HALT;
    if (isExhaustion(caught)) this.halt(new Refusal("unsupported", describe(caught, this.script)));
  };

  exit(detail?: string): never {
    if (!this.isExiting) {
      this.isExiting = true;
      this.process.emit("exit", this.process.exitCode ?? 0);
    }
    const [status, output] = [Number(this.process.exitCode ?? 0) & 255, this.output];
    if (status === 0) this.halt({ ending: "finished", output });
    this.halt({ ending: "crash", output, detail: detail ?? `exit status ${status}\n${this.errors}` });
  }

  /** Calls into the program. Nothing is thrown. */
  enter(task: Task, isHandler = false) {
    try {
      if (!this.result) task();
    } catch (error) {
      if (isHandler) this.result ??= this.failure(error);
      else this.enter(() => this.uncaught(error), true);
    }
  }

  /** `start` runs the program's top level. It throws a `Refusal` where there is no verdict. */
  async run(start: Task, limitMs: number): Promise<Outcome> {
    const deadline = now() + limitMs;
    this.enter(start);
    // A module's top level is itself a microtask, so its promises go before its ticks.
    if (this.script.isModule) await microtasksDone();
    await this.settle();
    while (!this.result) {
      const task = this.reads.length > 0 ? this.nextRead() : await this.nextTimer(deadline);
      if (now() > deadline) this.result ??= { ending: "timeout", output: "" };
      this.time = now();
      this.enter(task ?? (() => this.process.emit("beforeExit", this.process.exitCode ?? 0)));
      if (task || this.process.listenerCount("beforeExit") > 0) await this.settle();
      if (!task && !this.isAlive) this.enter(() => this.exit());
    }
    if (this.result instanceof Refusal) throw this.result;
    return this.result;
  }

  private get isAlive() {
    return this.reads.length > 0 || [...this.timers].some(({ keepsAlive }) => keepsAlive);
  }

  private halt(result: Outcome | Refusal): never {
    this.result ??= result;
    throw HALT;
  }

  private failure(error: unknown): Outcome | Refusal {
    const detail = describe(error, this.script);
    return isExhaustion(error)
      ? new Refusal("unsupported", detail)
      : { ending: "crash", output: this.output, detail };
  }

  private uncaught(error: unknown) {
    this.guard(error);
    if (this.process.emit("uncaughtException", error)) return;
    this.process.exitCode = 1;
    this.exit(describe(error, this.script));
  }

  /** What Node does after every task: ticks, then promises, then rejections that nothing handled. */
  private async settle() {
    for (let isBusy = true; isBusy; ) {
      do {
        while (this.ticks.length > 0) for (const tick of this.ticks.splice(0)) this.enter(tick);
        await microtasksDone();
      } while (this.ticks.length > 0);
      const rejections = await takeRejections();
      for (const [promise, reason] of rejections)
        this.enter(() => {
          this.guard(reason);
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

  private async nextTimer(deadline: number) {
    if (!this.isAlive) return undefined;
    const timer = [...this.timers].reduce((first, each) => (each.due < first.due ? each : first));
    const waitMs = Math.min(timer.due, deadline + 1) - now();
    if (waitMs > 0) await sleep(waitMs);
    this.timers.delete(timer);
    return timer.due > deadline ? () => this.halt({ ending: "timeout", output: "" }) : timer.task;
  }
}
