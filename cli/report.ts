// What the command prints.

import {
  isMuchMemory,
  megabytesOf,
  memoryNoteOf,
  type Note,
  speedNotesOf,
  whyTooSlow,
} from "../www/check/findings.js";
import { MAX_LINKED_OUTPUT } from "../www/check/limits.js";
import type { Trial } from "../www/check/program.js";
import type { Progress, Report } from "../www/check/search.js";
import { adviceOf, secondsOf, summaryOf, verdictOf } from "../www/check/verdict.js";
import { writeLink } from "../www/frame/link.js";
import { stateOf } from "../www/frame/state.js";
import { ABOUT, describeMistake } from "../www/puzzles/about.js";
import { describeClue } from "../www/puzzles/clues.js";
import { short } from "../www/words/format.js";
import type { Arguments } from "./arguments.js";
import type { LocalReport } from "./caveats.js";
import { language, words } from "./words.js";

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
  let latest: (Progress & { at: number }) | undefined;
  const print = () => {
    if (!latest) return;
    const left = Math.ceil((latest.leftMs + latest.at - performance.now()) / 1000);
    const text = latest.found
      ? words.shrinking
      : latest.isComparing
        ? words.speed.comparing
        : words.progress(latest.agreed, left > 0 && Number.isFinite(left) ? left : undefined);
    stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
  };
  const timer = setInterval(print, stderr.isTTY ? 200 : 5000);
  return {
    update(progress: Progress) {
      latest = { ...progress, at: performance.now() };
    },
    end() {
      clearInterval(timer);
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}

export function asJson(options: Arguments, report: LocalReport, file?: string) {
  const { agreed, end, slowest, found, tooSlow, tooLarge, doubtful, mostMemory, mistake, hint } = report;
  const failed = found ?? tooSlow;
  const verdict = verdictOf(report);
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
      : { end, message: verdict === "error" ? words.nothingKnown : undefined }),
    slowest: slowest && { input: slowest.testCase.input, seconds: Number(secondsOf(slowest)) },
    tooSlow: tooSlow?.testCase.input,
    tooLarge: tooLarge?.testCase.input,
    doubtful: doubtful?.testCase.input,
    memory: mostMemory && { input: mostMemory.testCase.input, megabytes: megabytesOf(mostMemory) },
  });
}

export function asText(options: Arguments, report: LocalReport) {
  const { found, tooSlow, slowest } = report;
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
    tooSlow && [block(words.tooSlow, tooSlow.testCase.input), whyTooSlow(tooSlow, language)],
    !found && [
      summaryOf(report, language),
      slowest && block(words.slowest(secondsOf(slowest)), slowest.testCase.input),
      ...(slowest ? linesOf(memoryNoteOf(report, language)) : []),
      slowest && words.seed(options.seed),
    ],
    ...(found || tooSlow ? [] : speedNotesOf(report, language).map(linesOf)),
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

export function asLine(options: Arguments, report: LocalReport, file: string) {
  const { found, tooSlow, tooLarge, doubtful, mostMemory, mistake, agreed } = report;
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
  const unjudged = tooLarge ?? doubtful;
  return sentences(
    agreed > 0 ? "✓" : "?",
    summaryOf(report, language),
    unjudged && `${words.notJudged}: ${input(unjudged)}.`,
    isMuchMemory(mostMemory) && memoryNoteOf(report, language).text,
  );
}
