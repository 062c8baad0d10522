// `process`, as on a judge's Linux.

import { callable, wrongType } from "./errors.js";
import { FOLDER } from "./fs.js";
import { partial } from "./lacking.js";
import type { Machine } from "./machine.js";
import { type OpenInput, readStream, writeStream } from "./streams.js";
import { now } from "./turns.js";

const BILLION = 1e9;
const nanoseconds = () => Math.round(now() * 1e6);

function hrtime([seconds, rest] = [0, 0]) {
  const passed = nanoseconds() - seconds * BILLION - rest;
  return [Math.floor(passed / BILLION), passed % BILLION];
}

export function processOf(machine: Machine, input: OpenInput) {
  const startedAt = now();
  const stdin = Object.assign(
    readStream(machine, "process.stdin", () => input, false),
    { fd: 0 },
  );
  let exitCode: unknown;
  Object.defineProperty(machine.process, "exitCode", {
    get: () => exitCode,
    set(code: unknown) {
      if (!Number.isInteger(typeof code === "string" && code ? Number(code) : (code ?? 0)))
        throw wrongType("code", "an integer", code);
      exitCode = code;
    },
  });
  const known = Object.assign(machine.process, {
    stdin,
    stdout: writeStream(machine, "process.stdout", 1, (text) => machine.print(text)),
    stderr: writeStream(machine, "process.stderr", 2, (text) => machine.complain(text)),
    openStdin: () => stdin.resume(),
    platform: "linux",
    title: "node",
    browser: undefined,
    argv: ["/usr/bin/node", `${FOLDER}/${machine.script.file}`],
    execArgv: [],
    env: { ONLINE_JUDGE: "1" },
    cwd: () => FOLDER,
    uptime: () => (now() - startedAt) / 1000,
    hrtime: Object.assign((since?: [number, number]) => hrtime(since), {
      bigint: () => BigInt(nanoseconds()),
    }),
    nextTick(callback: unknown, ...values: unknown[]) {
      const call = callable(callback);
      machine.ticks.push(() => call(...values));
    },
    exit(code?: unknown) {
      if (code !== undefined) machine.process.exitCode = code;
      machine.exit();
    },
  });
  return partial(machine, "process", known);
}
