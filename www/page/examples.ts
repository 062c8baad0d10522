// The puzzles that the page offers at a click: examples, each named by what it shows, and practice.

import { html } from "lit";
import { isSameSetup } from "../frame/state.js";
import { ABOUT } from "../puzzles/about.js";
import { withCore } from "../wasm/instance.js";
import type { Level, Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { LEVELS, randomSeed } from "./practice.js";
import { PAGE_WORDS } from "./words/index.js";

/** A puzzle, or how the full wasm makes one. */
export type Offer = Setup | (() => Setup);

export function examples(current: Setup, language: Language, open: (offer: Offer) => void) {
  const words = PAGE_WORDS[language];
  const { puzzle } = current;
  const chip = ({ label, setup }: (typeof ABOUT)[typeof puzzle]["examples"][number]) => {
    const fixed = typeof setup === "function" ? undefined : { puzzle, ...setup };
    const choose = () => open(typeof setup === "function" ? setup : { puzzle, ...setup });
    return html`<button aria-current=${Boolean(fixed && isSameSetup(fixed, current))} @click=${choose}>${label[language]}</button>`;
  };
  return html`<section class="examples" aria-labelledby="examples-title">
    <h2 id="examples-title">${words.examples}</h2>
    <div class="chips">
      ${ABOUT[puzzle].examples.map(chip)}
      <button @click=${() => open(() => withCore((core) => core.surprise(current, randomSeed())))}>${words.random}</button>
    </div>
  </section>`;
}

export function levels(language: Language, practise: (level: Level) => void) {
  const words = PAGE_WORDS[language].practice;
  return html`<section class="levels" aria-labelledby="levels-title">
    <h2 id="levels-title">${words.title}</h2>
    <p class="aside">${words.intro}</p>
    <div class="chips">${LEVELS.map((level) => html`<button @click=${() => practise(level)}>${words.levels[level]}</button>`)}</div>
  </section>`;
}
