// The reader's program, from a source file or from a command.

import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import type { Caveat } from "../www/check/languages/description.js";
import { LANGUAGES } from "../www/check/languages/index.js";
import { MAX_SOURCE_BYTES } from "../www/check/limits.js";
import { CannotRun, type Program, type Run } from "../www/check/program.js";
import { baselineProjectOf, faultyLineIn, type Project, projectOf } from "../www/check/source.js";
import type { OpenBaseline } from "../www/check/speed.js";
import { decode } from "../www/decode.js";
import { ABOUT } from "../www/puzzles/about.js";
import type { Arguments, Subject } from "./arguments.js";
import { machineFor } from "./machine.js";
import { ENVIRONMENT, isWindows, type Launch, runProcess, scratchFolder } from "./process.js";
import { words } from "./words.js";

const COMPILE_LIMIT_MS = 60_000;
/** How interpreters say that the program never began. A judge's machine would have been set up for it. */
const NOT_STARTED =
  /can't open file|^sh: .*(cannot|Can't) open|^(ModuleNotFound|Indentation|Tab)Error|^ +File ".*", line \d+\n(.*\n){0,2}SyntaxError|^SyntaxError.*\n.*(internalCompileFunction|wrapSafe|compileSourceTextModule)|Cannot find (module|package)|Could not find or load main class|Main method not found|Unable to access jarfile|UnsupportedClassVersionError|error: compilation failed|^exit status (126|127|9009)\b/m;

type LocalProgram = Program & { caveat?: Caveat };

/** What the process wrote, without how it ended. */
const errorOutputOf = ({ detail = "" }: Run) => detail.replace(/^exit status \d+\n/, "");

function programOf(launch: Launch, workers: number, hideOurPaths = (text: string) => text): LocalProgram {
  return {
    workers,
    async run(input, limitMs, signal) {
      const run = await runProcess(launch, input, limitMs, signal);
      if (NOT_STARTED.test(run.detail ?? ""))
        throw new CannotRun(`${words.couldNotRun} ${words.doesNotStart}`, hideOurPaths(errorOutputOf(run)));
      return { ...run, detail: run.detail && hideOurPaths(run.detail) };
    },
  };
}

function readCode(path: string) {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new CannotRun(`${words.couldNotRun} ${words.noSuchFile(path)}`);
  let code: string | undefined;
  try {
    if (file.isFile() && file.size <= MAX_SOURCE_BYTES) code = decode(readFileSync(path));
  } catch {
    // Said below.
  }
  if (code === undefined || code.includes("\0"))
    throw new CannotRun(`${words.couldNotRun} ${words.unreadable(path)}`);
  if (!code.trim()) throw new CannotRun(`${words.couldNotRun} ${words.isEmpty(path)}`);
  return code;
}

/** It is built and run in a folder of its own, so it finds no file that a judge would not have. */
async function build(project: Project, jobs: number, signal: AbortSignal): Promise<LocalProgram> {
  if (signal.aborted) throw new CannotRun(words.nothingKnown);
  const cwd = mkdtempSync(join(realpathSync(scratchFolder()), "build-"));
  mkdirSync(join(cwd, "dev"), { recursive: true });
  // Many solutions open "./dev/stdin", which a judge that starts them in the root folder has.
  if (!isWindows) symlinkSync("/dev/stdin", join(cwd, "dev/stdin"));
  const language = LANGUAGES[project.language];
  const { compile, run, extraFiles, caveat, tracesOnInterrupt } = language.toolchain(
    project,
    machineFor(language.name, cwd),
  );
  for (const [name, text] of Object.entries({ ...project.files, ...extraFiles })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  // Java cannot open a class with a Korean name in the plain C locale.
  const locale = process.platform === "linux" && { LC_ALL: "C.UTF-8" };
  const env = { ...ENVIRONMENT, ...locale, ONLINE_JUDGE: "1", FORCE_COLOR: undefined };
  const hideOurPaths = (text: string) =>
    text
      .replaceAll(cwd + sep, "")
      .replaceAll(project.own, () => project.fileName ?? project.own)
      .replace(/^ +at .*\bnode:.*\n?/gm, "");
  const placeIn = (trace: string) => {
    const line = faultyLineIn(trace, project);
    return line ? `${project.own}:${line}` : undefined;
  };
  const launch = { command: run, cwd, env, placeIn: tracesOnInterrupt ? placeIn : undefined };

  const failures: Run[] = [];
  for (const command of compile) {
    const result = await runProcess({ command, cwd, env }, "", COMPILE_LIMIT_MS, signal);
    if (signal.aborted) throw new CannotRun(words.nothingKnown);
    if (result.ending === "finished")
      return {
        ...programOf(launch, jobs, hideOurPaths),
        caveat,
        code: project.code,
        answersLast: project.answersLast,
      };
    failures.push(result);
  }
  throw new CannotRun(
    `${words.couldNotRun} ${words.doesNotCompile}`,
    failures[0] && hideOurPaths(errorOutputOf(failures[0])),
  );
}

export function openProgram(subject: Subject, { puzzle, jobs }: Arguments, signal: AbortSignal) {
  if ("command" in subject) return programOf(subject, jobs);
  const { language, path } = subject;
  return build(
    projectOf({ language, code: readCode(path), fileName: path }, ABOUT[puzzle].call),
    jobs,
    signal,
  );
}

/** A command's language is not known, so it has none. */
export function baselineFor(
  subject: Subject,
  options: Arguments,
  signal: AbortSignal,
): OpenBaseline | undefined {
  if ("command" in subject || options.isTimeoutChosen) return undefined;
  const { baseline } = ABOUT[options.puzzle];
  return () => build(baselineProjectOf(baseline, subject.language), options.jobs, signal);
}
