// The named traps, for any language: the reader runs each by hand and types what came out.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { printsAnswer } from "../../check/program.js";
import { describeMistake } from "../../puzzles/about.js";
import { withCore } from "../../wasm/instance.js";
import type { TestCase } from "../../wasm/types.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";

export class TrapList extends Section {
  /** What the reader's program printed, by input, and whether they have finished typing it. */
  @state() private printed: Record<string, { text: string; entered: boolean }> = {};

  private note(trap: TestCase, event: Event, entered: boolean) {
    const text = (event.target as HTMLInputElement).value.normalize("NFKC").trim();
    this.printed = { ...this.printed, [trap.input]: { text, entered } };
    // On a mismatch the explanation opens, but the page stays where the reader is.
    if (entered && text && !printsAnswer(text, trap))
      this.dispatchEvent(new OpenEvent(trap.setup, { explain: true }));
  }

  protected override render() {
    const words = this.words.checker;
    const item = (trap: TestCase, index: number) => html`<li>
      <b>${index + 1}. ${trap.trap && describeMistake(this.setup.puzzle, trap.trap, this.language)[0]}</b>
      <copy-box .language=${this.language} .label=${`${this.words.input} ${index + 1}`} .action=${words.copyInput} .text=${trap.input}></copy-box>
      <label>${words.printed}
        <input inputmode="numeric" autocomplete="off" @input=${(event: Event) => this.note(trap, event, false)} @change=${(event: Event) => this.note(trap, event, true)} />
      </label>
      <div role="status">${this.renderVerdict(trap)}</div>
    </li>`;
    return html`<ul class="traps">${withCore((core) => core.traps(this.setup.puzzle)).map(item)}</ul>`;
  }

  private renderVerdict(trap: TestCase) {
    const words = this.words.checker;
    const { text = "", entered = false } = this.printed[trap.input] ?? {};
    if (printsAnswer(text, trap)) return html`<p class="good">✓ ${words.agrees}</p>`;
    // The start of the right answer is not wrong yet.
    if (!text || !trap.trap || (!entered && trap.answer.startsWith(text))) return nothing;
    const [name, why] = describeMistake(this.setup.puzzle, trap.trap, this.language);
    return html`<p class="error">✕ ${words.shouldBe(trap.answer)} ${words.likely(name)} ${why}</p>
      <button @click=${() => this.dispatchEvent(new OpenEvent(trap.setup, { explain: true, scroll: true }))}>${words.seeSteps}</button>`;
  }
}
