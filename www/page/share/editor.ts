// The preview and the controls that change it. They keep nothing: all of it is the element's state.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../frame/backend.js";
import { checkbox, iconButton } from "../../frame/controls.js";
import { nameOfMark } from "../../frame/drawing.js";
import type { Puzzle } from "../../frame/element.js";
import type { Session } from "../../frame/session.js";
import { THEMES } from "../../frame/state.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Mark } from "../../wasm/types.js";
import { describeFailure, type Language, WORDS } from "../../words/index.js";
import { PAGE_WORDS } from "../words/index.js";
import { type Marker, TOOLS } from "./marker.js";
import { SHARE_WORDS } from "./words.js";

export interface Editor {
  element: Puzzle;
  session: Session;
  marker: Marker;
  /** The page's, which need not be the figure's. */
  language: Language;
  caption: string;
  setCaption(caption: string): void;
}

export const typedIn = ({ target }: Event) => (target as HTMLInputElement).value;

export function renderPreview(editor: Editor) {
  const { session, marker, language, caption } = editor;
  const { state, view } = session;
  const words = SHARE_WORDS[language];
  const whole = ABOUT[state.setup.puzzle].marking?.whole;
  const tool = (tool: Marker["tool"]) =>
    html`<button aria-pressed=${tool === marker.tool} @click=${() => marker.choose({ tool })}>${words.tools[tool]}</button>`;
  const help = marker.start === undefined ? words.toolHelp[marker.tool] : words.arrowFrom(marker.start);
  return html`<div class="tools">
      <div class="switch" role="group" aria-label=${words.tool}>${TOOLS.map(tool)}</div>
      ${
        marker.tool === "play"
          ? html`${iconButton("undo", words.undo, session.canUndo, () => session.undo())}
              <button aria-disabled=${!state.moves} @click=${() => state.moves && session.setMoves([])}>${words.clearMoves}</button>`
          : whole
            ? checkbox(whole.label[language], marker.takesWhole, (takesWhole) =>
                marker.choose({ takesWhole }),
              )
            : nothing
      }
    </div>
    <p class="aside help" aria-live="polite">${help}</p>
    <figure class="preview ${state.figure ? "bare" : ""}" data-theme=${state.theme ?? "auto"} aria-label=${words.preview}>
      ${marker.render()}${caption.trim() ? html`<figcaption>${caption}</figcaption>` : nothing}
    </figure>
    ${view ? html`${renderSteps(view, editor)}${renderMarks(view, editor)}` : nothing}`;
}

/** A bare figure has no stepper of its own. */
function renderSteps(view: View, { element, session, language, setCaption }: Editor) {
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
      <button class="link" @click=${() => setCaption(sentence)}>${SHARE_WORDS[language].useAsCaption}</button></p>`;
}

function renderMarks({ marks, state }: View, { marker, language }: Editor) {
  const words = SHARE_WORDS[language];
  // The button is about to go, and would take the keyboard's focus with it.
  const removing = (remove: () => void) => (event: Event) => {
    (event.target as Element)
      .closest(".workbench")
      ?.querySelector<HTMLElement>("[aria-pressed=true]")
      ?.focus({ preventScroll: true });
    remove();
  };
  const chip = (mark: Mark) => {
    const name = nameOfMark(mark);
    return html`<button aria-label=${words.removeMark(name)} @click=${removing(() => marker.toggle(mark))}>${name} <span aria-hidden="true">×</span></button>`;
  };
  return html`${
    state.mark
      ? html`<div class="chips" role="group" aria-label=${words.marks}>
          ${marks.map(chip)}<button class="quiet" @click=${removing(() => marker.clear())}>${words.clearMarks}</button>
        </div>`
      : nothing
  }
    ${marker.refusal ? html`<p class="error" role="alert">${describeFailure(WORDS[language], marker.refusal)}</p>` : nothing}`;
}

export function renderOptions({ element, session, language, caption, setCaption }: Editor) {
  const words = SHARE_WORDS[language];
  const { state } = session;
  const flags = { ...state, explain: state.step !== undefined };
  const flag = (name: "figure" | "labels" | "explain" | "hideAnswer", label: string) =>
    checkbox(label, flags[name], (isOn) => {
      // An answer that was revealed is hidden again only once the session has seen the flag go.
      session.applyState({ ...session.hostState, hideAnswer: state.hideAnswer });
      element[name] = isOn;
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
      ${flag("figure", words.figure)}${flag("labels", words.labels)}${flag("explain", words.explain)}${flag("hideAnswer", PAGE_WORDS[language].hideAnswer)}
    </div>
    <div class="options">
      ${select("lang", words.language, [["", words.automatic], ...languages])}
      ${select(
        "theme",
        words.theme,
        THEMES.map((theme) => [theme, theme === "auto" ? words.automatic : words[theme]]),
      )}
    </div>
    ${textField(words.caption, caption, setCaption, words.optional)}`;
}

export const textField = (label: string, value: string, set: (value: string) => void, placeholder: string) =>
  html`<label class="text">${label}
    <input autocomplete="off" placeholder=${placeholder} .value=${value} @input=${(event: Event) => set(typedIn(event))} />
  </label>`;
