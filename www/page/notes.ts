// What the page says about a puzzle: its rules, its common mistakes and its method.

import { html } from "lit";
import { ABOUT, describeMistake } from "../puzzles/about.js";
import { withCore } from "../wasm/instance.js";
import type { Kind } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { OpenEvent } from "./puzzle.js";
import { PAGE_WORDS } from "./words/index.js";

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

export const originalLink = (kind: Kind, language: Language) =>
  html`<a href=${ABOUT[kind].original} target="_blank" rel="noopener">${ABOUT[kind].words[language].original}</a>`;

export function mistakes(kind: Kind, language: Language) {
  return html`<ul class="mistakes">
    ${withCore((core) => core.traps(kind)).map(({ trap, setup, answer }) => {
      if (!trap) return undefined;
      const [name, why] = describeMistake(kind, trap, language);
      return html`<li>
        <p><b>${name}</b><br />${why}</p>
        <button @click=${(event: Event) => event.target?.dispatchEvent(new OpenEvent(setup))}><code>${setup.input} → ${answer}</code></button>
      </li>`;
    })}
  </ul>`;
}

export const method = (kind: Kind, language: Language) =>
  ABOUT[kind].words[language].method.map((paragraph) => html`<p>${paragraph}</p>`);
