// `process`, as on a judge's Linux.

import { now } from "./browser-loop.js";
import { wrongType } from "./errors.js";
import type { Execution } from "./execution.js";
import { FOLDER } from "./fs.js";
import { createReadStream, createWriteStream, type InputCursor } from "./streams.js";
import { refuseMissing } from "./unsupported.js";

const BILLION = 1e9;
const nanoseconds = () => Math.round(now() * 1e6);

function hrtime([seconds, rest] = [0, 0]) {
  const passed = nanoseconds() - seconds * BILLION - rest;
  return [Math.floor(passed / BILLION), passed % BILLION];
}

export function createProcess(execution: Execution, input: InputCursor) {
  const startedAt = now();
  const stdin = Object.assign(
    createReadStream(execution, "process.stdin", () => input, false),
    { fd: 0 },
  );
  let exitCode: unknown;
  Object.defineProperty(execution.process, "exitCode", {
    get: () => exitCode,
    set(code: unknown) {
      if (!Number.isInteger(typeof code === "string" && code ? Number(code) : (code ?? 0)))
        throw wrongType("code", "an integer", code);
      exitCode = code;
    },
  });
  const members = Object.assign(execution.process, {
    stdin,
    stdout: createWriteStream(execution, "process.stdout", 1, (text) => execution.print(text)),
    stderr: createWriteStream(execution, "process.stderr", 2, (text) => execution.printError(text)),
    openStdin: () => stdin.resume(),
    platform: "linux",
    title: "node",
    browser: undefined,
    argv: ["/usr/bin/node", `${FOLDER}/${execution.script.file}`],
    execArgv: [],
    env: { ONLINE_JUDGE: "1" },
    cwd: () => FOLDER,
    uptime: () => (now() - startedAt) / 1000,
    hrtime: Object.assign((since?: [number, number]) => hrtime(since), {
      bigint: () => BigInt(nanoseconds()),
    }),
    nextTick: execution.nextTick,
    exit(code?: unknown) {
      if (code !== undefined) execution.process.exitCode = code;
      execution.exit();
    },
  });
  return refuseMissing(execution, "process", members);
}
