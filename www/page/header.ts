// The name, the four tabs, and the language and theme switches.

import { html, nothing } from "lit";
import { KINDS } from "../kinds.js";
import { HEADINGS } from "../puzzles/headings.js";
import type { Kind } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { type Navigation, routeLink } from "./navigation.js";
import { doorRoute, type Route } from "./route.js";
import { PAGE_WORDS } from "./words/index.js";

export const icon = (path: string) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export function header({ state, isDoor }: Route, language: Language, navigation: Navigation) {
  const words = PAGE_WORDS[language];
  const other = language === "ko" ? "en" : "ko";
  const toggleTheme = () =>
    navigation.choosePreferences({
      theme: getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark",
    });
  const tab = (kind: Kind) =>
    routeLink(
      navigation,
      navigation.routeToPuzzle(kind),
      [icon(HEADINGS[kind].icon), HEADINGS[kind][language].tab],
      {
        isCurrent: kind === state.setup.puzzle,
      },
    );
  const name = html`<img src="favicon.svg" alt="" width="26" height="26" /><span lang="en">Digits &amp; Dials</span>`;
  return html`<header>
    ${routeLink(navigation, doorRoute(state), name, { class: "brand" })}
    ${isDoor ? nothing : html`<nav aria-label=${words.puzzleList}>${KINDS.map(tab)}</nav>`}
    <button class="quiet language" lang=${other} @click=${() => navigation.choosePreferences({ lang: other })}>${PAGE_WORDS[other].languageName}</button>
    <button class="quiet" aria-label=${words.switchTheme} title=${words.switchTheme} @click=${toggleTheme}>
      ${icon("M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z")}
    </button>
  </header>`;
}
