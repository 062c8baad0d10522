// "Run it yourself": the reader's own input, and all that their program printed on it.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { explainRun } from "../../check/diagnosis.js";
import { whereStopped } from "../../check/findings.js";
import { splitAtCall, type Trial } from "../../check/program.js";
import { Refusal } from "../../check/refusal.js";
import { projectOf } from "../../check/source.js";
import { adviceOf } from "../../check/verdict.js";
import { CHECK_WORDS } from "../../check/words.js";
import { attempt } from "../../frame/view.js";
import { ABOUT } from "../../puzzles/about.js";
import { withCore } from "../../wasm/instance.js";
import type { Kind, TestCase } from "../../wasm/types.js";
import { describeFailure, type Language, WORDS } from "../../words/index.js";
import { PAGE_WORDS } from "../words/index.js";
import { renderClue } from "./clue.js";
import { type CardContext, errorDetail, refusalText } from "./result.js";
import { isSameSource, type OwnRun, type Result } from "./runs.js";
import { CHECKER_WORDS } from "./words/index.js";

const MOST_CASES = 50;
/** A page with a megabyte of text in it would crawl. */
const MOST_SHOWN = 100_000;

/** The text is read as any paste is. The program then gets each case as a judge would write it. */
export function readCases(
  puzzle: Kind,
  text: string,
): { cases: TestCase[] } | { problem(language: Language): string } {
  const { value, failure } = attempt(() =>
    withCore((core) => core.readPaste({ puzzle }, text, false, MOST_CASES + 1)),
  );
  if (failure) return { problem: (language) => describeFailure(WORDS[language], failure) };
  const cases: TestCase[] = [];
  for (const row of value?.rows ?? []) {
    if ("failure" in row) return { problem: (language) => describeFailure(WORDS[language], row.failure) };
    const testCase = withCore((core) => core.testCaseOf(row.setup));
    if (!testCase)
      return {
        problem: (language) => WORDS[language].onLine(row.line, CHECKER_WORDS[language].own.beyondLimits),
      };
    cases.push(testCase);
  }
  if (cases.length > MOST_CASES)
    return { problem: (language) => CHECKER_WORDS[language].own.tooMany(MOST_CASES) };
  return cases.length > 0
    ? { cases }
    : { problem: (language) => WORDS[language].problems.empty({ kind: "empty" }) };
}

export interface OwnInput extends CardContext {
  text: string;
  /** Whether the text has changed since `result`. */
  isOfOtherInput: boolean;
  problem: string | undefined;
  counterExample: TestCase | undefined;
  result: Result<OwnRun[]> | undefined;
  /** The last check, which may be of other code. */
  checked: Result | undefined;
  /** The Run button, and the progress beside it. */
  controls: unknown;
  setText(text: string, isTyped: boolean): void;
  run(): void;
}

/** A wrong answer is weighed together with the reader's other runs, and with a check of the same code. */
function renderExplanation(trial: Trial, { puzzle, language, result, checked }: OwnInput) {
  if (!result || result.outcome instanceof Refusal) return nothing;
  const { source, outcome } = result;
  const isOfSameCode = checked && isSameSource(checked.source, source);
  const report = isOfSameCode && !(checked.outcome instanceof Refusal) ? checked.outcome : undefined;
  const others = [...(report?.evidence ?? []), ...outcome.map((run) => run.trial)];
  const { call, words } = ABOUT[puzzle];
  const finding = explainRun(trial, others, report?.found, projectOf(source, call));
  const advice = adviceOf(finding, words[language].mistakes, language);
  return html`${renderClue(finding.clue, language)}${advice ? html`<div class="clue"><p>${advice}</p></div>` : nothing}`;
}

function renderRun({ run, trial }: OwnRun, isAlone: boolean, panel: OwnInput) {
  const { language, checked } = panel;
  const [words, searchWords] = [CHECKER_WORDS[language], CHECK_WORDS[language]];
  const { verdict, testCase } = trial;
  const printed = (text: string) =>
    html`<pre tabindex="0">${text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}\n${words.own.cut}` : text.trimEnd()}</pre>`;
  const blank = verdict === "timeout" ? words.own.lost : searchWords.nothing;
  const [before, after] = splitAtCall(run.output);
  // Our own `main` prints a blank line, which must not look like the reader's fault.
  const output = /^\s/.test(trial.got) ? after : after.trimStart();
  const errors = run.errors?.trim() ?? "";
  const stopped = whereStopped(trial, language);
  // A crash's detail is mostly the end of what was printed there.
  const detail = run.detail && !stopped && !errors.includes(run.detail.trim()) ? run.detail : "";
  const title =
    verdict === "agreed"
      ? words.agrees
      : verdict === "timeout"
        ? words.earlier.noAnswer
        : searchWords.verdicts[verdict];
  return html`<div class="own-run ${verdict}">
    <p><b>${verdict === "agreed" ? "✓" : "✕"} ${title}</b> ${isAlone ? nothing : html`<code>${testCase.setup.input}</code>`} ${stopped}</p>
    <div class="printed" data-testid=${isAlone ? "output" : nothing}>
      <h3>${words.yours}</h3>${printed(output.trim() ? output : blank)}
      ${before.trim() ? html`<h3>${words.own.beforeCall}</h3>${printed(before)}` : nothing}
      ${errors || detail ? html`<h3>${words.own.errors}</h3>${printed(detail.includes(errors) ? detail : `${errors}\n${detail}`)}` : nothing}
    </div>
    <div class="right"><h3>${words.right}</h3><pre>${testCase.answer}</pre></div>
    ${verdict === "wrong" ? guard([trial, checked, language], () => renderExplanation(trial, panel)) : nothing}
  </div>`;
}

function renderResult({ outcome, source, line }: Result<OwnRun[]>, panel: OwnInput) {
  if (outcome instanceof Refusal)
    return html`<div data-testid="output">${refusalText(outcome, source, errorDetail(outcome.detail, line, panel), panel)}</div>`;
  const isAlone = outcome.length === 1;
  return html`<div data-testid=${isAlone ? nothing : "output"}>${outcome.map((run) => renderRun(run, isAlone, panel))}</div>
    ${errorDetail(undefined, line, panel)}`;
}

export function ownInput(panel: OwnInput) {
  const { puzzle, language, text, problem, counterExample, result, isStale, setText } = panel;
  const words = CHECKER_WORDS[language];
  const outdated = isStale ? words.own.stale : panel.isOfOtherInput && words.own.otherInput;
  const filler = (label: string, { input }: TestCase) =>
    html`<button @click=${() => setText(input.trim(), false)}>${label}</button>`;
  const samples = withCore((core) => core.samples(puzzle));
  const runByKey = (event: KeyboardEvent) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) && panel.run();
  return html`<section class="own card" aria-labelledby="own-title">
    <div class="head">
      <h2 id="own-title">${words.own.title}</h2>
      <div class="chips">
        ${samples.map((sample, at) => filler(words.own.sample(samples.length > 1 ? at + 1 : undefined), sample))}
        ${counterExample ? filler(words.own.counterExample, counterExample) : nothing}
      </div>
    </div>
    <textarea data-testid="input" rows="3" spellcheck="false" aria-label=${PAGE_WORDS[language].input} placeholder=${words.own.placeholder}
      .value=${live(text)} @input=${({ target }: Event) => setText((target as HTMLTextAreaElement).value, true)} @keydown=${runByKey}></textarea>
    <div class="actions">${panel.controls}</div>
    ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
    <div class=${outdated ? "outdated-run" : ""} aria-live="polite">
      ${result && outdated ? html`<p class="aside">${outdated}</p>` : nothing}
      ${result && renderResult(result, panel)}
    </div>
  </section>`;
}
