// What runs a program in the page. Each is a part of its own, loaded when it is first run.

import { LANGUAGES, type SourceLanguage } from "./languages/index.js";
import type { Program } from "./program.js";
import { type Downloading, download } from "./runtimes/download.js";
import type { Files } from "./runtimes/files.js";
import type { RuntimeName } from "./runtimes/pinned.js";
import { Sandbox } from "./sandbox/frame.js";
import { checkHostPolicy } from "./sandbox/host-policy.js";
import type { Project } from "./source.js";

export interface PageProgram extends Program {
  /** Another program in the same language, on the runtime that is already started. Both can then be run.
   * Absent if that runtime does not suit it. */
  reopen?(project: Project): PageProgram | undefined;
}

/** What a runner's folder exports as `open`. It, or the first run, throws a `Refusal`, whose detail names
 * lines as `FILE:LINE` or `"FILE", line LINE`. */
export type Open = (project: Project, sandbox: Sandbox, files: Files) => Promise<PageProgram>;

export type RunnerName = "pyodide" | "clang" | "node";

interface Runner {
  /** What it must download. */
  runtime?: RuntimeName;
  compiles?: boolean;
  load(): Promise<{ open: Open }>;
}

const RUNNERS: Record<RunnerName, Runner> = {
  pyodide: { runtime: "python", load: () => import(/* webpackChunkName: "python" */ "./python/index.js") },
  clang: {
    runtime: "clang",
    compiles: true,
    load: () => import(/* webpackChunkName: "clang" */ "./clang/index.js"),
  },
  node: { load: () => import(/* webpackChunkName: "javascript" */ "./node/index.js") },
};

export function runnerOf(language: SourceLanguage) {
  const { runner } = LANGUAGES[language];
  return runner && RUNNERS[runner];
}

/** The program lasts until `signal` aborts. `show` gets nothing once the download is over. */
export async function openInPage(
  { runtime, load }: Runner,
  project: Project,
  signal: AbortSignal,
  show: (progress?: Downloading) => void,
): Promise<PageProgram> {
  // Either failure would make the download a waste.
  const [{ open }] = await Promise.all([load(), checkHostPolicy(Boolean(runtime))]);
  const files = runtime ? await download(runtime, signal, show) : {};
  show();
  return described(await open(project, new Sandbox(signal), files), project);
}

function described(program: PageProgram, { code, answersLast }: Project): PageProgram {
  const { reopen } = program;
  const reopenDescribed = (project: Project) => {
    const next = reopen?.(project);
    return next && described(next, project);
  };
  return { ...program, code, answersLast, reopen: reopen && reopenDescribed };
}
