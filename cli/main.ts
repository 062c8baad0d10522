// pkg/cli.js: `digits-and-dials check`.

import { constants } from "node:os";
import { hunt } from "../www/check/counter-example.js";
import { start, withCore } from "../www/wasm/instance.js";
import { HELP, readArguments, splitAtDashes } from "./arguments.js";
import { killAll, runProgram } from "./program.js";
import { asJson, asText, progressPrinter } from "./report.js";

async function main(args: string[]): Promise<number> {
  const options = readArguments(args);
  if (options === "help") {
    console.log(HELP);
    return 0;
  }
  await start();
  const progress = progressPrinter();
  const { agreed, found } = await hunt({
    cases: withCore((core) => core.testCases(options.puzzle, options.seed, options.cases)),
    run: ({ input }) => runProgram(options, input),
    lanes: options.jobs,
    onProgress: progress.update,
  }).finally(progress.clear);
  console.log((options.json ? asJson : asText)(options, agreed, found));
  return found ? 1 : 0;
}

process.on("exit", killAll);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
  process.on(signal, () => process.exit(128 + constants.signals[signal]));

const args = process.argv.slice(2);
try {
  process.exitCode = await main(args);
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(message);
  if (splitAtDashes(args)[0].includes("--json")) console.log(JSON.stringify({ verdict: "error", message }));
  process.exit(2);
}
