// "My figures": those that are kept, and a place to paste one that is already in a post.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { createPuzzle } from "../../frame/element.js";
import { writeQuery } from "../../frame/link.js";
import { ABOUT } from "../../puzzles/about.js";
import { Section } from "../section.js";
import { deleteFigure, type Figure, keepFigure, keptFigures, newFigure } from "./kept-figures.js";
import { readSnippet } from "./read-snippet.js";
import { SHARE_WORDS } from "./words.js";

export class FigureList extends Section {
  /** The one that is being edited. */
  @property({ attribute: false }) current!: Figure;
  @property({ attribute: false }) open!: (figure: Figure) => void;
  @state() private deleted: Figure[] = [];
  @state() private isOpen = false;
  @state() private pasted = "";

  private duplicate({ state, written }: Figure) {
    // Two elements in a post cannot have one id.
    const copy = newFigure(state, { ...written, name: "" });
    keepFigure(copy);
    this.open(copy);
  }

  private delete(figure: Figure) {
    deleteFigure(figure);
    this.deleted = [...this.deleted, figure];
    // It stays on the bench as a new figure, which is kept again only if it is changed.
    if (figure.id === this.current.id) this.open(newFigure(figure.state, figure.written));
    void this.updateComplete.then(() => this.querySelector<HTMLElement>(".undelete")?.focus());
  }

  private undelete() {
    const last = this.deleted.at(-1);
    if (last) keepFigure(last);
    this.deleted = this.deleted.slice(0, -1);
  }

  private paste(text: string, isWhole: boolean) {
    const figure = isWhole ? readSnippet(text) : undefined;
    this.pasted = figure ? "" : text;
    if (!figure) return;
    this.openPosted(figure);
  }

  openPosted(figure: Figure) {
    const posted = { ...figure, isDraft: false };
    keepFigure(posted);
    this.open(posted);
  }

  protected override render() {
    const { language, pasted } = this;
    const words = SHARE_WORDS[language].kept;
    const figures = keptFigures();
    const item = (figure: Figure) => {
      const { state, written, id } = figure;
      const title = written.caption || ABOUT[state.setup.puzzle].words[language].title;
      return html`<li>
        <div class="thumbnail" inert>${guard([writeQuery(state)], () => createPuzzle({ ...state, figure: true, before: false }))}</div>
        <button class="title" aria-current=${id === this.current.id} @click=${() => this.open(figure)}>${title}</button>
        <button class="link" aria-label=${`${words.duplicate}: ${title}`} @click=${() => this.duplicate(figure)}>${words.duplicate}</button>
        <button class="link" aria-label=${`${words.delete}: ${title}`} @click=${() => this.delete(figure)}>${words.delete}</button>
      </li>`;
    };
    // Half of a typed link is a link too, so typing waits for Enter.
    const onInput = ({ target, data }: InputEvent) =>
      this.paste((target as HTMLInputElement).value, data?.length !== 1);
    const onKeyDown = ({ key }: KeyboardEvent) => key === "Enter" && this.paste(pasted, true);
    // The list moves after a click, so the second half of a double click would land on another figure.
    const singleClicks = {
      handleEvent: (event: MouseEvent) => event.detail > 1 && event.stopPropagation(),
      capture: true,
    };
    const onToggle = ({ target }: Event) => (this.isOpen = (target as HTMLDetailsElement).open);
    return html`<details @toggle=${onToggle} @click=${singleClicks}>
      <summary>${words.title} (${figures.length})</summary>
      ${this.isOpen ? html`<ul>${repeat(figures, ({ id }) => id, item)}</ul>` : nothing}
      <p class="aside">${figures.length > 0 ? words.copiedStays : words.none}</p>
      ${this.deleted.length > 0 ? html`<p><button class="link undelete" @click=${this.undelete}>${words.undelete(this.deleted.length)}</button></p>` : nothing}
      <label class="text">${words.paste}<input autocomplete="off" .value=${live(pasted)} @input=${onInput} @keydown=${onKeyDown} /></label>
      ${pasted && !readSnippet(pasted) ? html`<p class="error" role="status">${words.notAFigure}</p>` : nothing}
    </details>`;
  }
}
