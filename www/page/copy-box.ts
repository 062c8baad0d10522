import { html } from "lit";
import { property, state } from "lit/decorators.js";
import { Section } from "./section.js";

/** Text with a Copy button. Where the clipboard is blocked, the button selects the text. */
export class CopyBox extends Section {
  @property() text = "";
  @property() label = "";
  @property() action = "";
  /** The message shown after copying. */
  @property() warning = "";
  @state() private outcome: { text: string; copied: boolean } | undefined;

  private async copy() {
    const { text } = this;
    try {
      await navigator.clipboard.writeText(text);
      this.outcome = { text, copied: true };
    } catch {
      this.querySelector("textarea")?.select();
      this.outcome = { text, copied: false };
    }
  }

  private forgetCopied() {
    if (this.outcome?.copied) this.outcome = undefined;
  }

  protected override render() {
    const { words, text, outcome } = this;
    const rows = Math.min(
      9,
      text
        .trimEnd()
        .split("\n")
        .reduce((rows, line) => rows + Math.ceil((line.length + 1) / 64), 0),
    );
    return html`<textarea readonly rows=${rows} aria-label=${this.label} .value=${text.trimEnd()}></textarea>
      <button @click=${this.copy} @blur=${this.forgetCopied}>${this.action || words.copy}</button>
      <span role="status">${outcome?.text === text ? `${outcome.copied ? words.copied : words.selected} ${this.warning}`.trim() : ""}</span>`;
  }
}
