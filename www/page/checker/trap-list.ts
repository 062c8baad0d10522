// The traps, for any language: the reader runs each by hand and types what came out.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { printsAnswer } from "../../check/program.js";
import { adviceOf } from "../../check/verdict.js";
import { describeMistake } from "../../puzzles/about.js";
import { withCore } from "../../wasm/instance.js";
import type { Diagnosis, Kind, TestCase } from "../../wasm/types.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";
import { CHECKER_WORDS } from "./words/index.js";

/** What the reader says that their program did on one input. */
interface Entry {
  testCase: TestCase;
  text: string;
  crashed: boolean;
  /** Whether they have finished typing. Only then is it evidence. */
  entered: boolean;
}

interface Sheet {
  /** By input. */
  entries: Record<string, Entry>;
  /** The failed trap whose card holds the diagnosis, and the further inputs that were answered there. */
  inquiry?: { trap: TestCase; asked: TestCase[] };
}

const printedIn = ({ text }: Entry) => text.normalize("NFKC").trim();
const isEvidence = (entry?: Entry): entry is Entry =>
  !!entry && (entry.crashed || (entry.entered && printedIn(entry) !== ""));
const isFailure = (entry?: Entry) =>
  isEvidence(entry) && (entry.crashed || !printsAnswer(printedIn(entry), entry.testCase));

/** Outside the element, which is dropped whenever the reader leaves the checker. */
const sheets: Partial<Record<Kind, Sheet>> = {};

export class TrapList extends Section {
  private get sheet(): Sheet {
    return sheets[this.setup.puzzle] ?? { entries: {} };
  }

  private set sheet(sheet: Sheet) {
    sheets[this.setup.puzzle] = sheet;
    this.requestUpdate();
  }

  private note(trap: TestCase, testCase: TestCase, change: Partial<Entry>) {
    let { entries, inquiry } = this.sheet;
    const entry = {
      testCase,
      text: "",
      crashed: false,
      entered: false,
      ...entries[testCase.input],
      ...change,
    };
    entries = { ...entries, [testCase.input]: entry };
    if (inquiry && testCase !== trap && !inquiry.asked.some(({ input }) => input === testCase.input))
      inquiry = { ...inquiry, asked: [...inquiry.asked, testCase] };
    if (testCase === trap && isFailure(entry)) {
      inquiry = { trap, asked: (inquiry?.asked ?? []).filter(({ input }) => input !== trap.input) };
      // The explanation opens, but the page stays where the reader is.
      this.dispatchEvent(new OpenEvent(trap.setup, { explain: true }));
    }
    this.sheet = { entries, inquiry };
  }

  private diagnose(): Diagnosis {
    const observations = Object.values(this.sheet.entries)
      .filter(isEvidence)
      .map((entry) => ({ setup: entry.testCase.setup, printed: entry.crashed ? null : printedIn(entry) }));
    return withCore((core) => core.diagnose(this.setup.puzzle, observations));
  }

  private startAgain() {
    this.sheet = { entries: {} };
    this.querySelector("input")?.focus();
  }

  protected override render() {
    const { puzzle } = this.setup;
    const card = (trap: TestCase, index: number) => html`<li>
      <b>${index + 1}. ${trap.trap && describeMistake(puzzle, trap.trap, this.language)[0]}</b>
      ${this.renderRun(trap, trap, `${index + 1}`)}
      ${this.sheet.inquiry?.trap.input === trap.input ? this.renderInquiry(trap, this.sheet.inquiry.asked, index) : nothing}
    </li>`;
    return keyed(puzzle, html`<ul class="traps">${withCore((core) => core.traps(puzzle)).map(card)}</ul>`);
  }

  private renderRun(trap: TestCase, testCase: TestCase, number: string) {
    const words = CHECKER_WORDS[this.language];
    const { text = "", crashed = false } = this.sheet.entries[testCase.input] ?? {};
    const type = ({ target }: Event) =>
      this.note(trap, testCase, { text: (target as HTMLInputElement).value, entered: false });
    // Not on `change`, which is silent when an edit ends in the old text.
    const enter = () => {
      if (this.sheet.entries[testCase.input]?.entered === false) this.note(trap, testCase, { entered: true });
    };
    const enterByKey = ({ key }: KeyboardEvent) => key === "Enter" && enter();
    return html`<copy-box .language=${this.language} .label=${`${this.words.input} ${number}`} .action=${words.copyInput} .text=${testCase.input}></copy-box>
      <div class="ran">
        <label>${words.printed}
          <input inputmode="numeric" autocomplete="off" .value=${live(text)} ?disabled=${crashed} @input=${type} @blur=${enter} @keydown=${enterByKey} />
        </label>
        <label><input type="checkbox" .checked=${live(crashed)} @change=${() => this.note(trap, testCase, { crashed: !crashed })} />${words.crashed}</label>
      </div>
      <div role="status">${this.renderVerdict(testCase, testCase === trap)}</div>`;
  }

  private renderVerdict(testCase: TestCase, isTrap: boolean) {
    const words = CHECKER_WORDS[this.language];
    const entry = this.sheet.entries[testCase.input];
    if (!entry) return nothing;
    const text = printedIn(entry);
    if (!entry.crashed && printsAnswer(text, testCase)) return html`<p class="good">✓ ${words.agrees}</p>`;
    // The start of the right answer is not wrong yet.
    if (!isFailure(entry) && testCase.answer.startsWith(text)) return nothing;
    const explain = () => this.dispatchEvent(new OpenEvent(testCase.setup, { explain: true, scroll: true }));
    return html`<p class="error">✕ ${words.shouldBe(testCase.answer)}</p>
      ${isTrap ? html`<button @click=${explain}>${words.seeSteps}</button>` : nothing}`;
  }

  private renderInquiry(trap: TestCase, asked: TestCase[], index: number) {
    const words = CHECKER_WORDS[this.language];
    const { entries } = this.sheet;
    if (!Object.values(entries).some(isFailure)) return nothing;
    const { mistake, ask } = this.diagnose();
    const isWaiting = asked.some(({ input }) => !isEvidence(entries[input]));
    const runs = [...asked, ...(isWaiting ? [] : ask.slice(0, 1))];
    const run = (testCase: TestCase, at: number) => html`<div class="further">
      <p>${at === 0 ? words.toBeSure : words.andThis}</p>
      ${this.renderRun(trap, testCase, `${index + 1}-${at + 1}`)}
    </div>`;
    const finding = mistake ? adviceOf({ mistake }, this.setup.puzzle, this.language) : words.unexplained;
    const isOver = ask.length === 0;
    return html`${repeat(runs, ({ input }) => input, run)}
      <div class="finding" role="status">${isOver ? html`<p>${finding}</p>` : nothing}</div>
      <button @click=${this.startAgain}>${words.startAgain}</button>`;
  }
}
