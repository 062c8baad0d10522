// "Check my code": the editor, the result, the reader's own runs, and the ways to check a program elsewhere.

import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { runnerOf } from "../../check/in-page.js";
import { LANGUAGES, languageOfFile } from "../../check/languages/index.js";
import { MAX_SOURCE_BYTES } from "../../check/limits.js";
import type { LanguageChoice } from "../../check/recognise.js";
import { Refusal } from "../../check/refusal.js";
import { type Size, sizeToDownload } from "../../check/runtimes/download.js";
import { isFunction, type Source } from "../../check/source.js";
import { memo } from "../../frame/memo.js";
import { ABOUT } from "../../puzzles/about.js";
import { withCore } from "../../wasm/instance.js";
import type { TestCase } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { Chunk } from "../chunk.js";
import { Editor } from "../editor.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";
import { codeExtensions, codeSettings } from "./code-editor.js";
import {
  CHOICES,
  type Draft,
  draftAfterEdit,
  isUntouched,
  openDraft,
  saveDraft,
  starterFor,
} from "./draft.js";
import { draftNotices } from "./draft-notices.js";
import { findInvisible } from "./invisible.js";
import { linkedOutputCard } from "./linked-output.js";
import { otherWaysToCheck } from "./other-ways.js";
import { ownInput, readCases } from "./own-input.js";
import { downloadSize, progressBar, retriedList } from "./progress.js";
import { type CardContext, interimCard, resultCard } from "./result.js";
import { isSameSource, Runs } from "./runs.js";
import { TrapList } from "./trap-list.js";
import { CHECKER_WORDS } from "./words/index.js";

class CodeChecker extends Section {
  /** An output that came with the link. */
  @property({ attribute: false }) got: string | undefined;
  /** False while the page shows another mode. */
  @property({ attribute: false }) isShown = false;
  /** Shown in place of all but the editor, until the full core has loaded. */
  @property({ attribute: false }) waiting: unknown;
  @state() private draft!: Draft;
  /** The Java that a self-checking file was last asked for. */
  @state() private java: Source | undefined;
  /** What a run would first download. */
  @state({ hasChanged: (now?: Size, before?: Size) => now?.bytes !== before?.bytes })
  private missing: Size | undefined;
  @state() private isUnsaved = false;
  @state() private unreadFile = "";
  /** A counter-example takes the place of an input that the reader has not typed. */
  @state() private input = { text: "", isTyped: false };
  /** The text that the last of the reader's own runs was given. */
  @state() private ranInput = "";
  @state() private inputProblem: ((language: Language) => string) | undefined;
  private javaChunk = new Chunk(this, () => import(/* webpackChunkName: "java" */ "./java-card.js"));
  private editor!: Editor;
  private runs!: Runs;
  /** Only for a real change: each one resets a selection that the editor has not yet read. */
  private configureEditor = memo((...settings: Parameters<typeof codeSettings>) =>
    this.editor.configure(codeSettings(...settings)),
  );

  private get runner() {
    const { language } = this.draft;
    return language === "other" ? undefined : runnerOf(language);
  }

  override connectedCallback() {
    super.connectedCallback();
    const { puzzle } = this.setup;
    this.runs = new Runs(this, puzzle);
    this.draft = openDraft(puzzle, this.language);
    const extensions = codeExtensions({
      run: () => this.check(),
      isUntouched: (code) => isUntouched(puzzle, code),
    });
    this.editor = new Editor(this.draft.code, extensions, {
      onChange: (code, isNew) => this.updateDraft(draftAfterEdit(this.draft, code.toString(), isNew), isNew),
      onFile: (file) => this.openFile(file),
    });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.runs.close();
    this.editor.view.destroy();
  }

  protected override willUpdate() {
    if (!this.waiting && !this.input.text && !this.input.isTyped)
      this.input.text = withCore((core) => core.samples(this.setup.puzzle))[0]?.input.trim() ?? "";
  }

  private updateDraft(draft: Draft, isNewText = false) {
    const isNewLanguage = draft.language !== this.draft.language;
    // A run's button and progress belong to its language.
    if (isNewLanguage) this.runs.close();
    this.draft = draft;
    this.unreadFile = "";
    this.isUnsaved = !saveDraft(this.setup.puzzle, draft);
    // Not for typing: a click would then wait for the compiler to finish with older code.
    if (isNewText || isNewLanguage) this.prepare();
  }

  private prepare() {
    const { code, language } = this.draft;
    if (this.isShown && language !== "other" && code.trim()) this.runs.prepare({ code, language });
  }

  private chooseLanguage(language: LanguageChoice) {
    const starter = starterFor(this.setup.puzzle, this.draft, language, this.language);
    if (starter) this.editor.replace(starter);
    this.updateDraft({ ...this.draft, language, isChosen: !starter });
  }

  private async openFile(file: File) {
    try {
      if (file.size > MAX_SOURCE_BYTES) throw new RangeError("too large");
      const { decode } = await import(/* webpackChunkName: "decode" */ "../../decode.js");
      const code = decode(new Uint8Array(await file.arrayBuffer()));
      if (code.includes("\0")) throw new TypeError("no text");
      this.editor.replace(code);
      const language = languageOfFile(file.name);
      if (language) this.updateDraft({ ...this.draft, language, isChosen: true });
    } catch {
      this.unreadFile = file.name;
    }
  }

  private get counterExample() {
    const outcome = this.runs.result?.outcome;
    return outcome instanceof Refusal ? undefined : (outcome?.found ?? outcome?.tooSlow)?.testCase;
  }

  private async check(moreSeconds?: number) {
    const { code, language } = this.draft;
    if (this.waiting || this.runs.task || language === "other" || !code.trim()) return;
    this.java = language === "java" ? { code, language } : undefined;
    if (this.java) return;
    await this.runs.check({ code, language }, moreSeconds);
    const failed = this.counterExample;
    if (failed && !this.input.isTyped) this.input = { text: failed.input.trim(), isTyped: false };
    // The reader may have gone on to play or learn, and their puzzle is not taken from them.
    if (!this.isShown || !this.isConnected) return;
    if (failed) this.dispatchEvent(new OpenEvent(failed.setup, {}));
    await this.updateComplete;
    if (!this.editor.view.hasFocus) this.querySelector(".result")?.scrollIntoView({ block: "nearest" });
  }

  private async runOwnInput() {
    const { code, language } = this.draft;
    const read = readCases(this.setup.puzzle, this.input.text);
    this.inputProblem = "problem" in read ? read.problem : undefined;
    if ("problem" in read || language === "other" || this.runs.task) return;
    const { text } = this.input;
    await this.runs.runOwn({ code, language }, read.cases);
    this.ranInput = text;
    await this.updateComplete;
    if (!this.editor.view.hasFocus) this.querySelector(".own-run")?.scrollIntoView({ block: "nearest" });
  }

  private async explain({ setup }: TestCase, step?: string) {
    this.dispatchEvent(new OpenEvent(setup, { explain: true, step }));
    await new Promise(requestAnimationFrame);
    this.querySelector(".result")?.scrollIntoView();
  }

  protected override async updated(changed: PropertyValues) {
    const { draft, runs, runner } = this;
    if (changed.has("isShown")) this.prepare();
    // A run asks for an update with no property changed, and does so often.
    if (runs.task && !changed.has("draft") && !changed.has("language")) return;
    const current = [runs.ownResult, runs.result].find(
      (result) => result?.line && isSameSource(result.source, draft),
    );
    this.configureEditor(draft.language, CHECKER_WORDS[this.language].code, current?.line);
    const size = runner?.runtime && (await sizeToDownload(runner.runtime));
    if (runner === this.runner) this.missing = size;
  }

  private contextFor(source: Source | undefined): CardContext {
    return {
      puzzle: this.setup.puzzle,
      language: this.language,
      isStale: !isSameSource(source, this.draft),
      isFunction: source !== undefined && isFunction(source),
      explain: (testCase, step) => this.explain(testCase, step),
      goToLine: (line) => this.editor.goToLine(line),
      checkFor: (seconds) => this.check(seconds),
    };
  }

  protected override render() {
    const { draft, language } = this;
    const { puzzle } = this.setup;
    const words = CHECKER_WORDS[language];
    const option = (choice: LanguageChoice) =>
      html`<option value=${choice} .selected=${live(choice === draft.language)}>${choice === "other" ? words.other : LANGUAGES[choice].name}</option>`;
    const choose = ({ target }: Event) =>
      this.chooseLanguage((target as HTMLSelectElement).value as LanguageChoice);
    const pick = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) void this.openFile(input.files[0]);
      input.value = "";
    };
    return html`<div class="tools"><div class="writing">
        <div class="actions file">
          <p class="intro">${ABOUT[puzzle].call ? words.pasteFunction : words.pasteProgram}</p>
          <select aria-label=${words.language} @change=${choose}>${CHOICES.map(option)}</select>
          <label class="button">${words.openFile}<input type="file" @change=${pick} /></label>
        </div>
        <div class="editor">${this.editor.view.dom}</div>
        ${this.unreadFile ? html`<p class="error" role="alert">${words.unreadable(this.unreadFile)}</p>` : nothing}
        ${draftNotices({ puzzle, language, code: draft.code, isUnsaved: this.isUnsaved, open: (code) => this.editor.replace(code), redraw: () => this.requestUpdate() })}
        ${this.renderInvisible()}
        ${this.waiting ?? (draft.language === "other" ? html`<p>${words.otherAdvice}</p>` : this.renderRunning())}
        <p class="aside" id="editor-keys">${words.keys}</p>
      </div>
      <div class="elsewhere">${this.waiting ? nothing : otherWaysToCheck(puzzle, draft.language, language)}</div></div>
      <div class="result" role="status">${this.waiting ? nothing : this.renderResult()}</div>
      ${this.runner && !this.waiting ? this.renderOwnInput() : nothing}`;
  }

  private renderResult() {
    const { java, language, runs } = this;
    const { result, stage } = runs;
    if (java) {
      const card = html`<java-card .language=${language} .setup=${this.setup} .source=${java} .isStale=${!isSameSource(java, this.draft)}></java-card>`;
      return this.javaChunk.render(true, language, () => card);
    }
    const context = this.contextFor(result?.source);
    const { got, setup } = this;
    if (got !== undefined && !result && runs.task !== "check")
      return guard([got, setup.input, language], () => linkedOutputCard(setup, got, context));
    const interim = stage && "searching" in stage && stage.searching.found;
    return html`${result && context.isStale ? nothing : retriedList(runs.retried, language)}
      ${result ? resultCard(result, context) : interim ? interimCard(interim, context) : nothing}`;
  }

  private renderInvisible() {
    const words = CHECKER_WORDS[this.language].invisible;
    const found = findInvisible(this.draft);
    const [first] = found;
    if (!first) return nothing;
    const { view } = this.editor;
    const replace = () => {
      view.dispatch({ changes: found });
      view.focus();
    };
    return html`<p class="error invisible" role="alert">
      ${words.found(view.state.doc.lineAt(first.from).number, words.names[first.kind], first.code, found.length - 1)}
      <button @click=${replace}>${words.replace}</button>
    </p>`;
  }

  /** The button that starts a task, and stops it while it runs. */
  private renderStart(task: "check" | "own", label: string, start: () => void) {
    const { runs, draft, language } = this;
    const isRunning = runs.task === task;
    const isDisabled = !isRunning && Boolean(runs.task || !draft.code.trim());
    return html`<button class=${task === "check" ? "primary" : ""} data-testid=${task === "check" ? "run" : "run-input"}
        ?disabled=${isDisabled} @click=${() => (isRunning ? runs.stop() : start())}>${isRunning ? CHECKER_WORDS[language].stop : label}</button>
      ${isRunning ? progressBar(runs, Boolean(this.runner?.compiles), language) : nothing}`;
  }

  private renderRunning() {
    const { missing, draft } = this;
    const words = CHECKER_WORDS[this.language];
    const run = missing ? words.downloadAndRun(downloadSize(missing, this.language)) : words.run;
    return html`<div class="actions running">${this.renderStart("check", draft.language === "java" ? words.java.make : run, () => this.check())}</div>
      <p class="aside">${draft.language === "java" ? words.java.staysHere : words.staysHere} ${missing ? words.downloadedOnce : ""}</p>`;
  }

  private renderOwnInput() {
    const { runs, missing, language } = this;
    const words = CHECKER_WORDS[language].own;
    const run = () => this.runOwnInput();
    return ownInput({
      ...this.contextFor(runs.ownResult?.source),
      text: this.input.text,
      isOfOtherInput: this.ranInput.trim() !== this.input.text.trim(),
      problem: this.inputProblem?.(language),
      counterExample: this.counterExample ?? runs.earlier[0],
      result: runs.ownResult,
      checked: runs.result,
      controls: this.renderStart(
        "own",
        missing ? words.downloadAndRun(downloadSize(missing, language)) : words.run,
        run,
      ),
      setText: (text, isTyped) => {
        [this.input, this.inputProblem] = [{ text, isTyped }, undefined];
      },
      run,
    });
  }
}

customElements.define("trap-list", TrapList);
customElements.define("code-checker", CodeChecker);
