// The puzzles that Solve and Learn offer at a click.

import { html } from "lit";
import { FIRST_STEP, isSameSetup } from "../frame/state.js";
import { EXAMPLES, type Example, TEACHING_INPUTS } from "../puzzles/examples.js";
import { withCore } from "../wasm/instance.js";
import type { Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import type { Route } from "./route.js";
import { PAGE_WORDS } from "./words/index.js";

/** A puzzle, or a function that generates one with the full wasm. */
export type ExampleSource = Setup | (() => Setup);

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** Learn without an input starts on one that needs the whole method. A named step belongs to the sample. */
export function withTeachingInput<R extends Route>(route: R): R {
  const { setup, step, moves, mark, note } = route.state;
  const isBare =
    step === FIRST_STEP && isSameSetup(setup, { puzzle: setup.puzzle }) && !moves && !mark && !note;
  if (!isBare || route.check) return route;
  return { ...route, state: { ...route.state, setup: { ...setup, input: TEACHING_INPUTS[setup.puzzle] } } };
}

export function examples(current: Setup, language: Language, open: (source: ExampleSource) => void) {
  const words = PAGE_WORDS[language];
  const { puzzle } = current;
  const chip = ({ label, setup }: Example) => {
    const fixed = typeof setup === "function" ? undefined : { puzzle, ...setup };
    const choose = () => open(typeof setup === "function" ? setup : { puzzle, ...setup });
    return html`<button aria-current=${Boolean(fixed && isSameSetup(fixed, current))} @click=${choose}>${label[language]}</button>`;
  };
  return html`<div class="examples chips" role="group" aria-label=${words.examples}>
    <button @click=${() => open(() => withCore((core) => core.surprise(current, randomSeed())))}>${words.random}</button>
    ${EXAMPLES[puzzle].map(chip)}
  </div>`;
}
