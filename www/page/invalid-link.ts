// Describes what is wrong with a link whose puzzle cannot be opened.

import { html, nothing } from "lit";
import { openPuzzle } from "../frame/game.js";
import { attempt } from "../frame/view.js";
import { parametersOf } from "../kinds.js";
import type { Setup } from "../wasm/types.js";
import { short } from "../words/format.js";
import { describeFailure, type Language, WORDS } from "../words/index.js";
import { PAGE_WORDS } from "./words/index.js";

export interface InvalidLink {
  describe: (language: Language) => string;
  text: string;
  /** The kind and variant to parse the text as. */
  like: Setup;
}

export function invalidLinkOf(setup: Setup, unknownPuzzle: string | undefined): InvalidLink | undefined {
  const [text, plain] = [setup.input ?? "", { puzzle: setup.puzzle }];
  if (unknownPuzzle !== undefined)
    return {
      text,
      like: plain,
      describe: (language) => PAGE_WORDS[language].unknownPuzzle(short(unknownPuzzle)),
    };
  const { failure } = attempt(() => openPuzzle(setup));
  if (!failure) return undefined;
  const { problem } = failure;
  const blamesParameter =
    problem && "field" in problem && parametersOf(setup.puzzle).some((name) => name === problem.field);
  return {
    text,
    like: blamesParameter ? plain : setup,
    describe: (language) => describeFailure(WORDS[language], failure, text.includes("\n")),
  };
}

export const renderInvalidLink = ({ describe, text }: InvalidLink, language: Language) =>
  html`<div class="error invalid-link" role="alert">
    <p>${PAGE_WORDS[language].damagedLink} ${describe(language)}</p>
    ${text ? html`<pre>${short(text, 300)}</pre>` : nothing}
  </div>`;
