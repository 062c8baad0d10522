// In place of a verdict on Java: the file that gives one.

import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { FILE_NAME, selfCheckingFile } from "../../check/java/index.js";
import { projectOf, type Source } from "../../check/source.js";
import { writeLink } from "../../frame/link.js";
import { stateOf } from "../../frame/state.js";
import { ABOUT } from "../../puzzles/about.js";
import { download } from "../download.js";
import { here } from "../route.js";
import { Section } from "../section.js";
import { CHECKER_WORDS } from "./words/index.js";

class JavaCard extends Section {
  @property({ attribute: false }) source!: Source;
  @property({ attribute: false }) isStale = false;
  @state() private copying: "done" | "blocked" | undefined;
  private file = "";

  protected override willUpdate(changed: PropertyValues) {
    if (!changed.has("source") && !changed.has("language")) return;
    const { puzzle } = this.setup;
    this.file = selfCheckingFile({
      puzzle,
      project: projectOf(this.source, ABOUT[puzzle].call),
      language: this.language,
      page: here(),
      queryOf: ({ setup }) => writeLink({ ...stateOf(setup), step: "" }),
    });
    this.copying = undefined;
  }

  protected override updated(changed: PropertyValues) {
    // A frame later, the command's box has its height.
    if (changed.has("source"))
      requestAnimationFrame(() => this.parentElement?.scrollIntoView({ block: "nearest" }));
  }

  private async copy() {
    try {
      await navigator.clipboard.writeText(this.file);
      this.copying = "done";
    } catch {
      this.copying = "blocked";
    }
  }

  private save() {
    download(FILE_NAME, new Blob([this.file], { type: "text/x-java" }));
  }

  protected override render() {
    const { isStale, copying, language } = this;
    const { java: words, command } = CHECKER_WORDS[language];
    return html`<div class="card java ${isStale ? "stale" : ""}">
      ${isStale ? html`<p class="outdated">${words.stale}</p>` : nothing}
      <h2>${words.title}</h2>
      <p>${words.why}</p>
      <div class="actions">
        <button class=${isStale ? "" : "primary"} ?disabled=${isStale} @click=${this.save}>${words.download(FILE_NAME)}</button>
        <button ?disabled=${isStale} @click=${this.copy}>${words.copy}</button>
        <span class="aside">${isStale || !copying ? "" : copying === "done" ? this.words.copied : words.blocked}</span>
      </div>
      <p>${words.how}</p>
      <copy-box .language=${language} .label=${command} .text=${`java ${FILE_NAME}`}></copy-box>
    </div>`;
  }
}

customElements.define("java-card", JavaCard);
