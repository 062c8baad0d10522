// A puzzle's rules, limits and samples.

import { html } from "lit";
import { ABOUT } from "../puzzles/about.js";
import { withCore } from "../wasm/instance.js";
import type { Kind } from "../wasm/types.js";
import type { Language } from "../words/index.js";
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
