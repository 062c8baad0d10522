// Learn's program: the solution by the method that is being explained, with the current step's lines marked.

import { html, LitElement, nothing } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Puzzle } from "../../frame/element.js";
import { memo } from "../../frame/memo.js";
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
import { TEACHING } from "../../puzzles/teaching.js";
import { type Language, WORDS } from "../../words/index.js";
import { recall, remember } from "../storage.js";
import { LEARN_WORDS } from "./words.js";

const readSolution = import.meta.webpackContext("../../lessons/solutions", { regExp: /\.(py|cpp|java)$/ });

const listingOf = memo((name: string, id: CodeLanguage, language: Language) => {
  const source = readSolution(`./${name}${CODE_LANGUAGES[id].extension}`) as string;
  const lines = readLines(source, id, language === "ko" ? koreanComments : undefined);
  return lines.map(({ text, steps }) => ({ steps, code: `${colour(text, id)}\n` }));
});

class CodePane extends LitElement {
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
    const view = this.element?.session?.view;
    if (!view?.explanation) return undefined;
    const { names, index, fastFrom, step } = view.explanation;
    const { language, puzzle } = view;
    const [kind, method] = [puzzle.canonical.puzzle, index < fastFrom ? "simple" : "fast"] as const;
    const current = TEACHING[kind].codeStep?.(step) ?? names[index] ?? "";
    const line = ({ steps, code }: { steps: string[]; code: string }) => {
      const isMarked = puzzle.withinJudgeLimits && covers(steps, current);
      // A comment waits for its step, since it could give away the answer to a question.
      const isLater = !isMarked && names.findIndex((name) => covers(steps, name)) > index;
      // Only the class changes from step to step, so the text is not laid out again.
      return html`<span class=${isMarked ? "marked" : isLater ? "later" : ""}>${unsafeHTML(code)}</span>`;
    };
    return html`<div class="code-bar">
        <h2>${WORDS[language].stepper[method]}</h2>
        <div class="chips">${CODE_LANGUAGE_IDS.map(
          (id) =>
            html`<button aria-current=${id === codeLanguage} @click=${() => this.choose(id)}>${CODE_LANGUAGES[id].name}</button>`,
        )}</div>
      </div>
      ${puzzle.withinJudgeLimits ? nothing : html`<p class="aside">${LEARN_WORDS[language].beyondLimits}</p>`}
      <pre tabindex="0"><code>${listingOf(`${kind}/${method}`, codeLanguage, language).map(line)}</code></pre>`;
  }

  /** Only the listing scrolls, never the page. Measuring waits for the frame, which lays the page out anyway. */
  protected override updated() {
    const [listing, first] = [this.querySelector("pre"), this.querySelector<HTMLElement>(".marked")];
    const highlighted = first?.textContent ?? "";
    if (listing && first && highlighted !== this.shown)
      requestAnimationFrame(() => listing.scrollTo({ top: first.offsetTop - listing.clientHeight / 4 }));
    this.shown = highlighted;
  }
}

customElements.define("code-pane", CodePane);
