// The name, the language and theme switches, and the four tabs.

import { html } from "lit";
import type { Kind } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { KINDS, type Options, writeLink } from "./link.js";
import { PAGE_WORDS } from "./words/index.js";

const ICONS: Record<Kind, string> = {
  elevator: "M9 3h6M9 12h6M9 21h6M17 5v5M17 14v5M7 5v5M7 14v5",
  remote:
    "M9 2h6a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H9a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3zM10 7h4M10 12h0M14 12h0M10 16h0M14 16h0",
  digits: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9 8h6l-4 8",
  clocks: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5h4",
};

const icon = (path: string) => html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export interface HeaderActions {
  choosePuzzle(kind: Kind): void;
  chooseOptions(options: Pick<Options, "lang" | "theme">): void;
}

export function header(current: Kind, language: Language, actions: HeaderActions) {
  const words = PAGE_WORDS[language];
  const other = language === "ko" ? "en" : "ko";
  const toggleTheme = () =>
    actions.chooseOptions({
      theme: getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark",
    });
  const tab = (kind: Kind) => {
    const choose = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      actions.choosePuzzle(kind);
    };
    return html`<a href=${writeLink({ puzzle: kind })} aria-current=${kind === current ? "page" : "false"} @click=${choose}>
      ${icon(ICONS[kind])}${words.puzzles[kind].tab}
    </a>`;
  };
  return html`<header>
    <p class="brand"><img src="favicon.svg" alt="" width="26" height="26" /><span lang="en">Digits &amp; Dials</span></p>
    <button class="quiet" lang=${other} @click=${() => actions.chooseOptions({ lang: other })}>${PAGE_WORDS[other].languageName}</button>
    <button class="quiet" aria-label=${words.switchTheme} title=${words.switchTheme} @click=${toggleTheme}>
      ${icon("M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z")}
    </button>
    <nav aria-label=${words.puzzleList}>${KINDS.map(tab)}</nav>
  </header>`;
}
