// What the command prints.

import {
  megabytesOf,
  memoryNoteOf,
  type Note,
  secondsOf,
  timeNoteOf,
  whyNoAnswer,
} from "../www/check/findings.js";
import type { SourceLanguage } from "../www/check/languages/index.js";
import { MAX_LINKED_OUTPUT } from "../www/check/limits.js";
import type { Trial } from "../www/check/program.js";
import type { Progress, Report } from "../www/check/search.js";
import { adviceOf, progressText, summaryOf } from "../www/check/verdict.js";
import { writeLink } from "../www/frame/link.js";
import { stateOf } from "../www/frame/state.js";
import { ABOUT, describeMistake } from "../www/puzzles/about.js";
import { describeClue } from "../www/puzzles/clues.js";
import { short } from "../www/words/format.js";
import type { Arguments } from "./arguments.js";
import type { LocalReport } from "./caveats.js";
import { language, words } from "./words.js";

type Checked = LocalReport & { writtenIn?: SourceLanguage };

const MAX_SHOWN = 1000;
const MAX_IN_LINE = 40;

const shortened = (text: string) => (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text);
/** A program's output must not drive the terminal. */
export const printable = (text: string) => text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]/gu, "?");
const block = (title: string, text: string) => `${title}:\n${printable(text).trimEnd().replace(/^/gm, "  ")}`;
const sentencesOf = ({ clue }: Report) => (clue ? describeClue(clue, language) : null);

/** A wrong output goes with the link, whole or not at all: a clue to a part of it could be false. */
function linkTo({ testCase, verdict, got }: Trial, { playground }: Arguments) {
  const state = stateOf(testCase.setup);
  const link =
    verdict === "wrong" && [...got].length <= MAX_LINKED_OUTPUT
      ? writeLink(state, ["check", true], ["got", got])
      : writeLink({ ...state, step: "" });
  return playground.replace(/[?#].*/, "") + link;
}

/** Progress goes to standard error: on one line at a terminal, and seldom in a log. */
export function progressPrinter() {
  const { stderr } = process;
  let latest: Progress | undefined;
  const print = () => {
    if (!latest) return;
    const text = progressText(latest, language);
    stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
  };
  const timer = setInterval(print, stderr.isTTY ? 200 : 5000);
  return {
    update(progress: Progress) {
      latest = progress;
    },
    end() {
      clearInterval(timer);
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}

/** For an inconclusive check, it also says what to run next. */
function summaryWithAdvice({ isBudgetChosen }: Arguments, report: Report) {
  const summary = summaryOf(report, language);
  if (report.verdict !== "inconclusive") return summary;
  const next = report.end === "stopped" ? "again" : isBudgetChosen ? "withoutBudget" : "withTimeout";
  return `${summary} ${words.toFinish[next]}`;
}

const notesOf = ({ puzzle }: Arguments, report: Checked) => [
  timeNoteOf(report, ABOUT[puzzle].judge, report.writtenIn, language),
  memoryNoteOf(report, ABOUT[puzzle].judge, language),
];

export function asJson(options: Arguments, report: Checked, file?: string) {
  const { verdict, agreed, end, slowest, found, tooSlow, doubtful, mostMemory, mistake, hint } = report;
  const failed = found ?? tooSlow;
  return JSON.stringify({
    file,
    verdict,
    caveat: report.caveat && words.caveats[report.caveat],
    puzzle: options.puzzle,
    seed: options.seed,
    agreed,
    ...(failed
      ? {
          input: failed.testCase.input,
          expected: failed.testCase.answer,
          got: shortened(failed.got),
          detail: failed.detail,
          trap: mistake ?? null,
          hint,
          clue: sentencesOf(report),
          link: linkTo(failed, options),
        }
      : { end, message: verdict === "inconclusive" ? summaryWithAdvice(options, report) : undefined }),
    slowest: slowest && { input: slowest.testCase.input, seconds: Number(secondsOf(slowest)) },
    tooSlow: tooSlow?.testCase.input,
    doubtful: doubtful?.testCase.input,
    memory: mostMemory && { input: mostMemory.testCase.input, megabytes: megabytesOf(mostMemory) },
  });
}

export function asText(options: Arguments, report: Checked) {
  const { verdict, found, tooSlow, doubtful, slowest } = report;
  const linesOf = ({ text, trial }: Note) => [text, trial && block(words.input, trial.testCase.input)];
  const failure = found &&
    found.verdict !== "agreed" &&
    found.verdict !== "timeout" && [
      `${words.verdicts[found.verdict]}.`,
      block(words.input, found.testCase.input),
      block(words.expected, found.testCase.answer),
      block(words.got, shortened(found.got) || words.nothing),
      found.detail && block(words.ending, found.detail),
      sentencesOf(report)?.join("\n"),
      adviceOf(report, ABOUT[options.puzzle].words[language].mistakes, language),
      `${words.explained}: ${linkTo(found, options)}`,
    ];
  const paragraphs = [
    failure,
    report.caveat && [words.caveats[report.caveat]],
    tooSlow && [block(words.tooSlow, tooSlow.testCase.input), whyNoAnswer(tooSlow, language)],
    !found && [
      summaryWithAdvice(options, report),
      verdict === "inconclusive" && doubtful && block(words.unanswered, doubtful.testCase.input),
      slowest && block(words.slowest(secondsOf(slowest)), slowest.testCase.input),
      ...(slowest ? notesOf(options, report).flatMap(linesOf) : []),
      slowest && words.seed(options.seed),
    ],
  ];
  return paragraphs
    .map((lines) => (lines || []).filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

const oneLine = (text: string) =>
  printable(text)
    .trim()
    .replace(/\s*\n\s*/g, " / ");

/** What is said of each of several files starts in the same column. */
function lineFor({ subjects }: Arguments, file: string, text: string) {
  const width = Math.max(...subjects.map((each) => ("path" in each ? each.path.length : 0)));
  return `${oneLine(file).padEnd(width)}  ${text}`;
}

export const errorLine = (options: Arguments, message: string, file: string) =>
  lineFor(options, file, `? ${printable(message).replace(/\n.*/s, "")}`);

export function asLine(options: Arguments, report: Checked, file: string) {
  const { verdict, found, tooSlow, doubtful, mistake } = report;
  const input = ({ testCase }: Trial) => oneLine(testCase.input);
  const sentences = (...all: unknown[]) => lineFor(options, file, all.filter(Boolean).join(" "));
  if (found && found.verdict !== "agreed" && found.verdict !== "timeout")
    return sentences(
      `✕ ${words.verdicts[found.verdict]}.`,
      `${words.input}: ${input(found)}; ${words.expected}: ${found.testCase.answer};`,
      `${words.got}: ${short(oneLine(found.got), MAX_IN_LINE) || words.nothing}.`,
      report.caveat && words.caveats[report.caveat],
      mistake && words.likely(describeMistake(options.puzzle, mistake, language)[0]),
    );
  if (tooSlow) return sentences(`✕ ${words.tooSlow}: ${input(tooSlow)}.`, summaryOf(report, language));
  return sentences(
    verdict === "agreed" ? "✓" : "?",
    summaryWithAdvice(options, report),
    doubtful && `${words.unanswered}: ${input(doubtful)}.`,
    ...notesOf(options, report).map(({ text, isWarning }) => isWarning && text),
  );
}
