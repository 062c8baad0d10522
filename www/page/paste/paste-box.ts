// The paste box: one case opens at once, and many become a table.

import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { ABOUT } from "../../puzzles/about.js";
import { KINDS } from "../../puzzles/declarations.js";
import type { PastedRow } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { describeFailure, WORDS } from "../../words/index.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";
import { decode, MAX_FILE_BYTES } from "./decode.js";
import { MAX_ROWS, Results } from "./results.js";

const ROWS_A_PAGE = 50;
/** Longer texts are read only once the typing pauses. */
const INSTANT_LENGTH = 20_000;
/** A longer file stays out of the box: browsers take many seconds to lay out so many lines. */
const BOX_LENGTH = 50_000;
/** What was typed for each puzzle, so that a visit to another tab loses nothing. */
const texts = new Map<string, string>();

export class PasteBox extends Section {
  /** The text of a damaged link, put here to be mended. */
  @property({ attribute: false }) rescued: string | undefined;
  @state() private results: Results | undefined;
  @state() private fileError: "tooLarge" | "notText" | undefined;
  /** The file that the results are of, if its text is not in the box. */
  @state() private longFile: string | undefined;
  @state() private rowsShown = ROWS_A_PAGE;
  @state() private problemsOnly = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The cases that open while the reader types share one entry of the history. */
  private burst = {};

  private get text() {
    return texts.get(this.setup.puzzle) ?? "";
  }

  protected override willUpdate(changed: PropertyValues) {
    const isRescue = changed.has("rescued") && this.rescued;
    if (isRescue) {
      texts.set(this.setup.puzzle, isRescue);
      this.closest("details")?.setAttribute("open", "");
    }
    if (isRescue || !this.hasUpdated) this.read();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.timer);
    this.results?.stop();
  }

  private read(text = this.text) {
    clearTimeout(this.timer);
    this.results?.stop();
    this.results = text.trim() ? new Results(this.setup, text, () => this.requestUpdate()) : undefined;
    [this.rowsShown, this.fileError, this.longFile] = [ROWS_A_PAGE, undefined, undefined];
  }

  private readAndOpen(text: string) {
    this.read(text);
    const [only, ...others] = this.results?.rows ?? [];
    if (!only || others.length > 0 || !("setup" in only)) return;
    this.dispatchEvent(new OpenEvent(only.setup, { burst: this.burst }));
  }

  private take(text: string) {
    texts.set(this.setup.puzzle, text);
    clearTimeout(this.timer);
    if (text.length > INSTANT_LENGTH) this.timer = setTimeout(() => this.readAndOpen(text), 200);
    else this.readAndOpen(text);
  }

  private async takeFile(file: File | undefined) {
    if (!file) return;
    const bytes = file.size > MAX_FILE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
    const text = bytes && decode(new Uint8Array(bytes));
    if (text === undefined) {
      this.fileError = file.size > MAX_FILE_BYTES ? "tooLarge" : "notText";
    } else if (text.length > BOX_LENGTH) {
      this.readAndOpen(text);
      this.longFile = file.name;
    } else {
      this.take(text);
    }
  }

  private onDrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    this.takeFile(file);
  }

  private async onChosen({ target }: Event) {
    const input = target as HTMLInputElement;
    await this.takeFile(input.files?.[0]);
    // Otherwise choosing the same file again, after saving it anew, would do nothing.
    input.value = "";
  }

  protected override render() {
    const words = this.words.paste;
    const other = KINDS.find(
      (kind) => kind !== this.setup.puzzle && ABOUT[kind].looksLike?.test(this.text.slice(0, 200)),
    );
    return html`<div @dragover=${(event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault()} @drop=${this.onDrop}>
        <textarea rows="5" spellcheck="false" autocapitalize="off" aria-label=${words.label} placeholder=${this.about.pasteExample}
          .value=${this.text} @input=${({ target }: Event) => this.take((target as HTMLTextAreaElement).value)}
          @blur=${() => (this.burst = {})}></textarea>
        <p class="file"><label class="button">${words.chooseFile}<input type="file" @change=${this.onChosen} /></label><span class="aside">${words.help}</span></p>
      </div>
      ${this.longFile ? html`<p class="aside">${words.fromFile(this.longFile)}</p>` : nothing}
      ${this.fileError ? html`<p class="error" role="alert">${words[this.fileError]}</p>` : nothing}
      ${other ? html`<p class="error">${ABOUT[other].words[this.language].wrongTab}</p>` : nothing}
      ${this.results ? this.renderResults(this.results) : nothing}`;
  }

  private renderResults(results: Results) {
    const words = this.words.paste;
    const { rows } = results;
    const [first] = rows;
    if (rows.length === 1 && first && "failure" in first)
      return html`<p class="error" role="alert">${this.describe(first)}</p>`;
    const numbered = rows.map((row, index) => ({ row, index }));
    const problems = numbered.filter(({ row, index }) => "failure" in row || results.disagrees(index));
    const unread = problems.filter(({ row }) => "failure" in row).length;
    const listed = this.problemsOnly && problems.length > 0 ? problems : numbered;
    return html`<p role="status" aria-busy=${!results.isComplete}>
        ${words.summary(rows.length - unread, problems.length - unread, unread)}
        ${results.isComplete ? "" : words.working} ${rows.length === MAX_ROWS ? words.cut(MAX_ROWS) : ""}
      </p>
      ${
        rows.length > 10 && problems.length > 0
          ? html`<label class="check"><input type="checkbox" .checked=${this.problemsOnly} @change=${() => (this.problemsOnly = !this.problemsOnly)} />${words.problemsOnly}</label>`
          : nothing
      }
      <table>
        <tr><th>${this.words.input}</th><th>${words.stated}</th><th>${words.right}</th></tr>
        ${listed.slice(0, this.rowsShown).map(({ row, index }) => this.renderRow(row, results.answers[index], results.disagrees(index)))}
      </table>
      ${listed.length > this.rowsShown ? html`<button @click=${() => (this.rowsShown *= 2)}>${words.more}</button>` : nothing}`;
  }

  private describe({ failure }: Extract<PastedRow, { failure: unknown }>) {
    return describeFailure(WORDS[this.language], failure);
  }

  private renderRow(row: PastedRow, answer: string | null | undefined, disagrees: boolean) {
    if ("failure" in row) return html`<tr class="bad"><td colspan="3">${this.describe(row)}</td></tr>`;
    const words = this.words.paste;
    const mark = disagrees ? `✕ ${words.differs}` : row.expected !== null && answer ? "✓" : "";
    return html`<tr class="openable ${disagrees ? "bad" : ""}" @click=${() => this.dispatchEvent(new OpenEvent(row.setup))}>
      <td><button class="link"><code>${short(row.setup.input ?? "", 48)}</code></button></td>
      <td>${row.expected === null ? "–" : short(row.expected)} ${mark}</td>
      <td>${answer === undefined ? "…" : answer === null ? words.unproven : short(answer)}</td>
    </tr>`;
  }
}
