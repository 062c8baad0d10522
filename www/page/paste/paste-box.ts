// The paste box: it shows how a text was read. One case opens at once, and many become a table.

import { EditorView, placeholder } from "@codemirror/view";
import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { isSameSetup } from "../../frame/state.js";
import { KINDS } from "../../kinds.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Pasted, Setup } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { Editor } from "../editor.js";
import type { InvalidLink } from "../invalid-link.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";
import { judgedBy, otherReadings, variantOf } from "./choices.js";
import type { FileProblem } from "./file.js";
import { ResultTable } from "./result-table.js";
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

  private openIfAlone({ rows: [only, second] }: Pasted) {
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
    const choose = (choice: Partial<PastedText>) => {
      Object.assign(pastedText, choice);
      this.read({ opens: true });
    };
    return html`<div @dragover=${(event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault()} @drop=${this.onDrop}>
        ${this.texts.all.length > 1 ? this.renderTexts() : nothing}
        <div @focusout=${() => (this.historyGroup = {})}>${this.editor.view.dom}</div>
        ${results ? this.renderLegend() : nothing}
        ${otherReadings(pastedText, results?.pasted?.offers ?? [], words, choose)}
        <p class="file"><label class="button">${words.chooseFile}<input type="file" @change=${this.onChosen} /></label><span class="aside">${file && !file.problem ? words.opening(file.name) : results ? "" : words.help}</span></p>
      </div>
      ${file?.problem ? html`<p class="error" role="alert">${words.fileProblems[file.problem](file.name)}</p>` : nothing}
      ${other ? html`<p class="error">${ABOUT[other].words[language].wrongTab}</p>` : nothing}
      ${judgedBy(pastedText, this.shownVariant, words, choose)}
      ${results ? html`<result-table .language=${language} .results=${results} .goToLine=${(line: number) => this.editor.goToLine(line)}></result-table>` : nothing}
      ${results?.rows.some((row) => "failure" in row) ? html`<div class="aside readable"><p>${words.readable}</p><pre>${ABOUT[this.setup.puzzle].words[language].pasteExample}</pre></div>` : nothing}`;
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

  private renderLegend() {
    const { readAs, roles } = PASTE_WORDS[this.language];
    // Where all was read, "not read" would look like a complaint.
    const hasUnread = this.results?.pasted?.tints.some(
      ({ role, edges }) => role === "unread" && edges.length > 0,
    );
    const shown = Object.entries(roles).filter(([role]) => role !== "unread" || hasUnread);
    return html`<p class="legend">${readAs} ${shown.map(([role, name]) => html`<span class="as-${role}">${name}</span> `)}</p>`;
  }
}

document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
customElements.define("result-table", ResultTable);
customElements.define("paste-box", PasteBox);
