// What the page says about a puzzle: where its lesson is, its traps, and its rules.

import { html } from "lit";
import { ABOUT, describeMistake } from "../puzzles/about.js";
import { withCore } from "../wasm/instance.js";
import type { Kind } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { OpenEvent } from "./puzzle.js";
import { PAGE_WORDS } from "./words/index.js";

export function lessonCard(kind: Kind, language: Language) {
  const words = PAGE_WORDS[language];
  return html`<a class="lesson" href="post/${kind}.${language}.html">
    <b>${words.lesson}: ${ABOUT[kind].words[language].lesson} →</b><span>${words.lessonHolds}</span>
  </a>`;
}

export function mistakes(kind: Kind, language: Language) {
  const items = withCore((core) => core.traps(kind)).map(({ trap, setup, answer }) => {
    const [name, why] = trap ? describeMistake(kind, trap, language) : [];
    const open = ({ target }: Event) =>
      target?.dispatchEvent(new OpenEvent(setup, { explain: true, scroll: true }));
    return html`<li><p><b>${name}</b><br />${why}</p><button @click=${open}><code>${setup.input} → ${answer}</code></button></li>`;
  });
  return html`<section><h2>${PAGE_WORDS[language].mistakes}</h2><ul class="mistakes">${items}</ul></section>`;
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

export function credit(kind: Kind, language: Language) {
  const link = html`<a href=${ABOUT[kind].original} target="_blank" rel="noopener">${ABOUT[kind].words[language].original}</a>`;
  return html`${link} ${PAGE_WORDS[language].mayBeDown}`;
}
