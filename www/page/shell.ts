// What stands round the puzzle. It needs no wasm, so it is drawn while that is on its way.

import { html } from "lit";
import { type State, THEMES } from "../frame/state.js";
import { HEADINGS } from "../puzzles/headings.js";
import { chooseLanguage } from "../words/language.js";
import { type HeaderActions, header } from "./header.js";
import { type Mode, modeBar } from "./modes.js";
import { recall } from "./storage.js";

export interface ShellActions extends HeaderActions {
  chooseMode(mode: Mode): void;
}

export const languageOf = ({ lang }: State) => chooseLanguage(lang, recall("lang"));

export const modeOf = ({ step }: State, isChecking: boolean): Mode =>
  isChecking ? "check" : step === undefined ? "play" : "learn";

export function applyDocumentOptions(state: State) {
  const language = languageOf(state);
  const root = document.documentElement;
  // Setting it restyles the whole page, even to the value that it has.
  if (root.lang !== language) root.lang = language;
  root.dataset.theme = state.theme ?? THEMES.find((theme) => theme === recall("theme")) ?? "auto";
  document.title = `${HEADINGS[state.setup.puzzle][language].title} · Digits & Dials`;
}

export function shell(state: State, mode: Mode, actions: ShellActions, content: unknown, footer?: unknown) {
  const language = languageOf(state);
  const { title, original, rule } = HEADINGS[state.setup.puzzle][language];
  return html`${header(state.setup.puzzle, language, actions)}
    <main class="in-${mode}">
      <div class="title"><h1>${title}</h1><p class="original">${original}</p><p class="lead">${rule(state.setup)}</p></div>
      ${modeBar(mode, language, actions.chooseMode)}
      ${content}
    </main>
    ${footer}`;
}
