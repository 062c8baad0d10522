// Learn's program: the lesson's solution, with the lines of the current step highlighted.

import { html, LitElement } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { View } from "../../frame/backend.js";
import type { Puzzle } from "../../frame/element.js";
import {
  CODE_LANGUAGE_IDS,
  CODE_LANGUAGE_KEY,
  CODE_LANGUAGES,
  type CodeLanguage,
  chooseCodeLanguage,
  covers,
} from "../../lessons/code-languages.js";
import { colour, readLines } from "../../lessons/listing.js";
import koreanComments from "../../lessons/solutions/comments.ko.json";
import { recall, remember } from "../storage.js";
import { CODE_WORDS } from "./code-words.js";
import { stepNameOf } from "./quiz.js";
import { SOLUTIONS } from "./solutions.js";

/** Why the program does not carry out the open step, if that is so. */
function mismatch({ puzzle, explanation }: View) {
  if (!puzzle.withinJudgeLimits) return "beyondLimits";
  return explanation && explanation.index >= explanation.fastFrom ? "otherMethod" : undefined;
}

export class CodePane extends LitElement {
  // The element stays the same object while its step changes, so the pane renders whenever the page does.
  static override properties = { element: { attribute: false, hasChanged: () => true } };
  declare element: Puzzle | undefined;
  private codeLanguage = chooseCodeLanguage(recall(CODE_LANGUAGE_KEY));
  /** What the listing was last scrolled for. In between, the reader may scroll it. */
  private shown = "";

  protected override createRenderRoot() {
    return this;
  }

  private choose(codeLanguage: CodeLanguage) {
    remember(CODE_LANGUAGE_KEY, codeLanguage);
    this.codeLanguage = codeLanguage;
    this.requestUpdate();
  }

  protected override render() {
    const { codeLanguage } = this;
    const session = this.element?.session;
    const view = session?.view;
    if (!view) return undefined;
    const words = CODE_WORDS[view.language];
    const source = SOLUTIONS[view.state.setup.puzzle][codeLanguage];
    const lines = readLines(source, codeLanguage, view.language === "ko" ? koreanComments : undefined);
    // The code and its comments would answer the question.
    const isAsking = view.pageLayout?.isWaiting(view) ?? false;
    const reason = isAsking ? "asking" : mismatch(view);
    const isHighlighted = (steps: string[]) => !reason && covers(steps, stepNameOf(view) ?? "");
    const note = reason ?? (lines.some(({ steps }) => isHighlighted(steps)) ? "lit" : "noLines");
    return html`<div class="code-bar">
        <h2>${words.heading}</h2>
        <div class="chips">${CODE_LANGUAGE_IDS.map(
          (id) =>
            html`<button aria-current=${id === codeLanguage} @click=${() => this.choose(id)}>${CODE_LANGUAGES[id].name}</button>`,
        )}</div>
      </div>
      <p>${words[note]}</p>
      <pre tabindex="0" class=${isAsking ? "veiled" : ""}><code>${lines.map(({ text, steps }) => {
        const code = unsafeHTML(`${colour(text, codeLanguage)}\n`);
        const indent = `--indent: ${Math.max(0, text.search(/\S/))}`;
        return isHighlighted(steps)
          ? html`<mark style=${indent}>${code}</mark>`
          : html`<span style=${indent}>${code}</span>`;
      })}</code></pre>`;
  }

  /** Only the listing scrolls, never the page. */
  protected override updated() {
    const [listing, first] = [this.querySelector("pre"), this.querySelector("mark")];
    const highlighted = first?.textContent ?? "";
    if (listing && first && highlighted !== this.shown)
      listing.scrollTop = first.offsetTop - listing.clientHeight / 4;
    this.shown = highlighted;
  }
}

customElements.define("code-pane", CodePane);
