// What the reader must know to lose no work: that a draft is not saved, and that there are others.

import { html, nothing } from "lit";
import type { Kind } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { discardDraft, otherDrafts, swapDraft } from "./draft-store.js";
import { CHECKER_WORDS } from "./words/index.js";

interface Notices {
  puzzle: Kind;
  language: Language;
  code: string;
  isUnsaved: boolean;
  open(code: string): void;
  redraw(): void;
}

export function draftNotices({ puzzle, language, code, isUnsaved, open, redraw }: Notices) {
  const words = CHECKER_WORDS[language].drafts;
  const other = ({ id, code: otherCode }: { id: string; code: string }) => {
    const discard = () => {
      discardDraft(puzzle, id);
      redraw();
    };
    return html`<details class="other-draft">
      <summary>${words.other(otherCode.trimEnd().split("\n").length)}</summary>
      <pre tabindex="0">${otherCode}</pre>
      <button @click=${() => swapDraft(puzzle, id, code) && open(otherCode)}>${words.open}</button>
      <button @click=${discard}>${words.discard}</button>
    </details>`;
  };
  return html`${isUnsaved ? html`<p class="error" role="alert">${words.unsaved}</p>` : nothing}
    <div role="status">${otherDrafts(puzzle, code).map(other)}</div>`;
}
