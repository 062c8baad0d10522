// This computer, as a language's toolchain sees it.

import { existsSync } from "node:fs";
import { join } from "node:path";
import spawn from "cross-spawn";
import type { Command, Machine } from "../www/check/languages/description.js";
import { STACK_MB } from "../www/check/limits.js";
import { CannotRun } from "../www/check/program.js";
import { isWindows } from "./process.js";
import { words } from "./words.js";

const system = isWindows ? "windows" : process.platform === "darwin" ? "mac" : "linux";

/** On Windows the program's own header sets its stack. */
const withJudgeStack = (...command: Command): Command =>
  isWindows
    ? command
    : [
        "/bin/sh",
        "-c",
        `ulimit -s ${STACK_MB * 1024} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"`,
        "sh",
        ...command,
      ];

export const machineFor = (languageName: string, folder: string): Machine => ({
  system,
  folder,
  nodePath: process.execPath,
  env: process.env,
  join,
  exists: existsSync,
  withJudgeStack,
  findTool({ candidates, probe, install }) {
    // Being on the PATH is not enough: Windows and macOS have stubs.
    for (const program of candidates) {
      const { status, stdout, stderr } = spawn.sync(program, probe, { encoding: "utf8", timeout: 20_000 });
      if (status === 0) return { program, stdout: stdout.trim(), stderr };
    }
    throw new CannotRun(words.install(languageName, install[system]));
  },
});
