// What the page says about a puzzle: its rules, its common mistakes and its method.

import { html } from "lit";
import { withCore } from "../wasm/instance.js";
import type { Kind } from "../wasm/types.js";
import { OpenEvent } from "./puzzle.js";
import type { PageWords } from "./words/index.js";

const ORIGINALS: Record<Kind, string> = {
  elevator: "https://www.acmicpc.net/problem/22251",
  remote: "https://www.acmicpc.net/problem/1107",
  digits: "https://www.acmicpc.net/problem/14629",
  clocks: "https://school.programmers.co.kr/learn/courses/30/lessons/131702",
};

export function rules(kind: Kind, words: PageWords) {
  const { rules, format, judgeLimits, ourLimits } = words.puzzles[kind];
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

export const originalLink = (kind: Kind, words: PageWords) =>
  html`<a href=${ORIGINALS[kind]} target="_blank" rel="noopener">${words.puzzles[kind].original}</a>`;

export function mistakes(kind: Kind, words: PageWords) {
  return html`<ul class="mistakes">
    ${withCore((core) => core.traps(kind)).map(({ trap, setup, answer }) => {
      if (!trap) return undefined;
      const [name, why] = words.mistakes[trap];
      return html`<li>
        <p><b>${name}</b><br />${why}</p>
        <button @click=${(event: Event) => event.target?.dispatchEvent(new OpenEvent(setup))}><code>${setup.input} → ${answer}</code></button>
      </li>`;
    })}
  </ul>`;
}

export const method = (kind: Kind, words: PageWords) =>
  words.puzzles[kind].method.map((paragraph) => html`<p>${paragraph}</p>`);
