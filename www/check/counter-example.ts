// Finds a case that a program fails, and shrinks it. The page and the command both run this.

import { withCore } from "../wasm/instance.js";
import type { Mistake, TestCase } from "../wasm/types.js";

/** How one run of the program ended. */
export interface Run {
  ending: "finished" | "crash" | "timeout" | "flood";
  output: string;
  /** What the program or the system said about a crash. */
  detail?: string;
}

export interface CounterExample {
  testCase: TestCase;
  verdict: Exclude<Run["ending"], "finished"> | "wrong";
  got: string;
  detail?: string;
  /** The trap that this input is, or was shrunk from. */
  trap: Mistake | null;
}

export type Progress = { phase: "testing" | "shrinking"; done: number; total: number };

export interface Hunt {
  cases: TestCase[];
  run: (testCase: TestCase) => Promise<Run>;
  /** How many runs may go on at once. */
  lanes?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A slow program is shrunk only this long; a counter-example now beats a smaller one later. */
const SHRINK_MS = 30_000;
const SHRINK_TIMEOUTS_MS = 6000;

export const printsAnswer = (output: string, { answer }: TestCase) => output.trim() === answer;

/** `agreed` counts the cases before the first failure, or before the abort. */
export async function hunt(options: Hunt): Promise<{ agreed: number; found?: CounterExample }> {
  const { cases, onProgress, signal } = options;
  const first = await firstFailure(options, cases, {
    onDone: (done) => onProgress?.({ phase: "testing", done, total: cases.length }),
  });
  let found = first.found && (await preferTrap(options, first.found));
  const deadline = performance.now() + (found?.verdict === "timeout" ? SHRINK_TIMEOUTS_MS : SHRINK_MS);
  const tried = new Set(cases.slice(0, first.agreed).map(({ input }) => input));
  while (found && !signal?.aborted) {
    const { testCase, verdict, trap }: CounterExample = found;
    const smaller = withCore((core) => core.shrink(testCase.setup)).filter(({ input }) => !tried.has(input));
    onProgress?.({ phase: "shrinking", done: first.agreed, total: cases.length });
    const next = await firstFailure(options, smaller, { verdict, deadline });
    if (!next.found) break;
    for (const { input } of smaller.slice(0, next.agreed)) tried.add(input);
    found = { ...next.found, trap: trap ?? next.found.trap };
  }
  return { agreed: first.agreed, found };
}

/** A program that fails only a few traps probably makes the first one's mistake; one that fails most
 * is broken in some other way. */
async function preferTrap(options: Hunt, found: CounterExample): Promise<CounterExample> {
  if (found.verdict === "timeout") return found;
  const traps = options.cases.filter(({ trap }) => trap);
  const failed: CounterExample[] = [];
  for (const trap of traps) {
    const result = await firstFailure(options, [trap], { verdict: found.verdict });
    if (result.found) failed.push(result.found);
  }
  return (2 * failed.length <= traps.length && failed[0]) || { ...found, trap: null };
}

interface Limits {
  /** Other kinds of failure are passed over, so that shrinking keeps to one fault. */
  verdict?: CounterExample["verdict"];
  deadline?: number;
  onDone?: (done: number) => void;
}

/** The failure that comes first in `cases`, whichever lane meets one first. */
async function firstFailure(
  { run, lanes = 1, signal }: Hunt,
  cases: TestCase[],
  { verdict, deadline = Infinity, onDone }: Limits,
) {
  let [next, done, failedAt] = [0, 0, Infinity];
  let found: CounterExample | undefined;
  const lane = async () => {
    while (!found && !signal?.aborted && performance.now() < deadline) {
      const index = next++;
      const testCase = cases[index];
      if (!testCase) return;
      const { ending, output, detail } = await run(testCase);
      if (signal?.aborted) return;
      const failure = ending !== "finished" ? ending : printsAnswer(output, testCase) ? undefined : "wrong";
      if (failure && failure === (verdict ?? failure) && index < failedAt) {
        [failedAt, found] = [
          index,
          { testCase, verdict: failure, got: output.trim(), detail, trap: testCase.trap },
        ];
      }
      onDone?.(++done);
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return { agreed: Math.min(done, failedAt), found };
}
