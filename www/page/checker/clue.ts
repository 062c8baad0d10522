// A clue in the page: its sentences, and its drawing.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { clueFor } from "../../check/diagnosis.js";
import { drawClue, sentencesOfOutput, sentencesOfPatterns } from "../../puzzles/clues.js";
import type { Clue, TestCase } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { CluePicture } from "./clue-picture.js";

customElements.define("clue-picture", CluePicture);

export function renderClue(clue: Clue | undefined, language: Language) {
  if (!clue) return nothing;
  const [drawing, patterns] = [drawClue(clue, language), sentencesOfPatterns(clue, language)];
  return html`<div class="clue">
    <p>${sentencesOfOutput(clue, language).join(" ")}</p>
    ${drawing ? html`<div class="exhibits">${drawing}</div>` : nothing}
    ${patterns.length > 0 ? html`<p class="patterns">${patterns.join(" ")}</p>` : nothing}
  </div>`;
}

/** The clue for one output on its own. Finding it can take a moment, so it is not done at every keystroke. */
export const renderClueFor = (testCase: TestCase, got: string, language: Language) =>
  guard([testCase.input, got, language], () =>
    renderClue(clueFor({ testCase, got, verdict: "wrong" }), language),
  );
