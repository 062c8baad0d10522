// The traps, for any language: the reader runs each by hand and types what came out.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { clueFor, diagnose, type Evidence } from "../../check/diagnosis.js";
import { adviceOf } from "../../check/verdict.js";
import { ABOUT } from "../../puzzles/about.js";
import { withCore } from "../../wasm/instance.js";
import type { Kind, TestCase } from "../../wasm/types.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";
import { recall, remember } from "../storage.js";
import { afterClick } from "./after-click.js";
import { renderClue } from "./clue.js";
import { CHECKER_WORDS } from "./words/index.js";

/** What the reader says that their program did on one input. */
interface Entry {
  testCase: TestCase;
  text: string;
  crashed: boolean;
  /** Whether they have finished typing. Only then is it evidence. */
  entered: boolean;
}

interface TypedOutputs {
  /** By input. */
  entries: Record<string, Entry>;
  /** The failed trap whose card asks for further inputs, and those that were answered there. */
  followUp?: { trap: TestCase; asked: TestCase[] };
}

const printedIn = ({ text }: Entry) => text.normalize("NFKC").trim();
const isEvidence = (entry?: Entry): entry is Entry =>
  !!entry && (entry.crashed || (entry.entered && printedIn(entry) !== ""));
const isFailure = (entry?: Entry) =>
  isEvidence(entry) && (entry.crashed || printedIn(entry) !== entry.testCase.answer);

const evidenceOf = (entry: Entry): Evidence => ({
  testCase: entry.testCase,
  got: printedIn(entry),
  verdict: entry.crashed ? "crash" : isFailure(entry) ? "wrong" : "agreed",
});

const KEY = "trap-outputs";

function recallOutputs(): Partial<Record<Kind, TypedOutputs>> {
  try {
    return { ...JSON.parse(recall(KEY, "sessionStorage") ?? "{}") };
  } catch {
    return {};
  }
}

/** Outside the element, which is dropped whenever the reader leaves the checker. A reload keeps them too. */
const outputsByPuzzle = recallOutputs();

export class TrapList extends Section {
  private get outputs(): TypedOutputs {
    return outputsByPuzzle[this.setup.puzzle] ?? { entries: {} };
  }

  private set outputs(outputs: TypedOutputs) {
    outputsByPuzzle[this.setup.puzzle] = outputs;
    remember(KEY, JSON.stringify(outputsByPuzzle), "sessionStorage");
    this.requestUpdate();
  }

  private get mistakes() {
    return ABOUT[this.setup.puzzle].words[this.language].mistakes;
  }

  private recordOutput(trap: TestCase, testCase: TestCase, change: Partial<Entry>) {
    let { entries, followUp } = this.outputs;
    const entry = {
      testCase,
      text: "",
      crashed: false,
      entered: false,
      ...entries[testCase.input],
      ...change,
    };
    entries = { ...entries, [testCase.input]: entry };
    if (followUp && testCase !== trap && !followUp.asked.some(({ input }) => input === testCase.input))
      followUp = { ...followUp, asked: [...followUp.asked, testCase] };
    const failsTrap = testCase === trap && isFailure(entry);
    if (failsTrap)
      followUp = { trap, asked: (followUp?.asked ?? []).filter(({ input }) => input !== trap.input) };
    this.outputs = { entries, followUp };
    // The explanation opens, but the page stays where the reader is.
    if (failsTrap) this.explain(entry, false);
  }

  private get evidence() {
    return Object.values(this.outputs.entries).filter(isEvidence).map(evidenceOf);
  }

  private explain(entry: Entry, scroll: boolean) {
    const step = clueFor(evidenceOf(entry), this.evidence)?.step ?? undefined;
    this.dispatchEvent(new OpenEvent(entry.testCase.setup, { explain: true, step, scroll }));
  }

  private clearOutputs() {
    this.outputs = { entries: {} };
    this.querySelector("input")?.focus();
  }

  protected override render() {
    const { puzzle } = this.setup;
    const { followUp } = this.outputs;
    const card = (trap: TestCase, index: number) => {
      const inquiry =
        followUp?.trap.input === trap.input ? this.renderInquiry(trap, followUp.asked, index) : undefined;
      // The finding has a card of its own, because it may be another mistake than this trap's.
      return html`<li>
          <b>${index + 1}. ${trap.trap && this.mistakes[trap.trap]?.[0]}</b>
          ${this.renderRun(trap, trap, `${index + 1}`)}
          ${inquiry?.further}
        </li>
        ${inquiry?.finding}`;
    };
    return keyed(puzzle, html`<ul class="traps">${withCore((core) => core.traps(puzzle)).map(card)}</ul>`);
  }

  private renderRun(trap: TestCase, testCase: TestCase, number: string) {
    const words = CHECKER_WORDS[this.language];
    const { text = "", crashed = false } = this.outputs.entries[testCase.input] ?? {};
    const type = ({ target }: Event) =>
      this.recordOutput(trap, testCase, { text: (target as HTMLInputElement).value, entered: false });
    // Not on `change`, which is silent when an edit ends in the old text.
    const enter = () => {
      if (this.outputs.entries[testCase.input]?.entered === false)
        this.recordOutput(trap, testCase, { entered: true });
    };
    const enterByKey = ({ key }: KeyboardEvent) => key === "Enter" && enter();
    return html`<copy-box .language=${this.language} .label=${`${this.words.input} ${number}`} .action=${words.copyInput} .text=${testCase.input}></copy-box>
      <div class="ran">
        <label>${words.printed}
          <input inputmode="numeric" autocomplete="off" .value=${live(text)} ?disabled=${crashed} @input=${type} @blur=${() => afterClick(enter)} @keydown=${enterByKey} />
        </label>
        <label><input type="checkbox" .checked=${live(crashed)} @change=${() => this.recordOutput(trap, testCase, { crashed: !crashed })} />${words.crashed}</label>
      </div>
      <div role="status">${this.renderVerdict(testCase, testCase === trap)}</div>`;
  }

  private renderVerdict(testCase: TestCase, isTrap: boolean) {
    const words = CHECKER_WORDS[this.language];
    const entry = this.outputs.entries[testCase.input];
    if (!entry) return nothing;
    const text = printedIn(entry);
    if (!entry.crashed && text === testCase.answer) return html`<p class="good">✓ ${words.agrees}</p>`;
    // The start of the right answer is not wrong yet.
    if (!isFailure(entry) && testCase.answer.startsWith(text)) return nothing;
    const explain = () => this.explain(entry, true);
    return html`<p class="error">✕ ${words.shouldBe(testCase.answer)}</p>
      ${isTrap && entry.entered && !entry.crashed ? renderClue(clueFor(evidenceOf(entry), this.evidence), this.language) : nothing}
      ${isTrap ? html`<button @click=${explain}>${words.seeSteps}</button>` : nothing}`;
  }

  private renderInquiry(trap: TestCase, asked: TestCase[], index: number) {
    const words = CHECKER_WORDS[this.language];
    const { entries } = this.outputs;
    const { evidence } = this;
    const failures = evidence.filter(({ verdict }) => verdict !== "agreed");
    const failure = failures.find(({ testCase }) => testCase.input === trap.input) ?? failures[0];
    if (!failure) return undefined;
    const { mistake, ask } = diagnose(this.setup.puzzle, evidence);
    const isWaiting = asked.some(({ input }) => !isEvidence(entries[input]));
    const runs = [...asked, ...(isWaiting ? [] : ask.slice(0, 1))];
    const run = (testCase: TestCase, at: number) => html`<div class="further">
      <p>${at === 0 ? words.toBeSure : words.andThis}</p>
      ${this.renderRun(trap, testCase, `${index + 1}-${at + 1}`)}
    </div>`;
    const clear = html`<button class="clear" @click=${this.clearOutputs}>${words.clearOutputs}</button>`;
    const further = html`${repeat(runs, ({ input }) => input, run)}${ask.length > 0 ? clear : nothing}`;
    if (ask.length > 0) return { further };
    const clue = clueFor(failure, evidence);
    const finding = html`<li class="finding"><div role="status">
      <b>${words.finding}</b>
      <p>${mistake ? adviceOf({ mistake }, this.mistakes, this.language) : words.unexplained}</p>
      ${clue && evidence.length > 1 ? html`<p>${this.words.input}: <code>${failure.testCase.setup.input}</code></p>${renderClue(clue, this.language)}` : nothing}
    </div>${clear}</li>`;
    return { further, finding };
  }
}
