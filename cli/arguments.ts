// The command line.

import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import type { Command } from "../www/check/languages/description.js";
import { languageOfFile, type SourceLanguage } from "../www/check/languages/index.js";
import { CannotRun } from "../www/check/program.js";
import { DEFAULTS } from "../www/check/search.js";
import { KINDS } from "../www/kinds.js";
import { ABOUT } from "../www/puzzles/about.js";
import { words } from "./words.js";

const OPTIONS = {
  budget: { type: "string" },
  cases: { type: "string" },
  seed: { type: "string" },
  timeout: { type: "string" },
  jobs: { type: "string" },
  playground: { type: "string" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

/** These would not start after `--` either, so the advice shows another example. */
const OTHER_SOURCE = /\.(kt|go|rs|cs|rb|swift|ts|txt)$/i;

export type Subject = { command: Command } | { path: string; language: SourceLanguage };

function readNumber(name: string, text: string | undefined, least: number, most: number) {
  if (text === undefined) return undefined;
  const isWhole = Number.isInteger(least);
  if ((isWhole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) && Number(text) >= least && Number(text) <= most)
    return Number(text);
  throw new CannotRun(words.notANumber(name, isWhole, least, most, text));
}

/** Splits at `--`, so that the command's own options are never read as ours. */
export function splitAtDashes(all: string[]): [own: string[], command: string[]] {
  const dashes = all.indexOf("--");
  return dashes < 0 ? [all, []] : [all.slice(0, dashes), all.slice(dashes + 1)];
}

/** One command, or any number of source files. */
function subjectsOf(paths: string[], [program, ...args]: string[]): Subject[] | undefined {
  if (paths.length === 0) return program ? [{ command: [program, ...args] }] : undefined;
  const files = paths.flatMap((path) => {
    const language = languageOfFile(path);
    return language ? [{ path, language }] : [];
  });
  return !program && files.length === paths.length ? files : undefined;
}

export function readArguments(all: string[]) {
  const [args, command] = splitAtDashes(all);
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [, named, first] = tokens.filter((token) => token.kind === "positional");
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    // PowerShell drops a bare `--`, which leaves a command's own options among ours.
    const isOfCommand = named && first && first.index < token.index && !languageOfFile(first.value);
    if (!Object.hasOwn(OPTIONS, token.name))
      throw new CannotRun(
        isOfCommand
          ? words.needsProgram(named.value, args.slice(first.index).join(" "))
          : words.noSuchOption(token.rawName),
      );
    const takesValue = OPTIONS[token.name as keyof typeof OPTIONS].type === "string";
    if (takesValue && (token.value ?? "--").startsWith("--"))
      throw new CannotRun(words.needsValue(token.rawName));
  }
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return "help";

  const [verb, name, ...files] = positionals;
  if (verb !== "check") throw new CannotRun(verb ? words.noSuchCommand(verb) : words.help);
  const puzzle = KINDS.find((kind) => kind === name || ABOUT[kind].number === name);
  if (!puzzle) throw new CannotRun(words.noSuchPuzzle(name));
  const subjects = subjectsOf(files, command);
  if (!subjects) {
    const isSource = OTHER_SOURCE.test(files[0] ?? "") || languageOfFile(files[0] ?? "");
    throw new CannotRun(words.needsProgram(puzzle, isSource ? "" : files.join(" ")));
  }
  if (values.playground && !URL.canParse(values.playground))
    throw new CannotRun(words.notAUrl(values.playground));
  return {
    puzzle,
    subjects,
    budget:
      readNumber("budget", values.budget, 0.1, 86_400) ??
      (files.length > 0 ? DEFAULTS.budgetSeconds : Infinity),
    isBudgetChosen: values.budget !== undefined,
    cases: readNumber("cases", values.cases, 1, 200_000),
    seed: readNumber("seed", values.seed, 0, 2 ** 32 - 1) ?? DEFAULTS.seed,
    timeout: readNumber("timeout", values.timeout, 0.001, 3600) ?? DEFAULTS.timeoutSeconds,
    isTimeoutChosen: values.timeout !== undefined,
    jobs: readNumber("jobs", values.jobs, 1, 256) ?? availableParallelism(),
    playground: values.playground ?? new URL("../index.html", import.meta.url).href,
    json: values.json ?? false,
  };
}

export type Arguments = Exclude<ReturnType<typeof readArguments>, "help">;
