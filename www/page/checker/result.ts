// What a check came to.

import { html, nothing } from "lit";
import { isMuchMemory, memoryNoteOf, type Note, speedNotesOf, whyTooSlow } from "../../check/findings.js";
import type { Trial } from "../../check/program.js";
import { Refusal } from "../../check/refusal.js";
import type { Report } from "../../check/search.js";
import type { Source } from "../../check/source.js";
import { adviceOf, FEW_CASES, secondsOf, summaryOf, verdictOf } from "../../check/verdict.js";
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

export interface CardContext {
  puzzle: Kind;
  language: Language;
  isStale: boolean;
  /** Whether the reader wrote a function, which never saw the input's text. */
  isFunction: boolean;
  explain(testCase: TestCase, step?: string): void;
  goToLine(line: number): void;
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
  return html`<h2>${title}</h2><p>${advice}</p>${error}${reason === "compile" ? nothing : commandBox(puzzle, source.language, language)}`;
}

export function resultCard({ source, outcome, line }: Result, context: CardContext) {
  const { language, isStale } = context;
  const words = CHECKER_WORDS[language];
  const isRefused = outcome instanceof Refusal;
  const verdict = isRefused ? "error" : verdictOf(outcome);
  const error = errorDetail(isRefused ? outcome.detail : outcome.found?.detail, line, context);
  // A few cases are no pass, and must not look like one.
  const tone = verdict === "agreed" && !isRefused && outcome.agreed < FEW_CASES ? "" : verdict;
  return html`<div class="card ${isStale ? "stale" : tone}" data-verdict=${isStale ? nothing : verdict}>
    ${isStale ? html`<p class="outdated">${words.stale}</p>` : nothing}
    ${isRefused ? refusalText(outcome, source, error, context) : renderReport(outcome, error, context)}
    ${!isRefused && !outcome.found && !outcome.tooSlow ? speedAndMemory(outcome, source, language) : nothing}
  </div>`;
}

/** A finding of its own, under that of the answers. */
function speedAndMemory(report: Report, source: Source, language: Language) {
  const { slowest, mostMemory } = report;
  const words = CHECK_WORDS[language];
  const speed = speedNotesOf(report, language);
  if (!slowest && speed.length === 0) return nothing;
  const memory = memoryNoteOf(report, language);
  if (source.language === "python" && isMuchMemory(mostMemory))
    memory.text += ` ${CHECKER_WORDS[language].widerPython}`;
  const note = ({ text, trial }: Note, isMinor = false) =>
    html`<div class=${isMinor ? "aside" : ""}><p>${text}</p>${trial && html`<pre>${trial.testCase.input.trim()}</pre>`}</div>`;
  return html`<h3 class="finding">${words.speed.title}</h3>
    ${speed.map((each) => note(each))}
    ${slowest && speed.length === 0 ? note({ text: words.slowest(secondsOf(slowest)), trial: slowest }, true) : nothing}
    ${note(memory, !isMuchMemory(mostMemory))}`;
}

/** The counter-example so far, while it is being made smaller. It is not yet a finished result. */
export const interimCard = (found: Trial, context: CardContext) =>
  html`<div class="card ${found.verdict}" aria-hidden="true" inert>${renderReport({ agreed: 0, end: "stopped", found }, nothing, context)}</div>`;

export function renderReport(report: Report, error: unknown, context: CardContext) {
  const { puzzle, language } = context;
  const [words, searchWords] = [CHECKER_WORDS[language], CHECK_WORDS[language]];
  const { found, tooSlow, agreed } = report;
  const about = ABOUT[puzzle];
  const input = ({ testCase }: Trial) => html`<pre>${testCase.input.trim()}</pre>`;
  const aside = (text: string, trial?: Trial) =>
    trial ? html`<div class="aside"><p>${text}</p>${input(trial)}</div>` : nothing;

  const failed = found ?? tooSlow;
  const mayGoOn = report.end === "budget" && !context.isStale;
  if (!failed || failed.verdict === "agreed")
    return html`<div class="head">
        <h2>${agreed >= FEW_CASES ? `✓ ${words.noneFound}` : agreed > 0 ? words.noneYet : words.noVerdict}</h2>
        ${mayGoOn ? html`<button @click=${() => context.checkFor(60 * LONGER_MINUTES)}>${words.checkLonger(LONGER_MINUTES)}</button>` : nothing}
      </div>
      <p>${summaryOf(report, language)}</p>`;

  const { testCase, verdict, got, cause } = failed;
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
      <div><dt>${PAGE_WORDS[language].input} <span class="aside">(${about.words[language].inputOrder})</span></dt><dd>${input(failed)}</dd></div>
      <div class="right"><dt>${words.right}</dt><dd><pre>${testCase.answer}</pre></dd></div>
      <div class="wrong"><dt>${words.yours}</dt><dd><pre tabindex="0">${short(got, 200) || searchWords.nothing}</pre></dd></div>
    </dl>
    ${argument ? html`<p class="aside call">${words.calledAs} <code>solution(${argument})</code></p>` : nothing}
    ${tooSlow && !found ? html`<p>${whyTooSlow(tooSlow, language)} ${summaryOf(report, language)}</p>` : nothing}
    ${report.hint ? nothing : renderClue(report.clue, language)}
    ${advice ? html`<p>${advice}</p>` : nothing}
    ${error}
    ${found && aside(searchWords.tooSlow, tooSlow)}`;
}
