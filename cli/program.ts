// Runs the user's program on one input, and leaves nothing of it behind.

import { type ChildProcess, type ChildProcessWithoutNullStreams, spawnSync } from "node:child_process";
import spawn from "cross-spawn";
import type { Run } from "../www/check/counter-example.js";
import { type Arguments, CannotRun } from "./arguments.js";

const MAX_OUTPUT = 1 << 20;
const STDERR_KEPT = 2000;
const isWindows = process.platform === "win32";
const running = new Set<ChildProcess>();
// Node copies process.env for every run, which is slow; a plain object is not.
const env = { ...process.env };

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

export function killAll() {
  running.forEach(kill);
}

function cannotStart(program: string, { code, message }: NodeJS.ErrnoException) {
  if (code === "EACCES")
    return new CannotRun(`"${program}" is not executable. Compile it, or name its interpreter first.`);
  if (code !== "ENOENT") return new CannotRun(`"${program}" could not be started: ${message}`);
  return new CannotRun(
    `"${program}" was not found.${/[/\\]/.test(program) ? "" : ` For a file in this folder, write ./${program}.`}`,
  );
}

export function runProgram({ program, programArgs, timeout }: Arguments, input: string): Promise<Run> {
  return new Promise((resolve, reject) => {
    // Node's own spawn cannot start a .cmd file on Windows, as many interpreters are there.
    const child = spawn(program, programArgs, {
      env,
      detached: !isWindows,
    }) as ChildProcessWithoutNullStreams;
    child.on("error", (error) => reject(cannotStart(program, error)));
    if (child.pid === undefined) return;
    running.add(child);
    let [output, errors] = ["", ""];
    let cutOff: Run["ending"] | undefined;
    const cut = (ending: Run["ending"]) => {
      if (child.exitCode === null || ending === "flood") cutOff ??= ending;
      kill(child);
      // A process that has left the group could hold the pipes open for ever.
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const timer = setTimeout(() => cut("timeout"), timeout * 1000);

    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > MAX_OUTPUT) cut("flood");
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      errors = (errors + text).slice(-STDERR_KEPT);
    });
    // A program may exit without reading its input.
    child.stdin.on("error", () => {}).end(input);
    child.on("exit", () => kill(child));
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      running.delete(child);
      const detail = `${signal ? `killed by ${signal}` : `exit status ${status}`}\n${errors}`.trim();
      resolve(
        cutOff
          ? { ending: cutOff, output }
          : status === 0
            ? { ending: "finished", output }
            : { ending: "crash", output, detail },
      );
    });
  });
}
