// What a check came to.

import { html, nothing } from "lit";
import {
  memoryNoteOf,
  type Note,
  secondsOf,
  timeNoteOf,
  whereStopped,
  whyNoAnswer,
} from "../../check/findings.js";
import type { Trial } from "../../check/program.js";
import { Refusal } from "../../check/refusal.js";
import { DEFAULTS, type Report } from "../../check/search.js";
import type { Source } from "../../check/source.js";
import { adviceOf, summaryOf } from "../../check/verdict.js";
import { CHECK_WORDS } from "../../check/words.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Kind, TestCase } from "../../wasm/types.js";
import { short, wordsFor } from "../../words/format.js";
import type { Language } from "../../words/index.js";
import { PAGE_WORDS } from "../words/index.js";
import { renderClue } from "./clue.js";
import { RunnerNotLoaded } from "./failure.js";
import { commandBox } from "./other-ways.js";
import type { Result } from "./runs.js";
import { CHECKER_WORDS } from "./words/index.js";

const MOST_DETAIL = 3000;
const LONGER_MINUTES = 2;
/** Python's objects are up to this many times as large on a judge's 64 bits as in the page. */
const PYTHON_GROWTH = 2;

export interface CardContext {
  puzzle: Kind;
  language: Language;
  isStale: boolean;
  /** Whether the reader wrote a function, which never saw the input's text. */
  isFunction: boolean;
  explain(testCase: TestCase, step?: string): void;
  goToLine(line: number): void;
  /** Continues the check, and keeps the results so far. */
  checkFor(seconds: number): void;
}

/** The compiler's or the crash's words, and the way to the line that they name. */
export function errorDetail(detail: string | undefined, line: number | undefined, context: CardContext) {
  const { language, isStale, goToLine } = context;
  return html`${detail ? html`<pre class="detail" tabindex="0">${short(detail.trim(), MOST_DETAIL)}</pre>` : nothing}
    ${line && !isStale ? html`<button class="link" @click=${() => goToLine(line)}>${CHECKER_WORDS[language].goToLine(line)}</button>` : nothing}`;
}

export function refusalText(
  refusal: Refusal,
  source: Source,
  error: unknown,
  { puzzle, language }: CardContext,
) {
  const [{ reason }, { loadFailures }] = [refusal, PAGE_WORDS[language]];
  const [title, advice] =
    refusal instanceof RunnerNotLoaded
      ? [CHECKER_WORDS[language].runnerNotLoaded, wordsFor(loadFailures, refusal.failure)]
      : CHECKER_WORDS[language].refusals[reason];
  return html`<h2>${title}</h2><p>${advice}</p>${refusal.input && html`<pre>${refusal.input.trim()}</pre>`}${error}${reason === "compile" ? nothing : commandBox(puzzle, source.language, language)}`;
}

export function resultCard({ source, outcome, line }: Result, context: CardContext) {
  const { language, isStale } = context;
  const words = CHECKER_WORDS[language];
  const isRefused = outcome instanceof Refusal;
  const verdict = isRefused ? "error" : outcome.verdict;
  const stopped = !isRefused && outcome.found && whereStopped(outcome.found, language);
  const error = stopped
    ? html`<p>${stopped}</p>${errorDetail(undefined, line, context)}`
    : errorDetail(isRefused ? outcome.detail : outcome.found?.detail, line, context);
  return html`<div class="card ${isStale ? "stale" : verdict}" data-verdict=${isStale ? nothing : verdict}>
    ${isStale ? html`<p class="outdated">${words.stale}</p>` : nothing}
    ${isRefused ? refusalText(outcome, source, error, context) : renderReport(outcome, error, context)}
    ${!isRefused && !outcome.found && !outcome.tooSlow ? speedAndMemory(outcome, source, context) : nothing}
  </div>`;
}

const inputOf = ({ testCase }: Trial) => html`<pre>${testCase.input.trim()}</pre>`;
const note = ({ text, trial, isWarning }: Note) =>
  html`<div class=${isWarning ? "" : "aside"}><p>${isWarning ? "⚠ " : ""}${text}</p>${trial && inputOf(trial)}</div>`;

/** A finding of its own, under that of the answers. */
function speedAndMemory(report: Report, source: Source, { puzzle, language }: CardContext) {
  const { slowest } = report;
  if (!slowest) return nothing;
  const [words, isPython] = [CHECK_WORDS[language], source.language === "python"];
  const memory = memoryNoteOf(report, ABOUT[puzzle].judge, language, isPython ? PYTHON_GROWTH : 1);
  if (isPython && memory.isWarning) memory.text += ` ${CHECKER_WORDS[language].widerPython}`;
  return html`<h3 class="finding">${words.speed.title}</h3>
    ${note({ text: words.slowest(secondsOf(slowest)), trial: slowest })}
    ${note(timeNoteOf(report, ABOUT[puzzle].judge, source.language, language))}
    ${note(memory)}`;
}

/** The counter-example so far, while it is being made smaller. It is not yet a finished result. */
export const interimCard = (found: Trial, context: CardContext) =>
  html`<div class="card ${found.verdict}" aria-hidden="true" inert>${renderFailure(found, {}, nothing, context)}</div>`;

function renderReport(report: Report, error: unknown, context: CardContext) {
  const { language, isStale, checkFor } = context;
  const [words, searchWords] = [CHECKER_WORDS[language], CHECK_WORDS[language]];
  const { verdict, found, tooSlow, doubtful, end } = report;
  const summary = () => summaryOf(report, language);
  if (found)
    return html`${renderFailure(found, report, error, context)}
      ${tooSlow && note({ text: searchWords.tooSlow, trial: tooSlow })}`;
  if (tooSlow)
    return renderFailure(
      tooSlow,
      report,
      html`<p>${whyNoAnswer(tooSlow, language)} ${summary()}</p>${error}`,
      context,
    );

  const isAgreed = verdict === "agreed";
  const [label, seconds] = isAgreed
    ? [words.checkLonger(LONGER_MINUTES), 60 * LONGER_MINUTES]
    : [words.continueCheck, DEFAULTS.budgetSeconds];
  return html`<div class="head">
      <h2>${isAgreed ? `✓ ${words.noneFound}` : words.noVerdict}</h2>
      ${end === "cases" || isStale ? nothing : html`<button @click=${() => checkFor(seconds)}>${label}</button>`}
    </div>
    <p>${summary()}</p>
    ${doubtful && note({ text: searchWords.unanswered, trial: doubtful })}`;
}

export function renderFailure(
  failed: Trial,
  report: Pick<Report, "clue" | "hint" | "mistake">,
  error: unknown,
  context: CardContext,
) {
  const { puzzle, language } = context;
  const [words, searchWords] = [CHECKER_WORDS[language], CHECK_WORDS[language]];
  const about = ABOUT[puzzle];
  const { testCase, verdict, got, cause } = failed;
  if (verdict === "agreed") return nothing;
  const argument = context.isFunction && about.call?.literalOf(testCase.input);
  const advice = cause ? words.causes[cause] : adviceOf(report, about.words[language].mistakes, language);
  const title =
    verdict === "timeout"
      ? searchWords.tooSlow
      : cause
        ? words.causeTitles[cause]
        : searchWords.verdicts[verdict];
  return html`<div class="head">
      <h2>✕ ${title}</h2>
      <button @click=${() => context.explain(testCase, report.clue?.step ?? undefined)}>${words.seeSteps}</button>
    </div>
    <dl class="sides">
      <div><dt>${PAGE_WORDS[language].input} <span class="aside">(${about.words[language].inputOrder})</span></dt><dd>${inputOf(failed)}</dd></div>
      <div class="right"><dt>${words.right}</dt><dd><pre>${testCase.answer}</pre></dd></div>
      <div class="wrong"><dt>${words.yours}</dt><dd><pre tabindex="0">${short(got, 200) || searchWords.nothing}</pre></dd></div>
    </dl>
    ${argument ? html`<p class="aside call">${words.calledAs} <code>solution(${argument})</code></p>` : nothing}
    ${report.hint ? nothing : renderClue(report.clue, language)}
    ${advice ? html`<p>${advice}</p>` : nothing}
    ${error}`;
}
