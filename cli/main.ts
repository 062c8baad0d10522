// pkg/cli.js: `digits-and-dials check`.

import { constants } from "node:os";
import { CannotRun } from "../www/check/program.js";
import { search } from "../www/check/search.js";
import { verdictOf } from "../www/check/verdict.js";
import { start } from "../www/wasm/instance.js";
import { readArguments, splitAtDashes } from "./arguments.js";
import { cleanUp } from "./process.js";
import { openProgram } from "./programs.js";
import { asJson, asText, printable, progressPrinter } from "./report.js";
import { words } from "./words.js";

const interrupt = new AbortController();
const statusAfter = (signal: NodeJS.Signals) => 128 + constants.signals[signal];

async function main(args: string[]): Promise<number> {
  const options = readArguments(args);
  if (options === "help") {
    console.log(words.help);
    return 0;
  }
  await start();
  const program = await openProgram(options, interrupt.signal);
  const progress = progressPrinter();
  const report = await search({
    ...options,
    program,
    budgetMs: options.budget * 1000,
    limitMs: options.timeout * 1000,
    signal: interrupt.signal,
    onProgress: progress.update,
  }).finally(progress.end);
  console.log((options.json ? asJson : asText)(options, report));
  const verdict = verdictOf(report);
  return verdict === "agreed" ? 0 : verdict === "error" ? 2 : 1;
}

function reportError(error: unknown, args: string[]) {
  const { message, detail } =
    error instanceof CannotRun
      ? error
      : new CannotRun(error instanceof Error ? error.message : String(error));
  const text = detail ? `${message}\n${printable(detail)}` : message;
  console.error(text);
  if (splitAtDashes(args)[0].includes("--json"))
    console.log(JSON.stringify({ verdict: "error", message: text }));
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
