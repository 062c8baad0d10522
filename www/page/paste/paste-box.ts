// The paste box: it shows how a text was read. One case opens at once, and many become a table.

import { EditorView, placeholder } from "@codemirror/view";
import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { isSameSetup } from "../../frame/state.js";
import { KINDS } from "../../kinds.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Failure, Pasted, Setup } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { Editor } from "../editor.js";
import type { InvalidLink } from "../invalid-link.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";
import type { FileProblem } from "./file.js";
import { judgedBy, variantOf } from "./judged-by.js";
import { ResultTable, renderFailure } from "./result-table.js";
import { Results } from "./results.js";
import styles from "./styles.css";
import { PastedText, PastedTexts, withPlainLineEnds } from "./texts.js";
import { tinted } from "./tints.js";
import { PASTE_WORDS } from "./words/index.js";

class PasteBox extends Section {
  /** A damaged link's text is put here to be mended. */
  @property({ attribute: false }) invalidLink: InvalidLink | undefined;
  @state() private results: Results | undefined;
  @state() private file: { name: string; problem?: FileProblem | "notOpened" } | undefined;
  private texts!: PastedTexts;
  private editor!: Editor;
  private tints: ReturnType<typeof tinted> | undefined;
  /** That of the puzzle which the reader last showed by other means: a pasted case must not take the offer away. */
  private shownVariant!: Setup;
  private opened: Setup | undefined;
  /** The cases that open while the reader types share one entry of the history. */
  private historyGroup = {};

  protected override willUpdate(changed: PropertyValues) {
    const { setup, invalidLink, opened } = this;
    if (changed.has("setup") && !(opened && isSameSetup(opened, setup)))
      [this.shownVariant, this.opened] = [variantOf(setup), undefined];
    this.texts ??= PastedTexts.of(setup.puzzle);
    if (changed.has("invalidLink") && invalidLink?.text) {
      this.texts.add(new PastedText(invalidLink.text, variantOf(invalidLink.like), "link"));
      this.closest("details")?.setAttribute("open", "");
    } else if (this.hasUpdated) return;
    this.show(this.texts.current, { opens: false });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.file = undefined;
    this.results?.stop();
    this.editor?.view.destroy();
  }

  private show(pastedText: PastedText, how: { opens: boolean }) {
    this.texts.current = pastedText;
    this.editor?.view.destroy();
    this.editor = new Editor(pastedText.text, EditorView.clipboardInputFilter.of(withPlainLineEnds), {
      onChange: (text, isNew) => {
        pastedText.edit(text, isNew);
        this.read({ opens: true });
      },
      onFile: (file) => this.openFile(file),
    });
    this.tints = undefined;
    this.read(how);
  }

  private read({ opens }: { opens: boolean }) {
    const pastedText = this.texts.current;
    const onRead = (pasted: Pasted) => {
      this.tints = tinted(pasted);
      this.requestUpdate();
      if (opens) this.openIfAlone(pasted);
    };
    const onProgress = () => this.querySelector<ResultTable>("result-table")?.requestUpdate();
    this.results?.stop();
    this.results = pastedText.isBlank ? undefined : new Results(pastedText, onRead, onProgress);
    if (this.file?.problem) this.file = undefined;
    this.requestUpdate();
  }

  private openIfAlone({ rows }: Pasted) {
    const [only, second] = this.texts.current.skipsUnread ? rows.filter((row) => "setup" in row) : rows;
    if (!only || second || !("setup" in only)) return;
    this.opened = only.setup;
    this.dispatchEvent(new OpenEvent(only.setup, { historyGroup: this.historyGroup }));
  }

  private async openFile(file: File | undefined) {
    if (!file) return;
    const { name } = file;
    const opening = { name };
    this.file = opening;
    const outcome = await import(/* webpackChunkName: "paste-file" */ "./file.js")
      .then(({ textOf }) => textOf(file))
      .catch(() => ({ problem: "notOpened" as const }));
    if (this.file !== opening) return;
    this.file = "problem" in outcome ? { name, ...outcome } : undefined;
    if ("problem" in outcome) return;
    this.texts.add(new PastedText(outcome.text, { puzzle: this.setup.puzzle }, { file: name }));
    this.show(this.texts.current, { opens: true });
  }

  private onDrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    // The editor has seen to a drop on itself.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void this.openFile(file);
  }

  private onChosen({ target }: Event) {
    const input = target as HTMLInputElement;
    void this.openFile(input.files?.[0]);
    // Otherwise choosing the same file again, after saving it anew, would do nothing.
    input.value = "";
  }

  protected override updated() {
    this.editor.configure([
      this.tints ?? [],
      placeholder(ABOUT[this.setup.puzzle].words[this.language].pasteExample),
      EditorView.contentAttributes.of({ "aria-label": PASTE_WORDS[this.language].label, tabindex: "0" }),
    ]);
  }

  protected override render() {
    const { language, file, results } = this;
    const words = PASTE_WORDS[language];
    const pastedText = this.texts.current;
    const other = KINDS.find(
      (kind) =>
        kind !== this.setup.puzzle && ABOUT[kind].looksLike?.test(pastedText.text.sliceString(0, 200)),
    );
    const failure = results?.rows.find((row) => "failure" in row)?.failure;
    const canSkip = failure && results?.rows.some((row) => "setup" in row);
    const isSkipping = canSkip && pastedText.skipsUnread;
    return html`<div @dragover=${(event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault()} @drop=${this.onDrop}>
        ${this.texts.all.length > 1 ? this.renderTexts() : nothing}
        <div class=${isSkipping ? "skipping" : ""} @focusout=${() => (this.historyGroup = {})}>${this.editor.view.dom}</div>
        ${results ? this.renderLegend(isSkipping) : nothing}
        <p class="file"><label class="button">${words.chooseFile}<input type="file" @change=${this.onChosen} /></label><span class="aside">${file && !file.problem ? words.opening(file.name) : results ? "" : words.help}</span></p>
      </div>
      ${file?.problem ? html`<p class="error" role="alert">${words.fileProblems[file.problem](file.name)}</p>` : nothing}
      ${other ? html`<p class="error">${ABOUT[other].words[language].wrongTab}</p>` : nothing}
      ${failure && !isSkipping ? this.renderRefusal(failure) : nothing}
      ${canSkip ? html`<p><button @click=${() => this.choose({ skipsUnread: !isSkipping })}>${isSkipping ? words.undoSkip : words.skip}</button></p>` : nothing}
      ${judgedBy(pastedText, this.shownVariant, words, (variant) => this.choose({ variant }))}
      ${results && (!failure || isSkipping) ? html`<result-table .language=${language} .results=${results} .goToLine=${this.goToLine}></result-table>` : nothing}`;
  }

  private goToLine = (line: number) => this.editor.goToLine(line);

  private choose(choice: Partial<PastedText>) {
    Object.assign(this.texts.current, choice);
    this.read({ opens: true });
  }

  /** No answer is judged while a line is in doubt, since that line could change what the others mean. */
  private renderRefusal(failure: Failure) {
    const { language } = this;
    const example = html`<div class="aside readable"><p>${PASTE_WORDS[language].readable}</p><pre>${failure.example}</pre></div>`;
    return html`<p class="error" role="alert">${renderFailure(failure, language, this.goToLine)}</p>
      ${failure.example ? example : nothing}`;
  }

  private renderTexts() {
    const words = PASTE_WORDS[this.language];
    const chip = (pastedText: PastedText) => {
      const { origin } = pastedText;
      const name = typeof origin === "object" ? short(origin.file, 28) : words.origins[origin];
      return html`<button aria-current=${pastedText === this.texts.current} @click=${() => this.show(pastedText, { opens: false })}>${name}</button>`;
    };
    return html`<div class="chips" role="group" aria-label=${words.texts}>${this.texts.all.map(chip)}</div>`;
  }

  private renderLegend(isSkipping?: boolean) {
    const { readAs, skipped, ...words } = PASTE_WORDS[this.language];
    const roles = isSkipping ? { ...words.roles, unread: skipped } : words.roles;
    // Where all was read, "not read" would look like a complaint.
    const hasUnread = this.results?.pasted?.tints.some(
      ({ role, edges }) => role === "unread" && edges.length > 0,
    );
    const shown = Object.entries(roles).filter(([role]) => role !== "unread" || hasUnread);
    return html`<p class="legend ${isSkipping ? "skipping" : ""}">${readAs} ${shown.map(([role, name]) => html`<span class="as-${role}">${name}</span> `)}</p>`;
  }
}

document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
customElements.define("result-table", ResultTable);
customElements.define("paste-box", PasteBox);
