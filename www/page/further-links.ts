// What the page says about a puzzle: where its lesson is, its rules, and its source.

import { html } from "lit";
import { ABOUT } from "../puzzles/about.js";
import { withCore } from "../wasm/instance.js";
import type { Kind } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { PAGE_WORDS } from "./words/index.js";

export function lessonCard(kind: Kind, language: Language) {
  const words = PAGE_WORDS[language];
  return html`<a class="lesson" href="post/${kind}.${language}.html">
    <b>${words.lesson}: ${ABOUT[kind].words[language].lesson} →</b><span>${words.lessonHolds}</span>
  </a>`;
}

export function rules(kind: Kind, language: Language) {
  const { rules, format, judgeLimits, ourLimits } = ABOUT[kind].words[language];
  const words = PAGE_WORDS[language];
  const samples = withCore((core) => core.samples(kind));
  return html`${rules.map((paragraph) => html`<p>${paragraph}</p>`)}
    <dl>
      <dt>${words.format}</dt><dd>${format}</dd>
      <dt>${words.judgeLimits}</dt><dd>${judgeLimits}</dd>
      <dt>${words.ourLimits}</dt><dd>${ourLimits}</dd>
    </dl>
    <table>
      <tr><th>${words.input}</th><th>${words.answer}</th></tr>
      ${samples.map(({ input, answer }) => html`<tr><td><pre>${input}</pre></td><td>${answer}</td></tr>`)}
    </table>`;
}

export function footer(language: Language, kind?: Kind) {
  const words = PAGE_WORDS[language];
  const credit =
    kind &&
    html`${words.source} <a href=${ABOUT[kind].original} target="_blank" rel="noopener">${ABOUT[kind].words[language].original}</a> ${words.mayBeDown}`;
  return html`<footer>${credit} ${words.footer} <a href="post/${language}.html">${words.examplePost}</a></footer>`;
}
