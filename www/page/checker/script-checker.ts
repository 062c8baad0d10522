// Runs a reader's JavaScript solution against the generated cases.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { type CounterExample, hunt, type Progress } from "../../check/counter-example.js";
import { ABOUT, describeMistake } from "../../puzzles/about.js";
import { withCore } from "../../wasm/instance.js";
import { short } from "../../words/format.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";
import { recall, remember } from "../storage.js";
import { Sandbox, TIME_LIMIT_MS } from "./sandbox.js";

/** Holds the drafts where storage is refused. */
const drafts = new Map<string, string>();

export class ScriptChecker extends Section {
  @state() private progress: Progress | undefined;
  @state() private result:
    | { agreed: number; stopped: boolean; found?: CounterExample }
    | "refused"
    | undefined;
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
    const cases = withCore((core) => core.testCases(this.setup.puzzle, 1));
    const [sandbox, stopping] = [new Sandbox(this.code), new AbortController()];
    this.stop = () => {
      stopping.abort();
      sandbox.close();
    };
    [this.result, this.progress] = [undefined, { phase: "testing", done: 0, total: cases.length }];
    try {
      const { agreed, found } = await hunt({
        cases,
        signal: stopping.signal,
        run: ({ input, setup }) =>
          sandbox.run({ input, argument: ABOUT[setup.puzzle].argumentOf?.(input) ?? input }),
        onProgress: (progress) => {
          if (progress.phase === "shrinking" || progress.done % 10 === 0) this.progress = progress;
        },
      });
      this.result = { agreed, found, stopped: stopping.signal.aborted };
      if (found) this.dispatchEvent(new OpenEvent(found.testCase.setup, {}));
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
                ${progress.phase === "shrinking" ? words.shrinking : `${progress.done} / ${progress.total}`}
                <progress max=${progress.total} value=${progress.done}></progress>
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
    if (!result.found)
      return html`<p class="good">${result.stopped ? words.stopped(result.agreed) : words.agreed(result.agreed)}</p>`;
    const { testCase, verdict, got, detail, trap } = result.found;
    const mistake = trap && describeMistake(this.setup.puzzle, trap, this.language);
    return html`<div class="counter-example">
      <p><b>✕ ${words.verdicts[verdict](TIME_LIMIT_MS / 1000)}</b></p>
      <dl>
        <dt>${this.words.input}</dt><dd><pre>${testCase.input}</pre></dd>
        <dt>${this.words.paste.right}</dt><dd><pre>${testCase.answer}</pre></dd>
        <dt>${words.yours}</dt><dd><pre>${short(detail ?? got, 300) || words.nothing}</pre></dd>
      </dl>
      ${mistake ? html`<p>${words[trap === testCase.trap ? "likely" : "shrunkFrom"](mistake[0])} ${mistake[1]}</p>` : nothing}
      <button @click=${() => this.dispatchEvent(new OpenEvent(testCase.setup, { explain: true, scroll: true }))}>${words.seeSteps}</button>
    </div>`;
  }
}
