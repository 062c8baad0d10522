// What was read, row by row, with the right answers.

import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { checkbox } from "../../frame/controls.js";
import type { Failure, PastedRow } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { describeFailure, type Language, WORDS } from "../../words/index.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";
import { MAX_ROWS } from "./reading.js";
import type { Results } from "./results.js";
import { PASTE_WORDS } from "./words/index.js";

const ROWS_A_PAGE = 50;

export function renderFailure(failure: Failure, language: Language, goToLine: (line: number) => void) {
  const { line } = failure;
  const text = describeFailure(WORDS[language], failure);
  return line ? html`<button class="link" @click=${() => goToLine(line)}>${text}</button>` : text;
}

export class ResultTable extends Section {
  /** Its answers grow in place. */
  @property({ attribute: false }) results!: Results;
  @property({ attribute: false }) goToLine!: (line: number) => void;
  @state() private rowsShown = ROWS_A_PAGE;
  @state() private problemsOnly = false;

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has("results")) this.rowsShown = ROWS_A_PAGE;
  }

  protected override render() {
    const { results } = this;
    const words = PASTE_WORDS[this.language];
    const { rows } = results;
    const [first] = rows;
    const numbered = rows.map((row, index) => ({ row, index }));
    const problems = numbered.filter(({ row, index }) => "failure" in row || results.disagrees(index));
    const unread = problems.filter(({ row }) => "failure" in row).length;
    const listed = this.problemsOnly && problems.length > 0 ? problems : numbered;
    return html`<p role="status" aria-busy=${!results.isComplete}>
        ${first ? words.summary(rows.length - unread, problems.length - unread, unread) : words.reading}
        ${first && !results.isComplete ? words.working : ""} ${rows.length === MAX_ROWS ? words.cut(MAX_ROWS) : ""}
      </p>
      ${
        problems.length > 0 && (rows.length > 10 || this.problemsOnly)
          ? checkbox(words.problemsOnly, this.problemsOnly, (isOn) => (this.problemsOnly = isOn))
          : nothing
      }
      <table ?hidden=${!first}>
        <tr><th>${words.line}</th><th>${this.words.input}</th><th>${words.stated}</th><th>${words.right}</th></tr>
        ${listed.slice(0, this.rowsShown).map(({ row, index }) => this.renderRow(row, results.answers[index], results.disagrees(index)))}
      </table>
      ${listed.length > this.rowsShown ? html`<button @click=${() => (this.rowsShown *= 2)}>${words.more}</button>` : nothing}`;
  }

  private renderRow(row: PastedRow, answer: string | null | undefined, disagrees: boolean) {
    if ("failure" in row)
      return html`<tr class="bad"><td colspan="4">${renderFailure(row.failure, this.language, this.goToLine)}</td></tr>`;
    const words = PASTE_WORDS[this.language];
    const mark = disagrees ? `✕ ${words.differs}` : row.expected !== null && answer ? "✓" : "";
    const goToLine = (click: Event) => {
      click.stopPropagation();
      this.goToLine(row.line);
    };
    return html`<tr class="openable ${disagrees ? "bad" : ""}" @click=${() => this.dispatchEvent(new OpenEvent(row.setup))}>
      <td><button class="link line" aria-label=${words.goToLine(row.line)} @click=${goToLine}>${row.line}</button></td>
      <td><button class="link"><code>${short(row.setup.input ?? "", 48)}</code></button></td>
      <td>${row.expected === null ? "–" : short(row.expected)} ${mark}</td>
      <td>${answer === undefined ? "…" : answer === null ? words.unproven : short(answer)}</td>
    </tr>`;
  }
}
