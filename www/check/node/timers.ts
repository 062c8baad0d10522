// Timers on the execution's event loop, so that it knows when a program has ended.

import { expectFunction } from "./errors.js";
import type { Execution, Timer } from "./execution.js";
import { refuseMissing } from "./unsupported.js";

const LONGEST_DELAY = 2 ** 31 - 1;

export function createTimers(execution: Execution) {
  /** By handle, and by its number. */
  const cancellers = new Map<unknown, () => void>();

  function start(callback: unknown, values: unknown[], delay: number, repeats = false) {
    const call = expectFunction(callback);
    const task = () => {
      if (repeats) schedule();
      call.apply(handle, values);
    };
    const timer: Timer = { task, delay, due: 0, keepsAlive: true };
    const schedule = () => {
      timer.due = execution.time + delay;
      execution.timers.add(timer);
      return handle;
    };
    const setKeepsAlive = (keepsAlive: boolean) => () => {
      timer.keepsAlive = keepsAlive;
      return handle;
    };
    const id = cancellers.size + 1;
    const handle: object = refuseMissing(execution, "Timeout", {
      ref: setKeepsAlive(true),
      unref: setKeepsAlive(false),
      hasRef: () => timer.keepsAlive,
      [Symbol.toPrimitive]: () => id,
    });
    for (const key of [handle, id]) cancellers.set(key, () => execution.timers.delete(timer));
    return schedule();
  }

  const delayOf = (ms: unknown) =>
    Number(ms) >= 1 && Number(ms) <= LONGEST_DELAY ? Math.trunc(Number(ms)) : 1;
  const clear = (handle: unknown) => void cancellers.get(handle)?.();
  const promises = {
    setTimeout: (ms?: unknown, value?: unknown) =>
      new Promise((resolve) => start(resolve, [value], delayOf(ms))),
    setImmediate: (value?: unknown) => new Promise((resolve) => start(resolve, [value], 0)),
  };
  const custom = Symbol.for("nodejs.util.promisify.custom");
  const timers = {
    setTimeout: Object.assign(
      (callback: unknown, ms?: unknown, ...values: unknown[]) => start(callback, values, delayOf(ms)),
      { [custom]: promises.setTimeout },
    ),
    setImmediate: Object.assign((callback: unknown, ...values: unknown[]) => start(callback, values, 0), {
      [custom]: promises.setImmediate,
    }),
    setInterval: (callback: unknown, ms?: unknown, ...values: unknown[]) =>
      start(callback, values, delayOf(ms), true),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
  return { timers, promises };
}
