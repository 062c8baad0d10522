// The command line.

import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { KINDS } from "../www/puzzles/declarations.js";

export const HELP = `Usage: digits-and-dials check PUZZLE [options] -- COMMAND...

Runs COMMAND once for each test case, with the case on its standard input, and
looks for a small input on which it fails.

PUZZLE is ${KINDS.join(", ")}. For clocks, the input is the side
and then the rows.

Options:
  --cases N          how many cases to try, up to 200000 (default 5000)
  --seed N           which random cases to try (default 1)
  --timeout SECONDS  the time limit of one run (default 5)
  --jobs N           how many runs at once (default: one a core)
  --playground URL   the page that a counter-example's link opens
  --json             print one JSON object
  -h, --help         show this text

Exit status: 0 if all cases agree, 1 for a counter-example, 2 if it could not run.

Examples:
  digits-and-dials check remote -- ./a.out
  digits-and-dials check digits --cases 500 -- python3 main.py`;

/** A reason that the check could not run. */
export class CannotRun extends Error {}

const OPTIONS = {
  cases: { type: "string" },
  seed: { type: "string" },
  timeout: { type: "string" },
  jobs: { type: "string" },
  playground: { type: "string" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

function number(name: string, text: string | undefined, least: number, most: number) {
  if (text === undefined) return undefined;
  const isWhole = Number.isInteger(least);
  if ((isWhole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) && Number(text) >= least && Number(text) <= most)
    return Number(text);
  throw new CannotRun(
    `--${name} must be a ${isWhole ? "whole number" : "number of seconds"} from ${least} to ${most}, not "${text}".`,
  );
}

/** Splits at `--`, so that the command's own options are never read as ours. */
export function splitAtDashes(all: string[]): [own: string[], command: string[]] {
  const dashes = all.indexOf("--");
  return dashes < 0 ? [all, []] : [all.slice(0, dashes), all.slice(dashes + 1)];
}

export function readArguments(all: string[]) {
  const [args, [program, ...programArgs]] = splitAtDashes(all);
  const known = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const unknown = known.tokens.find((token) => token.kind === "option" && !(token.name in OPTIONS));
  if (unknown?.kind === "option") throw new CannotRun(`There is no option ${unknown.rawName}. See --help.`);
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return "help";

  const [verb, name, ...extra] = positionals;
  if (verb !== "check") throw new CannotRun(verb ? `There is no command "${verb}". See --help.` : HELP);
  const puzzle = KINDS.find((kind) => kind === name);
  if (!puzzle)
    throw new CannotRun(`The puzzle must be one of ${KINDS.join(", ")}${name ? `, not "${name}"` : ""}.`);
  if (!program || extra.length > 0)
    throw new CannotRun(
      `Put your program after two dashes: check ${puzzle} -- ${extra.join(" ") || "./a.out"}`,
    );
  if (values.playground && !URL.canParse(values.playground))
    throw new CannotRun(`--playground must be a URL, not "${values.playground}".`);
  return {
    puzzle,
    program,
    programArgs,
    cases: number("cases", values.cases, 1, 200_000),
    seed: number("seed", values.seed, 0, 2 ** 32 - 1) ?? 1,
    timeout: number("timeout", values.timeout, 0.001, 3600) ?? 5,
    jobs: number("jobs", values.jobs, 1, 256) ?? availableParallelism(),
    playground: values.playground ?? new URL("../index.html", import.meta.url).href,
    json: values.json ?? false,
  };
}

export type Arguments = Exclude<ReturnType<typeof readArguments>, "help">;
