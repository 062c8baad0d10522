// Runs a reader's JavaScript solution against the generated cases.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { DEFAULTS, type Progress, type Report, search } from "../../check/search.js";
import { projectOf } from "../../check/source.js";
import { adviceOf, summaryOf } from "../../check/verdict.js";
import { CHECK_WORDS } from "../../check/words.js";
import { ABOUT } from "../../puzzles/about.js";
import { short } from "../../words/format.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";
import { recall, remember } from "../storage.js";
import { Sandbox } from "./sandbox.js";

/** Holds the drafts where storage is refused. */
const drafts = new Map<string, string>();

export class ScriptChecker extends Section {
  @state() private progress: Progress | undefined;
  @state() private result: Report | "refused" | undefined;
  private stop = () => {};

  private get key() {
    return `solution:${this.setup.puzzle}`;
  }

  private get code() {
    return (
      drafts.get(this.key) ??
      recall(this.key) ??
      `${ABOUT[this.setup.puzzle].starter}\n  // ${this.words.checker.starterComment}\n  return 0;\n}\n`
    );
  }

  private onInput({ target }: Event) {
    const { value } = target as HTMLTextAreaElement;
    drafts.set(this.key, value);
    remember(this.key, value);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.stop();
  }

  private async run() {
    const { puzzle } = this.setup;
    const { files, entry, answersLast, code } = projectOf(puzzle, {
      language: "javascript",
      code: this.code,
    });
    const [sandbox, stopping] = [new Sandbox(files[entry] ?? ""), new AbortController()];
    this.stop = () => {
      stopping.abort();
      sandbox.close();
    };
    this.result = undefined;
    try {
      this.result = await search({
        puzzle,
        program: { lanes: 1, code, answersLast, run: (input, limitMs) => sandbox.run({ input }, limitMs) },
        seed: DEFAULTS.seed,
        budgetMs: DEFAULTS.budgetSeconds * 1000,
        limitMs: DEFAULTS.timeoutSeconds * 1000,
        signal: stopping.signal,
        onProgress: (progress) => {
          this.progress = progress;
        },
      });
      if (this.result.found) this.dispatchEvent(new OpenEvent(this.result.found.testCase.setup, {}));
    } catch {
      this.result = stopping.signal.aborted ? undefined : "refused";
    } finally {
      sandbox.close();
      this.progress = undefined;
    }
  }

  protected override render() {
    const words = this.words.checker;
    const { progress } = this;
    return html`<textarea rows="10" wrap="off" spellcheck="false" autocapitalize="off" aria-label=${words.code} .value=${this.code} @input=${this.onInput}></textarea>
      <div class="actions">
        <button class="primary" @click=${() => (progress ? this.stop() : this.run())}>${progress ? words.stop : words.run}</button>
        ${
          progress
            ? html`<label class="progress">
                ${progress.found ? words.shrinking : `${progress.agreed} / ${progress.total}`}
                <progress max=${progress.total} value=${progress.agreed}></progress>
              </label>`
            : nothing
        }
      </div>
      <div role="status">${this.renderResult()}</div>`;
  }

  private renderResult() {
    const words = this.words.checker;
    const { result } = this;
    if (!result) return nothing;
    if (result === "refused") return html`<p class="error">${words.refused}</p>`;
    const failed = result.found ?? result.tooSlow;
    if (!failed || failed.verdict === "agreed")
      return html`<p class="good">${summaryOf(result, this.language)}</p>`;
    const { testCase, verdict, got, detail } = failed;
    const { verdicts, tooSlow } = CHECK_WORDS[this.language];
    return html`<div class="counter-example">
      <p><b>✕ ${verdict === "timeout" ? tooSlow : verdicts[verdict]}</b></p>
      <dl>
        <dt>${this.words.input}</dt><dd><pre>${testCase.input}</pre></dd>
        <dt>${this.words.paste.right}</dt><dd><pre>${testCase.answer}</pre></dd>
        <dt>${words.yours}</dt><dd><pre>${short(detail ?? got, 300) || words.nothing}</pre></dd>
      </dl>
      <p>${adviceOf(result, this.setup.puzzle, this.language)}</p>
      <button @click=${() => this.dispatchEvent(new OpenEvent(testCase.setup, { explain: true, scroll: true }))}>${words.seeSteps}</button>
    </div>`;
  }
}
