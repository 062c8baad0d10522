// How each language is found, compiled and started, with a judge's settings.

import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import spawn from "cross-spawn";
import { CannotRun } from "../www/check/program.js";
import { LANGUAGES, type Project, type SourceLanguage } from "../www/check/source.js";
import type { Command } from "./arguments.js";
import { isWindows } from "./process.js";
import { words } from "./words.js";

/** Judges let the stack grow as far as the memory limit. */
const STACK_MB = 256;
const EXECUTABLE = isWindows ? "program.exe" : "program";

export interface Recipe {
  /** The first of these that succeeds builds the program. */
  compile: Command[];
  run: Command;
}

type ByPlatform = [linux: string, mac: string, windows: string];
const GCC: ByPlatform = [
  "sudo apt install g++",
  "xcode-select --install",
  "winget install BrechtSanders.WinLibs.POSIX.UCRT",
];
const INSTALL: Record<Exclude<SourceLanguage, "javascript">, ByPlatform> = {
  python: ["sudo apt install python3", "brew install python", "winget install Python.Python.3.13"],
  cpp: GCC,
  c: GCC,
  java: [
    "sudo apt install default-jdk",
    "brew install --cask temurin",
    "winget install Microsoft.OpenJDK.21",
  ],
};

/** The first candidate that answers `probe`. Being on the PATH is not enough: Windows and macOS have stubs. */
function find(language: keyof typeof INSTALL, candidates: string[], ...probe: string[]) {
  for (const program of candidates) {
    const { status, stdout, stderr } = spawn.sync(program, probe, { encoding: "utf8", timeout: 20_000 });
    if (status === 0) return { program, said: stdout.trim(), logged: stderr };
  }
  const [linux, mac, windows] = INSTALL[language];
  throw new CannotRun(
    words.install(
      LANGUAGES[language].name,
      isWindows ? windows : process.platform === "darwin" ? mac : linux,
    ),
  );
}

/** On Windows the program's own header sets its stack. */
const withRoomyStack = (...command: Command): Command =>
  isWindows
    ? command
    : [
        "/bin/sh",
        "-c",
        `ulimit -s ${STACK_MB * 1024} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"`,
        "sh",
        ...command,
      ];

function native(language: "c" | "cpp", compilers: string[], standards: string[]) {
  return ({ entry }: Project, folder: string): Recipe => {
    const { program } = find(language, compilers, "--version");
    const linking = isWindows ? [`-Wl,--stack,${STACK_MB << 20}`, "-static"] : ["-lm"];
    return {
      compile: standards.map((standard) => [
        program,
        `-std=${standard}`,
        "-O2",
        "-w",
        "-DONLINE_JUDGE",
        entry,
        "-o",
        EXECUTABLE,
        ...linking,
      ]),
      run: withRoomyStack(join(folder, EXECUTABLE)),
    };
  };
}

/**
 * Node programs read /dev/stdin, which Windows lacks, or choose between it and input.txt by the platform.
 * The output streams are opened first, while Node still knows where it is.
 */
const AS_ON_LINUX = `process.stdout, process.stderr;
Object.defineProperty(process, "platform", { value: "linux" });
const fs = require("fs"), { readFileSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(path === "/dev/stdin" ? 0 : path, ...rest);
require("module").syncBuiltinESMExports();`;

export const TOOLCHAINS: Record<SourceLanguage, (project: Project, folder: string) => Recipe> = {
  cpp: native("cpp", ["g++", "clang++", "c++"], ["gnu++17", "gnu++2a"]),
  c: native("c", ["gcc", "clang", "cc"], ["gnu11"]),

  python({ entry, own }) {
    // A version manager's shim would be started for every case, so it is asked for the real program.
    const probe =
      "import sys; assert sys.version_info[0] > 2; sys.stdout.buffer.write(sys.executable.encode())";
    const { said: python } = find(
      "python",
      isWindows ? ["py", "python", "python3"] : ["python3", "python"],
      "-c",
      probe,
    );
    return { compile: [[python, "-m", "py_compile", own]], run: withRoomyStack(python, "-X", "utf8", entry) };
  },

  java({ entry, files }) {
    // An older Java often comes first on the PATH, and could not run what this compiler writes.
    const inHome = process.env.JAVA_HOME ? [join(process.env.JAVA_HOME, "bin", "javac")] : [];
    const { program, logged } = find("java", ["javac", ...inHome], "-J-XshowSettings:properties", "-version");
    const home = logged.match(/java\.home = (.+)/)?.[1]?.trim() ?? dirname(program);
    const own = join(home, "bin", isWindows ? "java.exe" : "java");
    const options = [
      `-Xss${STACK_MB}m`,
      "-XX:+UseSerialGC",
      "-XX:-UsePerfData",
      "-DONLINE_JUDGE=1",
      "-Dfile.encoding=UTF-8",
    ];
    return {
      compile: [
        [
          program,
          "-J-XX:TieredStopAtLevel=1",
          "-J-Dfile.encoding=UTF-8",
          "-encoding",
          "UTF-8",
          "-nowarn",
          "-d",
          "classes",
          ...Object.keys(files),
        ],
      ],
      run: [existsSync(own) ? own : "java", ...options, "-cp", "classes", entry],
    };
  },

  javascript({ entry }, folder) {
    // On Windows, Node cannot have more stack than it was built with.
    const options = isWindows ? [] : ["--stack-size=60000"];
    if (process.platform !== "linux") {
      writeFileSync(join(folder, "judge.cjs"), AS_ON_LINUX);
      options.push("--require", "./judge.cjs");
    }
    return {
      compile: [[process.execPath, "--check", entry]],
      run: withRoomyStack(process.execPath, ...options, entry),
    };
  },
};
