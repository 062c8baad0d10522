// What the search needs of a reader's program, wherever it runs.

import type { Kind, TestCase } from "../wasm/types.js";

/** How one run of the program ended. */
export interface Run {
  ending: "finished" | "crash" | "timeout" | "flood";
  output: string;
  /** Its standard error, however it ended: the last `MAX_ERROR_LENGTH` characters. */
  errors?: string;
  /** What the program or the system said about a crash. For a time-out or a flood, `stopped at FILE:LINE`. */
  detail?: string;
  /** Why it crashed, where the page's own guard ended it. */
  cause?: "outOfRange" | "memory";
  /** The program's own time, without that of making it ready. */
  ms: number;
  /** The most memory that it held, where that can be measured. */
  memoryBytes?: number;
}

export interface Program {
  /** How many runs may go on at once. */
  workers: number;
  /** Its source, where that is known. */
  code?: string;
  /** Whether a `main` of ours prints the answer last, after whatever the reader's function prints. */
  answersLast?: boolean;
  /** Once `signal` aborts it ends soon, and its result counts for nothing. It may throw `CannotRun`. */
  run(input: string, limitMs: number, signal: AbortSignal): Promise<Run>;
}

/** The program was not tried fairly, so there is no verdict on it. */
export class CannotRun extends Error {
  /** `detail` is in the compiler's words. */
  constructor(
    message: string,
    readonly detail?: string,
  ) {
    super(message);
  }
}

/** One case, and what the program made of it. */
export interface Trial {
  testCase: TestCase;
  verdict: "agreed" | "wrong" | Exclude<Run["ending"], "finished">;
  got: string;
  detail?: string;
  cause?: Run["cause"];
  ms: number;
  memoryBytes?: number;
}

/** A `main` of ours prints this line before it calls the reader's function, in a language that first runs
 * the rest of their file. That often ends with a trial call of their own. */
export const CALL_MARK = "<the judge calls solution>";

/** What a program printed before our call, and from then on. */
export function splitAtCall(output: string): [before: string, after: string] {
  const at = output.indexOf(CALL_MARK);
  return at < 0
    ? ["", output]
    : [output.slice(0, at), output.slice(at + CALL_MARK.length).replace(/^\r?\n/, "")];
}

/** A function's answer is the last line. One that did not return has none, whatever it printed. */
function answerOfFunction({ ending, output }: Run) {
  const printed = splitAtCall(output)[1].trim();
  if (ending === "flood") return printed;
  return ending === "finished" ? printed.slice(printed.lastIndexOf("\n") + 1).trim() : "";
}

/** A judge allows white space after the answer, but not before it. The clocks' judge reads no output, since
 * it calls a function, and the `main` that a reader adds to theirs prints a blank line first. */
export const allowsLeadingSpace = (puzzle: Kind) => puzzle === "clocks";

const answerOfProgram = ({ output }: Run, { setup }: TestCase) =>
  allowsLeadingSpace(setup.puzzle) ? output.trim() : output.trimEnd();

export function trialOf(testCase: TestCase, run: Run, answersLast = false): Trial {
  const { ending, detail, cause, ms, memoryBytes } = run;
  const got = answersLast ? answerOfFunction(run) : answerOfProgram(run, testCase);
  const verdict = ending !== "finished" ? ending : got === testCase.answer ? "agreed" : "wrong";
  return { testCase, verdict, got, detail, cause, ms, memoryBytes };
}
