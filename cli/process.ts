// Runs one process as a judge would, and leaves nothing of it behind.

import { type ChildProcess, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import spawn from "cross-spawn";
import { CannotRun, type Run } from "../www/check/program.js";
import type { Command } from "./arguments.js";
import { words } from "./words.js";

const MAX_OUTPUT = 1 << 20;
/** The first lines of a compiler's or a Java's complaint matter, and the last of a Python's. */
const ERRORS_KEPT = 1500;
export const isWindows = process.platform === "win32";
const running = new Set<ChildProcess>();
// Node copies process.env for every run, which is slow; a plain object is not.
export const ENVIRONMENT = { ...process.env };
let scratch: string | undefined;
let inputs = 0;

export function scratchFolder() {
  scratch ??= mkdtempSync(join(tmpdir(), "digits-and-dials-"));
  return scratch;
}

/** Each run leads its own process group, so this also ends whatever it has started. */
function kill(child: ChildProcess) {
  if (child.pid === undefined) return;
  try {
    if (!isWindows) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
  } catch {
    // The group has already gone.
  }
}

export function cleanUp() {
  running.forEach(kill);
  if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}

function cannotStart(program: string, { code, message }: NodeJS.ErrnoException) {
  if (code === "EACCES") return new CannotRun(words.notExecutable(program));
  if (code !== "ENOENT") return new CannotRun(words.doesNotStart, message);
  return new CannotRun(
    words.notFound(program) + (/[/\\]/.test(program) ? "" : ` ${words.inThisFolder(program)}`),
  );
}

const bothEnds = (text: string) =>
  text.length > 2 * ERRORS_KEPT ? `${text.slice(0, ERRORS_KEPT)}\n…\n${text.slice(-ERRORS_KEPT)}` : text;

export interface Launch {
  command: Command;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** The input is a file: Node's pipes are sockets, on which a program cannot open /dev/stdin. */
export async function runProcess(launch: Launch, input: string, limitMs: number, signal: AbortSignal) {
  const path = join(scratchFolder(), `${inputs++}.in`);
  writeFileSync(path, input);
  const descriptor = openSync(path, "r");
  try {
    return await watch(launch, descriptor, limitMs, signal);
  } finally {
    closeSync(descriptor);
    rmSync(path, { force: true, maxRetries: 3 });
  }
}

function watch(
  { command, cwd, env = ENVIRONMENT }: Launch,
  stdin: number,
  limitMs: number,
  signal: AbortSignal,
) {
  const [program, ...args] = command;
  return new Promise<Run>((resolve, reject) => {
    const startedAt = performance.now();
    // Node's own spawn cannot start a .cmd file on Windows, as many interpreters are there.
    const child = spawn(program, args, { cwd, env, detached: !isWindows, stdio: [stdin, "pipe", "pipe"] });
    child.on("error", (error) => reject(cannotStart(program, error)));
    if (child.pid === undefined) return;
    running.add(child);
    let [output, errors] = ["", ""];
    let cutOff: Run["ending"] | undefined;
    const cut = (ending: Run["ending"]) => {
      if (child.exitCode === null || ending === "flood") cutOff ??= ending;
      kill(child);
      // A process that has left the group could hold the pipes open for ever.
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    const timeOut = () => cut("timeout");
    const timer = setTimeout(timeOut, limitMs);
    signal.addEventListener("abort", timeOut);

    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > MAX_OUTPUT) cut("flood");
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      errors = bothEnds(errors + text);
    });
    child.on("exit", () => kill(child));
    child.on("close", (status, killer) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", timeOut);
      running.delete(child);
      const ending = cutOff ?? (status === 0 ? "finished" : "crash");
      const detail = `${killer ? `killed by ${killer}` : `exit status ${status}`}\n${errors}`.trim();
      resolve({
        ending,
        output,
        detail: ending === "crash" ? detail : undefined,
        ms: performance.now() - startedAt,
      });
    });
  });
}
