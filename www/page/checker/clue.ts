// A clue in the page: its sentences, and its drawing.

import { html, nothing } from "lit";
import { drawClue, sentencesOfOutput, sentencesOfPatterns } from "../../puzzles/clues.js";
import type { Clue } from "../../wasm/types.js";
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
