// "Check my code": the editor, the result, and the ways to check a program elsewhere.

import { html, nothing, type PropertyValues } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { runnerOf } from "../../check/in-page.js";
import { LANGUAGES, languageOfFile } from "../../check/languages/index.js";
import { MAX_SOURCE_BYTES } from "../../check/limits.js";
import type { LanguageChoice } from "../../check/recognise.js";
import { Refusal } from "../../check/refusal.js";
import { bytesToDownload, CDNS } from "../../check/runtimes/download.js";
import { DEFAULTS } from "../../check/search.js";
import type { Source } from "../../check/source.js";
import { CHECK_WORDS } from "../../check/words.js";
import { ABOUT } from "../../puzzles/about.js";
import type { TestCase } from "../../wasm/types.js";
import { Editor } from "../editor.js";
import { Part } from "../part.js";
import { OpenEvent } from "../puzzle.js";
import { Section } from "../section.js";
import { codeExtensions, codeSettings } from "./code-editor.js";
import { CHOICES, type Draft, draftAfterEdit, openDraft, saveDraft, starterFor } from "./draft.js";
import { otherWaysToCheck } from "./other-ways.js";
import { interimCard, resultCard } from "./result.js";
import { type Result, runCheck, type Stage } from "./run-check.js";
import { TrapList } from "./trap-list.js";
import { CHECKER_WORDS } from "./words/index.js";

const megabytes = (bytes: number) => Math.ceil(bytes / 1e6);

class CodeChecker extends Section {
  @state() private draft!: Draft;
  @state() private stage: Stage | undefined;
  @state() private result: Result | undefined;
  /** The Java that a self-checking file was last asked for. */
  @state() private java: Source | undefined;
  @state() private missingBytes = 0;
  @state() private unreadFile = "";
  private javaPart = new Part(this, () => import("./java-card.js"));
  private editor!: Editor;
  private stopping: AbortController | undefined;
  private budgetSeconds = DEFAULTS.budgetSeconds;

  private get runner() {
    const { language } = this.draft;
    return language === "other" ? undefined : runnerOf(language);
  }

  private get isStale() {
    const source = this.java ?? this.result?.source;
    return source?.code !== this.draft.code || source.language !== this.draft.language;
  }

  override connectedCallback() {
    super.connectedCallback();
    this.draft = openDraft(this.setup.puzzle, this.language);
    this.editor = new Editor(
      this.draft.code,
      codeExtensions(() => this.check()),
      {
        onChange: (code, isNew) => this.updateDraft(draftAfterEdit(this.draft, code.toString(), isNew)),
        onFile: (file) => this.openFile(file),
      },
    );
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.stopping?.abort();
    this.editor.view.destroy();
  }

  private updateDraft(draft: Draft) {
    this.draft = draft;
    this.unreadFile = "";
    saveDraft(this.setup.puzzle, draft);
  }

  private chooseLanguage(language: LanguageChoice) {
    const starter = starterFor(this.setup.puzzle, this.draft, language, this.language);
    if (starter) this.editor.replace(starter);
    this.updateDraft({ ...this.draft, language, isChosen: !starter });
  }

  private async openFile(file: File) {
    try {
      if (file.size > MAX_SOURCE_BYTES) throw new RangeError("too large");
      const { decode } = await import("../../decode.js");
      const code = decode(new Uint8Array(await file.arrayBuffer()));
      if (code.includes("\0")) throw new TypeError("no text");
      this.editor.replace(code);
      const language = languageOfFile(file.name);
      if (language) this.updateDraft({ ...this.draft, language, isChosen: true });
    } catch {
      this.unreadFile = file.name;
    }
  }

  private async check(budgetSeconds = DEFAULTS.budgetSeconds) {
    const { code, language } = this.draft;
    if (this.stage || language === "other" || !code.trim()) return;
    this.result = undefined;
    this.java = language === "java" ? { code, language } : undefined;
    if (this.java) return;
    const stopping = new AbortController();
    [this.stopping, this.budgetSeconds] = [stopping, budgetSeconds];
    const result = await runCheck(
      this.setup.puzzle,
      { code, language },
      budgetSeconds,
      stopping.signal,
      (stage) => {
        if (this.stopping === stopping) this.stage = stage;
      },
    );
    [this.result, this.stage, this.stopping] = [result, undefined, undefined];
    // The reader may have gone on to play or learn, and their puzzle is not taken from them.
    if (!this.querySelector<HTMLElement>(".writing")?.offsetParent) return;
    const { outcome } = result;
    const failed = outcome instanceof Refusal ? undefined : (outcome.found ?? outcome.tooSlow);
    if (failed) this.dispatchEvent(new OpenEvent(failed.testCase.setup, {}));
    await this.updateComplete;
    if (!this.editor.view.hasFocus) this.querySelector(".result")?.scrollIntoView({ block: "nearest" });
  }

  private async explain({ setup }: TestCase) {
    this.dispatchEvent(new OpenEvent(setup, { explain: true }));
    await new Promise(requestAnimationFrame);
    this.querySelector(".result")?.scrollIntoView();
  }

  protected override async updated(changed: PropertyValues) {
    if (!["draft", "result", "language"].some((name) => changed.has(name))) return;
    const { draft, result, runner } = this;
    const faultyLine = this.isStale ? undefined : result?.line;
    this.editor.configure(codeSettings(draft.language, CHECKER_WORDS[this.language].code, faultyLine));
    const bytes = runner?.runtime ? await bytesToDownload(runner.runtime) : 0;
    if (runner === this.runner) this.missingBytes = bytes;
  }

  protected override render() {
    const { draft, language, result, isStale, java } = this;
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
    const explain = (testCase: TestCase) => this.explain(testCase);
    const goToLine = (line: number) => this.editor.goToLine(line);
    const checkFor = (seconds: number) => this.check(seconds);
    const context = { puzzle, language, isStale, explain, goToLine, checkFor };
    const interim = this.stage && "searching" in this.stage && this.stage.searching.found;
    return html`<div class="tools"><div class="writing">
        <div class="actions file">
          <p class="intro">${ABOUT[puzzle].call ? words.pasteFunction : words.pasteProgram}</p>
          <select aria-label=${words.language} @change=${choose}>${CHOICES.map(option)}</select>
          <label class="button">${words.openFile}<input type="file" @change=${pick} /></label>
        </div>
        <div class="editor">${this.editor.view.dom}</div>
        ${this.unreadFile ? html`<p class="error" role="alert">${words.unreadable(this.unreadFile)}</p>` : nothing}
        ${draft.language === "other" ? html`<p>${words.otherAdvice}</p>` : this.renderRunning()}
        <p class="aside" id="editor-keys">${words.keys}</p>
      </div>
      <div class="elsewhere">${otherWaysToCheck(puzzle, draft.language, language)}</div></div>
      <div class="result" role="status">
        ${result ? resultCard(result, context) : interim ? interimCard(interim, context) : nothing}
        ${java ? this.javaPart.render(true, language, () => html`<java-card .language=${language} .setup=${this.setup} .source=${java} .isStale=${isStale}></java-card>`) : nothing}
      </div>`;
  }

  private renderRunning() {
    const { stage, missingBytes, draft } = this;
    const words = CHECKER_WORDS[this.language];
    const name = stage
      ? words.stop
      : draft.language === "java"
        ? words.java.make
        : missingBytes
          ? words.downloadAndRun(megabytes(missingBytes))
          : words.run;
    const hosts = CDNS.map((address) => new URL(address).host);
    return html`<div class="actions running">
        <button class="primary" data-testid="run" ?disabled=${!stage && !draft.code.trim()} @click=${() => (stage ? this.stopping?.abort() : this.check())}>${name}</button>
        ${stage ? this.renderStage(stage) : nothing}
      </div>
      <p class="aside">${draft.language === "java" ? words.java.staysHere : words.staysHere} ${missingBytes ? words.comesFrom(hosts, location.protocol === "file:") : ""}</p>`;
  }

  private renderStage(stage: Stage) {
    const [words, searchWords] = [CHECKER_WORDS[this.language], CHECK_WORDS[this.language]];
    const bar = (text: string, share?: number) =>
      html`<label class="progress">${text}<progress value=${share ?? nothing}></progress></label>`;
    if ("preparing" in stage) return bar(this.runner?.compiles ? words.compiling : words.starting);
    if ("downloading" in stage) {
      const { host, bytes, of } = stage.downloading;
      return bar(words.downloading(host, megabytes(bytes), megabytes(of)), bytes / of);
    }
    const { found, agreed, total, leftMs } = stage.searching;
    if (found) return bar(searchWords.shrinking);
    const share = Math.max(agreed / total, 1 - leftMs / (this.budgetSeconds * 1000));
    return bar(searchWords.progress(agreed, Math.ceil(leftMs / 1000)), share);
  }
}

customElements.define("trap-list", TrapList);
customElements.define("code-checker", CodeChecker);
