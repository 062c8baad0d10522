// Practice: a new puzzle at a chosen level, and what a win is told.

import { html, nothing } from "lit";
import { writeLink } from "../frame/link.js";
import type { Session } from "../frame/session.js";
import { stateOf } from "../frame/state.js";
import { withCore } from "../wasm/instance.js";
import type { Kind, Level, Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { here } from "./here.js";
import { PAGE_WORDS } from "./words/index.js";

export const LEVELS = ["easy", "medium", "hard"] as const satisfies Level[];

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);
export const practicePuzzle = (kind: Kind, level: Level) =>
  withCore((core) => core.practice(kind, level, randomSeed()));

export interface Win {
  hints: number;
  /** Whether the answer or the explanation was seen before the win. */
  peeked: boolean;
}

/** Only a puzzle whose answer was hidden, and that the reader played, can be won. */
export function winOf(session: Session): Win | undefined {
  const { view, help, hostState } = session;
  const isWon =
    view?.finished && !view.explanation && hostState.hideAnswer && session.state.moves !== hostState.moves;
  return isWon ? help : undefined;
}

/** It goes into the element's own slot, next to the result. */
export function winCard({ hints, peeked }: Win, setup: Setup, language: Language, next: () => void) {
  const words = PAGE_WORDS[language].practice;
  const challenge = here() + writeLink({ ...stateOf(setup), hideAnswer: true });
  return html`<div class="win" slot="result">
    <p role="status">${words.hints(hints)} ${peeked ? words.peeked : nothing}</p>
    <button class="primary" @click=${next}>${words.next}</button>
    <copy-box .language=${language} .label=${words.challenge} .action=${words.copyChallenge} .text=${challenge}></copy-box>
  </div>`;
}
