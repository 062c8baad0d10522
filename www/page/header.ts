// The name, the language and theme switches, and the four tabs.

import { html } from "lit";
import type { Options } from "../frame/state.js";
import { KINDS } from "../kinds.js";
import { HEADINGS } from "../puzzles/headings.js";
import type { Kind } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { PAGE_WORDS } from "./words/index.js";

export const icon = (path: string) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export interface HeaderActions {
  linkOf(kind: Kind): string;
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
    return html`<a href=${actions.linkOf(kind)} aria-current=${kind === current ? "page" : "false"} @click=${choose}>
      ${icon(HEADINGS[kind].icon)}${HEADINGS[kind][language].tab}
    </a>`;
  };
  return html`<header>
    <p class="brand"><img src="favicon.svg" alt="" width="26" height="26" /><span lang="en">Digits &amp; Dials</span><span class="purpose">${words.purpose}</span></p>
    <button class="quiet" lang=${other} @click=${() => actions.chooseOptions({ lang: other })}>${PAGE_WORDS[other].languageName}</button>
    <button class="quiet" aria-label=${words.switchTheme} title=${words.switchTheme} @click=${toggleTheme}>
      ${icon("M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z")}
    </button>
    <nav aria-label=${words.puzzleList}>${KINDS.map(tab)}</nav>
  </header>`;
}
