// The tools above the preview, and under it the list of what they have made.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../frame/backend.js";
import { checkbox, iconButton } from "../../frame/controls.js";
import { DASHES, nameOfMark } from "../../frame/figure.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Colour } from "../../wasm/types.js";
import { describeFailure, WORDS } from "../../words/index.js";
import type { Editor } from "./editor.js";
import { TOOLS, type Tool } from "./pointer.js";
import { SHARE_WORDS } from "./words.js";

function renderColours({ pointer, language }: Editor) {
  const swatch = (colour: Colour) => {
    const name = WORDS[language].colours[colour];
    return html`<button class="icon swatch ${colour}" aria-label=${name} title=${name} aria-pressed=${colour === pointer.colour} @click=${() => pointer.choose({ colour })}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="9" stroke-dasharray=${DASHES[colour] ?? nothing} /></svg>
    </button>`;
  };
  return html`<div class="colours" role="group" aria-label=${SHARE_WORDS[language].colour}>${(Object.keys(DASHES) as Colour[]).map(swatch)}</div>`;
}

function renderToolOptions(editor: Editor) {
  const { session, pointer, language } = editor;
  const words = SHARE_WORDS[language];
  const { moves, setup } = session.state;
  if (pointer.tool === "play")
    return html`${iconButton("undo", words.undo, session.canUndo, () => session.undo())}
      <button aria-disabled=${!moves} @click=${() => moves && session.setMoves([])}>${words.clearMoves}</button>`;
  const groups = ABOUT[setup.puzzle].marking?.groups ?? [];
  return html`${pointer.tool === "note" ? nothing : renderColours(editor)}
    ${groups.map(({ label }, index) => checkbox(label[language], pointer.group === index, (isOn) => pointer.choose({ group: isOn ? index : undefined })))}`;
}

function renderHelp({ pointer, session, language }: Editor) {
  const words = SHARE_WORDS[language];
  const { tool, picked } = pointer;
  if (tool !== "play" && pointer.places.length === 0) return words.noPlaces;
  const hasHalves = tool !== "play" && session.view?.before;
  if (picked === undefined) return `${words.toolHelp[tool]} ${hasHalves ? words.pointAtAfter : ""}`;
  if (tool !== "note") return words.arrowFrom(picked);
  const onKeyDown = (event: KeyboardEvent) => {
    // Enter also ends the composing of a Korean syllable.
    if ((event.key !== "Enter" && event.key !== "Escape") || event.isComposing) return;
    event.preventDefault();
    // A note that is too long stays in its field, to be shortened.
    if (event.key === "Enter" && pointer.refusal) return;
    pointer.endNote((event.target as Element).closest(".workbench") ?? document);
  };
  return html`<label class="text note-field">${words.noteOn(picked)}
    <input autocomplete="off" .value=${live(pointer.noteText)} @keydown=${onKeyDown}
      @input=${({ target }: Event) => pointer.writeNote(picked, (target as HTMLInputElement).value)} />
  </label>`;
}

export function renderTools(editor: Editor) {
  const { pointer, language } = editor;
  const words = SHARE_WORDS[language];
  const choice = (tool: Tool) =>
    html`<button aria-pressed=${tool === pointer.tool} @click=${() => pointer.choose({ tool })}>${words.tools[tool]}</button>`;
  return html`<div class="tools"><div class="switch" role="group" aria-label=${words.tool}>${TOOLS.map(choice)}</div>${renderToolOptions(editor)}</div>
    <div class="aside help" aria-live="polite">${renderHelp(editor)}</div>
    ${pointer.refusal ? html`<p class="error" role="alert">${describeFailure(WORDS[language], pointer.refusal)}</p>` : nothing}`;
}

export function renderAdditions({ marks, notes, state }: View, { pointer, language }: Editor) {
  const words = SHARE_WORDS[language];
  // The button is about to go, and would take the keyboard's focus with it.
  const removing = (remove: () => void) => (event: Event) => {
    (event.target as Element)
      .closest(".workbench")
      ?.querySelector<HTMLElement>("[aria-pressed=true]")
      ?.focus({ preventScroll: true });
    remove();
  };
  const chip = (name: string, look: string, remove: () => void) =>
    html`<button class=${look} aria-label=${words.removeMark(name)} @click=${removing(remove)}>${name} <span aria-hidden="true">×</span></button>`;
  const chips = html`<div class="chips" role="group" aria-label=${words.marks}>
    ${marks.map((mark) => chip(nameOfMark(mark), mark.colour, () => pointer.toggle(mark.from, mark.to, mark.colour)))}
    ${notes.map(({ place, text }) => chip(`${place} “${text}”`, "", () => pointer.writeNote(place, "")))}
    <button class="quiet" @click=${removing(() => pointer.clear())}>${words.clearMarks}</button>
  </div>`;
  return state.mark || state.note ? chips : nothing;
}
