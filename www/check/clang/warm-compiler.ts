// The compiler outlives each program, so that an edit pays neither for loading it nor for the headers.
// It has a sandbox of its own, where no program is ever run.

import { Refusal } from "../refusal.js";
import { buffersOf, type Files } from "../runtimes/files.js";
import { Sandbox, type Thread } from "../sandbox/frame.js";
import type { Project } from "../source.js";
import script from "./compiler.ts?worker";
import type { Compiled } from "./run.js";

const COMPILING_LIMIT_MS = 180_000;
/** It holds hundreds of megabytes. */
const IDLE_LIMIT_MS = 600_000;

class Compiler {
  private closing = new AbortController();
  private thread: Promise<Thread> = new Sandbox(this.closing.signal).start(script);
  private hasFiles = false;
  private expiry?: ReturnType<typeof setTimeout>;

  close = () => {
    if (idle === this) idle = undefined;
    this.closing.abort();
  };

  async ask(project: Project, files: Files) {
    clearTimeout(this.expiry);
    // They are copied, so they go only with the first question.
    const question = { project, files: this.hasFiles ? {} : await buffersOf(files) };
    this.hasFiles = true;
    return (await this.thread).ask<Compiled["bytes"]>(question, COMPILING_LIMIT_MS);
  }

  rest() {
    idle?.close();
    idle = this;
    this.expiry = setTimeout(this.close, IDLE_LIMIT_MS);
  }
}

let idle: Compiler | undefined;

/** If `signal` aborts meanwhile, the compiler is ended, for nothing else stops it. */
export async function compile(project: Project, files: Files, signal: AbortSignal) {
  const compiler = idle ?? new Compiler();
  idle = undefined;
  signal.addEventListener("abort", compiler.close);
  let bytes: Compiled["bytes"] | undefined;
  let isSound = false;
  try {
    bytes = await compiler.ask(project, files);
    isSound = bytes !== undefined;
  } catch (error) {
    // A refusal of the program leaves the compiler as it was.
    isSound = error instanceof Refusal && ["compile", "unsupported"].includes(error.reason);
    throw error;
  } finally {
    signal.removeEventListener("abort", compiler.close);
    if (isSound) compiler.rest();
    else compiler.close();
  }
  if (!bytes) throw new Refusal("unsupported", "Compiling took too long.");
  return bytes;
}
