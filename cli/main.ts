// pkg/cli.js: `digits-and-dials check`.

import { constants } from "node:os";
import { CannotRun } from "../www/check/program.js";
import { type Report, search } from "../www/check/search.js";
import { start } from "../www/wasm/instance.js";
import { type Arguments, readArguments, type Subject, splitAtDashes } from "./arguments.js";
import { withCaveat } from "./caveats.js";
import { cleanUp } from "./process.js";
import { baselineFor, openProgram } from "./programs.js";
import { asJson, asLine, asText, errorLine, printable, progressPrinter } from "./report.js";
import { words } from "./words.js";

const interrupt = new AbortController();
const statusAfter = (signal: NodeJS.Signals) => 128 + constants.signals[signal];

const statusOf = ({ verdict }: Report) => (verdict === "agreed" ? 0 : verdict === "inconclusive" ? 2 : 1);

async function check(subject: Subject, options: Arguments) {
  const { signal } = interrupt;
  const program = await openProgram(subject, options, signal);
  const progress = progressPrinter();
  const report = await search({
    ...options,
    program,
    openBaseline: baselineFor(subject, options, signal),
    budgetMs: options.budget * 1000,
    limitMs: options.timeout * 1000,
    signal,
    onProgress: progress.update,
  }).finally(progress.end);
  return {
    ...withCaveat(report, program.caveat),
    writtenIn: "path" in subject ? subject.language : undefined,
  };
}

/** A file that cannot be run does not keep the others from it. */
async function checkOneOfSeveral(subject: Subject & { path: string }, options: Arguments) {
  const file = subject.path;
  try {
    const report = await check(subject, options);
    console.log(options.json ? asJson(options, report, file) : asLine(options, report, file));
    return statusOf(report);
  } catch (error) {
    const message = messageOf(error);
    // The line has room for the cause, but not for a compiler's words.
    if (message.includes("\n")) console.error(message);
    console.log(
      options.json ? JSON.stringify({ file, verdict: "error", message }) : errorLine(options, message, file),
    );
    return 2;
  }
}

async function main(args: string[]): Promise<number> {
  const options = readArguments(args);
  if (options === "help") {
    console.log(words.help);
    return 0;
  }
  await start();
  const statuses: number[] = [];
  // One after another, so that none is slowed by the others.
  for (const subject of options.subjects) {
    if (options.subjects.length > 1 && "path" in subject)
      statuses.push(await checkOneOfSeveral(subject, options));
    else {
      const report = await check(subject, options);
      console.log((options.json ? asJson : asText)(options, report));
      statuses.push(statusOf(report));
    }
  }
  return Math.max(...statuses);
}

function messageOf(error: unknown) {
  if (error instanceof CannotRun && error.detail) return `${error.message}\n${printable(error.detail)}`;
  return error instanceof Error ? error.message : String(error);
}

function reportError(error: unknown, args: string[]) {
  const message = messageOf(error);
  console.error(message);
  if (splitAtDashes(args)[0].includes("--json")) console.log(JSON.stringify({ verdict: "error", message }));
  return 2;
}

process.on("exit", cleanUp);
// Ctrl-C prints what is known so far, and a second one ends at once.
process.on("SIGINT", () =>
  interrupt.signal.aborted ? process.exit(statusAfter("SIGINT")) : interrupt.abort(),
);
for (const signal of ["SIGTERM", "SIGHUP", "SIGQUIT"] as const)
  process.on(signal, () => process.exit(statusAfter(signal)));

const args = process.argv.slice(2);
const status = await main(args).catch((error) => reportError(error, args));
process.exitCode = interrupt.signal.aborted ? statusAfter("SIGINT") : status;
