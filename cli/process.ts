// Runs one process as a judge would, and leaves nothing of it behind.

import { type ChildProcess, spawnSync } from "node:child_process";
import {
  closeSync,
  fstatSync,
  ftruncateSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import spawn from "cross-spawn";
import type { Command } from "../www/check/languages/description.js";
import { MAX_OUTPUT_BYTES } from "../www/check/limits.js";
import { CannotRun, type Run } from "../www/check/program.js";
import { words } from "./words.js";

const MEASURE_EVERY_MS = 20;
/** How long an interrupted program gets to flush its output and print its stack trace. */
const INTERRUPT_MS = 500;
/** The first lines of a compiler's or a Java's complaint matter, and the last of a Python's. */
const ERRORS_KEPT = 1500;
export const isWindows = process.platform === "win32";
const running = new Set<ChildProcess>();
// Node copies process.env for every run, which is slow; a plain object is not.
export const ENVIRONMENT = { ...process.env };
let scratch: string | undefined;
let runs = 0;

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

/** Linux keeps a living process's peak. Node has no way to ask for it once the process has ended. */
function peakMemoryOf({ pid, exitCode, signalCode }: ChildProcess) {
  if (process.platform !== "linux" || exitCode !== null || signalCode) return undefined;
  try {
    const kibibytes = readFileSync(`/proc/${pid}/status`, "utf8").match(/^VmHWM:\s*(\d+)/m)?.[1];
    return kibibytes ? Number(kibibytes) * 1024 : undefined;
  } catch {
    return undefined;
  }
}

const bothEnds = (text: string) =>
  text.length > 2 * ERRORS_KEPT ? `${text.slice(0, ERRORS_KEPT)}\n…\n${text.slice(-ERRORS_KEPT)}` : text;

export interface Launch {
  command: Command;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** For a program that answers SIGINT with a stack trace: where that trace says it was. */
  placeIn?(trace: string): string | undefined;
}

/** Input and output are files: Node's pipes are sockets, on which /dev/stdin and /dev/stdout do not open. */
export async function runProcess(
  launch: Launch,
  input: string,
  limitMs: number,
  signal: AbortSignal,
): Promise<Run> {
  const [inPath, outPath] = [join(scratchFolder(), `${++runs}.in`), join(scratchFolder(), `${runs}.out`)];
  writeFileSync(inPath, input);
  const files = [openSync(inPath, "r"), openSync(outPath, "a+")] as const;
  try {
    const run = await spawnAndWait(launch, files, limitMs, signal);
    const bytes = Buffer.alloc(Math.min(fstatSync(files[1]).size, MAX_OUTPUT_BYTES + 1));
    const output = bytes.toString("utf8", 0, readSync(files[1], bytes, 0, bytes.length, 0));
    if (bytes.length <= MAX_OUTPUT_BYTES || run.ending === "flood") return { ...run, output };
    return { ending: "flood", output, ms: run.ms };
  } finally {
    files.forEach(closeSync);
    for (const path of [inPath, outPath]) rmSync(path, { force: true, maxRetries: 3 });
  }
}

function spawnAndWait(
  { command, cwd, env = ENVIRONMENT, placeIn }: Launch,
  [stdin, stdout]: readonly [number, number],
  limitMs: number,
  signal: AbortSignal,
) {
  const [program, ...args] = command;
  return new Promise<Omit<Run, "output">>((resolve, reject) => {
    const startedAt = performance.now();
    // Node's own spawn cannot start a .cmd file on Windows, as many interpreters are there.
    const child = spawn(program, args, { cwd, env, detached: !isWindows, stdio: [stdin, stdout, "pipe"] });
    child.on("error", (error) => reject(cannotStart(program, error)));
    if (child.pid === undefined) return;
    running.add(child);
    let errors = "";
    let cutOff: Run["ending"] | undefined;
    const cut = (ending: Run["ending"]) => {
      if (child.exitCode === null || ending === "flood") cutOff ??= ending;
      kill(child);
      // A process that has left the group could hold the pipe open for ever.
      child.stderr?.destroy();
    };
    let printedBytes: number | undefined;
    const interrupt = (ending: Run["ending"]) => {
      if (!placeIn || isWindows || child.exitCode !== null) return cut(ending);
      if (cutOff) return;
      [cutOff, errors, printedBytes] = [ending, "", fstatSync(stdout).size];
      child.kill("SIGINT");
      clearTimeout(timer);
      timer = setTimeout(timeOut, INTERRUPT_MS);
    };
    const timeOut = () => cut("timeout");
    let timer = setTimeout(() => interrupt("timeout"), limitMs);
    signal.addEventListener("abort", timeOut);

    let memoryBytes: number | undefined;
    const measuring = setInterval(() => {
      memoryBytes = peakMemoryOf(child) ?? memoryBytes;
      if (fstatSync(stdout).size > MAX_OUTPUT_BYTES) interrupt("flood");
    }, MEASURE_EVERY_MS);
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      errors = bothEnds(errors + text);
    });
    child.on("exit", () => kill(child));
    child.on("close", (status, killer) => {
      clearTimeout(timer);
      clearInterval(measuring);
      signal.removeEventListener("abort", timeOut);
      running.delete(child);
      const ending = cutOff ?? (status === 0 ? "finished" : "crash");
      const detail = `${killer ? `killed by ${killer}` : `exit status ${status}`}\n${errors}`.trim();
      const place = printedBytes === undefined ? undefined : placeIn?.(errors);
      // A program that catches the interrupt may print something that it otherwise would not.
      if (printedBytes !== undefined && !place) ftruncateSync(stdout, printedBytes);
      resolve({
        ending,
        detail: ending === "crash" ? detail : place && `stopped at ${place}`,
        ms: performance.now() - startedAt,
        memoryBytes,
      });
    });
  });
}
