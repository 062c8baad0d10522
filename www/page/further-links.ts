// The links from a puzzle to its lesson and to the original problem.

import { html } from "lit";
import { HEADINGS } from "../puzzles/headings.js";
import type { Kind } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { PAGE_WORDS } from "./words/index.js";

export function lessonCard(kind: Kind, language: Language) {
  const words = PAGE_WORDS[language];
  return html`<a class="lesson" href="post/${kind}.${language}.html">
    <b>${words.lesson}: ${HEADINGS[kind][language].lesson} →</b><span>${words.lessonHolds}</span>
  </a>`;
}

export function footer(language: Language, kind?: Kind) {
  const words = PAGE_WORDS[language];
  const credit =
    kind &&
    html`${words.source} <a href=${HEADINGS[kind].originalUrl} target="_blank" rel="noopener">${HEADINGS[kind][language].original}</a> ${words.mayBeDown}`;
  return html`<footer>${credit} ${words.footer} <a href="post/lessons.${language}.html">${words.allLessons}</a> · <a href="post/${language}.html">${words.examplePost}</a></footer>`;
}
