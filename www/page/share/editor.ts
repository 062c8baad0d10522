// The preview and the controls that change it. They keep nothing: all of it is the element's state.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../frame/backend.js";
import { checkbox, iconButton } from "../../frame/controls.js";
import type { Puzzle } from "../../frame/element.js";
import type { Session } from "../../frame/session.js";
import { THEMES } from "../../frame/state.js";
import { ABOUT } from "../../puzzles/about.js";
import { type Language, WORDS } from "../../words/index.js";
import { PAGE_WORDS } from "../words/index.js";
import type { Written } from "./kept-figures.js";
import type { Pointer } from "./pointer.js";
import { renderAdditions, renderTools } from "./tools.js";
import { SHARE_WORDS } from "./words.js";

export interface Editor {
  element: Puzzle;
  session: Session;
  pointer: Pointer;
  /** The page's, which need not be the figure's. */
  language: Language;
  caption: string;
  write(change: Partial<Written>): void;
}

export const typedIn = ({ target }: Event) => (target as HTMLInputElement).value;

export function renderPreview(editor: Editor) {
  const { session, pointer, language, caption, write } = editor;
  const words = SHARE_WORDS[language];
  const { state, view } = session;
  return html`${renderTools(editor)}
    <figure class="preview ${state.figure ? "bare" : ""}" data-theme=${state.theme ?? "auto"} aria-label=${words.preview}>
      ${pointer.render()}${caption.trim() ? html`<figcaption>${caption}</figcaption>` : nothing}
    </figure>
    ${textField(words.caption, caption, (caption) => write({ caption, followsStep: false }), words.optional)}
    ${view && ABOUT[state.setup.puzzle].isViewUnlinked?.(view) ? html`<p class="aside">${words.unlinkedView}</p>` : nothing}
    ${view ? html`${renderSteps(view, editor)}${renderAdditions(view, editor)}` : nothing}`;
}

/** A bare figure has no stepper of its own. */
function renderSteps(view: View, { element, session, language, write }: Editor) {
  const { explanation } = view;
  if (!explanation || !view.state.figure) return nothing;
  const { names, index } = explanation;
  const words = WORDS[language].stepper;
  const sentence = session.backend.sentence(explanation.step, view);
  const go = (index: number) => {
    element.step = names[index] ?? null;
  };
  return html`<div class="tools steps" role="group" aria-label=${words.name}>
      ${iconButton("back", words.back, index > 0, () => go(index - 1))}
      ${iconButton("forward", words.forward, index < names.length - 1, () => go(index + 1))}
      <input type="range" min="1" max=${names.length} .value=${live(String(index + 1))} aria-label=${words.step}
        @input=${(event: Event) => go(Number(typedIn(event)) - 1)} />
      <span class="aside">${index + 1}/${names.length}</span>
    </div>
    <p class="aside"><span lang=${view.language}>${sentence}</span>
      <button class="link" @click=${() => write({ followsStep: true })}>${SHARE_WORDS[language].useAsCaption}</button></p>`;
}

export function renderOptions({ element, session, language }: Editor) {
  const words = SHARE_WORDS[language];
  const { state } = session;
  const flags = { ...state, explain: state.step !== undefined };
  const flag = (name: "figure" | "labels" | "before" | "explain" | "hideAnswer", label: string) =>
    checkbox(label, flags[name], (isOn) => {
      // An answer that was revealed is hidden again only once the session has seen the flag go.
      session.applyOptions({ hideAnswer: state.hideAnswer });
      Object.assign(element, { [name]: isOn });
    });
  const select = (name: "lang" | "theme", label: string, choices: [value: string, label: string][]) => {
    const choose = (value: string) =>
      value ? element.setAttribute(name, value) : element.removeAttribute(name);
    const chosen = choices.find(([value]) => value === state[name]) ?? choices[0];
    return html`<label>${label}
      <select @change=${(event: Event) => choose(typedIn(event))}>
        ${choices.map((choice) => html`<option value=${choice[0]} .selected=${live(choice === chosen)}>${choice[1]}</option>`)}
      </select>
    </label>`;
  };
  const languages = Object.entries(PAGE_WORDS).map(([code, words]): [string, string] => [
    code,
    words.languageName,
  ]);
  return html`<div class="options">
      ${flag("figure", words.figure)}${flag("labels", words.labels)}${flags.explain ? nothing : flag("before", words.before)}${flag("explain", words.explain)}
    </div>
    <details class="more"><summary>${words.more}</summary><div class="options">
      ${flag("hideAnswer", PAGE_WORDS[language].hideAnswer)}
      ${select("lang", words.language, [["", words.automatic], ...languages])}
      ${select(
        "theme",
        words.theme,
        THEMES.map((theme) => [theme, theme === "auto" ? words.automatic : words[theme]]),
      )}
    </div></details>`;
}

export const textField = (label: string, value: string, set: (value: string) => void, placeholder: string) =>
  html`<label class="text">${label}
    <input autocomplete="off" placeholder=${placeholder} .value=${value} @input=${(event: Event) => set(typedIn(event))} />
  </label>`;
