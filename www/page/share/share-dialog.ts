// A small figure editor. Its one state is the preview's, and link, snippet and picture are made from that.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { createPuzzle, type Puzzle } from "../../frame/element.js";
import { writeQuery } from "../../frame/link.js";
import { FIRST_STEP, isSameSetup, type State } from "../../frame/state.js";
import { isOnDark } from "../../frame/watcher.js";
import { altOf } from "../../pictures/alt-text.js";
import { ABOUT } from "../../puzzles/about.js";
import { sentenceOf } from "../../puzzles/backends.js";
import { chooseLanguage } from "../../words/index.js";
import { Chunk } from "../chunk.js";
import { Section } from "../section.js";
import { recall, remember } from "../storage.js";
import { withoutUnseen } from "./additions.js";
import { type Editor, renderOptions, renderPreview, textField, typedIn } from "./editor.js";
import { FigureList } from "./figure-list.js";
import { measureHeights, USUAL_HEIGHTS } from "./heights.js";
import { type Figure, keepFigure, newFigure, UNWRITTEN, type Written } from "./kept-figures.js";
import type { Styling } from "./picture-files.js";
import { Pointer } from "./pointer.js";
import { readSnippet } from "./read-snippet.js";
import { publicSite, type Site } from "./site.js";
import { elementSnippet, iframeSnippet, pageAddress, proseLink } from "./snippets.js";
import { SHARE_WORDS } from "./words.js";

const DESTINATIONS = ["element", "mdx", "iframe", "notion", "picture", "file"] as const;
type Destination = (typeof DESTINATIONS)[number];

interface Preview {
  id: string;
  element: Puzzle;
  pointer: Pointer;
  /** The figure as it was opened, or last kept. */
  keptAs?: string;
  isDraft: boolean;
}

export class ShareDialog extends Section {
  @state() private destination: Destination =
    DESTINATIONS.find((each) => each === recall("platform")) ?? "element";
  @state() private typedSite = recall("site") ?? "";
  @state() private preview: Preview | undefined;
  @state() private written = UNWRITTEN;
  /** `undefined` until the author types one. */
  @state() private typedScript = recall("script");
  @state() private heights = USUAL_HEIGHTS;
  private isUnsaved = false;
  /** The page's state when Share was opened, and the figure that it was closed on. */
  private last: { state: State; figure?: Figure } | undefined;
  private measured = "";
  private pictures = new Chunk(this, () => import(/* webpackChunkName: "pictures" */ "./share-pictures.js"));

  constructor() {
    super();
    // Back puts another puzzle on screen, which this figure is not of.
    addEventListener("popstate", () => this.querySelector("dialog")?.close());
  }

  async show({ session }: Puzzle) {
    if (!session) return;
    if (!this.last || writeQuery(this.last.state) !== writeQuery(session.state))
      this.last = { state: session.state };
    // The page's language and theme are this reader's. A figure follows its post, unless the author chooses here.
    this.edit(
      this.last.figure ?? newFigure({ ...session.state, lang: undefined, theme: undefined, figure: true }),
    );
    this.preview?.element.session?.updatePuzzleUi(session.view?.own ?? {});
    await this.updateComplete;
    this.querySelector("dialog")?.showModal();
  }

  private onClose() {
    const { last, figure } = this;
    // One that was opened from My figures may be of another puzzle.
    if (last) last.figure = figure && isSameSetup(figure.state.setup, last.state.setup) ? figure : undefined;
    this.preview = undefined;
  }

  private edit({ id, state, written, isDraft }: Figure) {
    const element = createPuzzle(state);
    element.session?.updateUi({ isPreview: true });
    element.onChange = () => this.requestUpdate();
    const focusNote = () =>
      this.updateComplete.then(() => this.querySelector<HTMLElement>(".note-field input")?.focus());
    this.preview = { id, isDraft, element, pointer: new Pointer(element, element.onChange, focusNote) };
    this.written = written;
  }

  /** A long list pushes the preview off the screen. */
  private openKept(figure: Figure) {
    this.edit(figure);
    this.querySelector(".workbench")?.scrollIntoView({ block: "nearest" });
  }

  private get figure(): Figure | undefined {
    const { preview, written } = this;
    const session = preview?.element.session;
    if (!preview || !session) return undefined;
    const sentence = session.view ? sentenceOf(session.view) : "";
    return {
      id: preview.id,
      isDraft: preview.isDraft,
      state: withoutUnseen(session),
      written: written.followsStep ? { ...written, caption: sentence } : written,
    };
  }

  private keep() {
    if (this.figure) this.isUnsaved = !keepFigure(this.figure);
  }

  /** A figure is kept from its first change, so that leaving the page loses nothing. */
  protected override willUpdate() {
    const { preview, figure } = this;
    if (!preview || !figure) return;
    const now = JSON.stringify([writeQuery(figure.state), this.written]);
    if (preview.keptAs !== undefined && preview.keptAs !== now) {
      // One that went into a post stays as it went: the author has begun the next.
      if (!preview.isDraft) Object.assign(preview, { id: newFigure(figure.state).id, isDraft: true });
      this.keep();
    }
    preview.keptAs = now;
  }

  /** One that goes into a post unchanged is kept too. */
  private keepIfTaken({ target }: Event) {
    if (!this.preview || !(target as Element).closest("copy-box button, share-pictures button")) return;
    this.preview.isDraft = false;
    this.keep();
    this.requestUpdate();
  }

  private openPasted({ target, clipboardData }: ClipboardEvent) {
    const figure =
      !(target as Element).matches("input") && readSnippet(clipboardData?.getData("text/plain") ?? "");
    if (figure) this.querySelector<FigureList>("figure-list")?.openPosted(figure);
  }

  private write(written: Partial<Written>) {
    this.written = { ...this.written, ...written };
  }

  protected override async updated() {
    const state = this.destination === "element" && this.figure?.state;
    const query = state ? this.language + writeQuery(state) : "";
    if (!state || query === this.measured) return;
    this.measured = query;
    const heights = await measureHeights(state);
    if (query === this.measured) this.heights = heights;
  }

  protected override render() {
    const words = SHARE_WORDS[this.language];
    return html`<dialog aria-labelledby="share-title" @close=${this.onClose} @paste=${this.openPasted} @click=${this.keepIfTaken}>
      <form method="dialog"><h2 id="share-title">${words.title}</h2><button class="quiet">${words.close}</button></form>
      ${this.renderContent()}
    </dialog>`;
  }

  private renderContent() {
    const { preview, figure, language } = this;
    const session = preview?.element.session;
    if (!preview || !session || !figure) return nothing;
    const words = SHARE_WORDS[language];
    const { state, written } = figure;
    const ownSite = publicSite(location.href);
    const site = ownSite ?? publicSite(this.typedSite);
    const editor: Editor = {
      ...preview,
      session,
      language,
      caption: written.caption,
      write: (change) => this.write(change),
    };
    return html`<div class="first">
        ${ownSite ? nothing : this.renderSiteField(site)}
        ${site ? html`<copy-box class="plain-link" .language=${language} .label=${words.link} .action=${words.copyLink} .text=${pageAddress(site.address, { ...state, figure: false })}></copy-box>` : nothing}
      </div>
      <figure-list .language=${language} .current=${figure} .open=${(other: Figure) => this.openKept(other)}></figure-list>
      <div class="editor">
        <div class="workbench">${renderPreview(editor)}
          ${writeQuery(state) === writeQuery(session.state) ? nothing : html`<p class="aside" role="status">${words.unseen}</p>`}
        </div>
        <div>${renderOptions(editor)}${this.renderDestinations()}${this.renderOutput(state, site?.address)}</div>
      </div>
      ${this.isUnsaved ? html`<p class="error" role="alert">${words.kept.unsaved}</p>` : nothing}`;
  }

  private renderSiteField(site: Site | undefined) {
    const words = SHARE_WORDS[this.language];
    const onInput = (event: Event) => {
      this.typedSite = typedIn(event);
      remember("site", this.typedSite);
    };
    return html`<div>
      <label class="site text">${words.site}
        <input inputmode="url" autocapitalize="off" placeholder="https://USER.github.io/REPO/" .value=${this.typedSite} @input=${onInput} />
      </label>
      ${this.typedSite && !site ? html`<p class="error" role="status">${words.notPublic}</p>` : nothing}
      ${site?.isGuessed ? html`<p class="aside" role="status">${words.repository(site.address)}</p>` : nothing}
    </div>
    ${site ? nothing : html`<p class="aside">${words.siteHelp}</p>`}`;
  }

  private renderDestinations() {
    const words = SHARE_WORDS[this.language];
    const choose = (destination: Destination) => {
      this.destination = destination;
      remember("platform", destination);
    };
    const option = (destination: Destination) =>
      html`<label>
        <input type="radio" name="destination" value=${destination} .checked=${destination === this.destination} @change=${() => choose(destination)} />
        <span><b>${words.destinations[destination][0]}</b> <span class="aside">· ${words.destinations[destination][1]}</span></span>
      </label>`;
    return html`<fieldset><legend>${words.where}</legend>${DESTINATIONS.map(option)}</fieldset>`;
  }

  private renderOutput(state: State, site: string | undefined) {
    const { destination, language } = this;
    const words = SHARE_WORDS[this.language];
    const styling = this.stylingOf(state);
    const view = this.preview?.element.session?.view;
    // The first step's name holds the author's choice, such as a first row, which the later steps keep.
    const firstStep = view?.explanation?.names.slice(0, 1).find((name) => name.includes("@")) ?? FIRST_STEP;
    if (destination === "picture" || destination === "file")
      return this.pictures.render(
        true,
        language,
        () =>
          html`<share-pictures .language=${language} .state=${state} .firstStep=${firstStep} .styling=${styling} .site=${site} .offersSvg=${destination === "file"}></share-pictures>`,
      );
    const { title } = ABOUT[state.setup.puzzle].words[styling.language];
    const box = (text: string) => html`<p class="aside">${words.instructions[destination]}</p>
      <copy-box class="snippet" .language=${language} .label=${words.destinations[destination][1]} .text=${text}></copy-box>`;
    if (destination === "element" || destination === "mdx") {
      const script = this.typedScript ?? (site ? `${site}pkg/widget.js` : "widget.js");
      const snippet = elementSnippet(state, {
        script: script.trim(),
        site,
        name: this.written.name,
        caption: styling.caption,
        description: view ? altOf({ ...view, language: styling.language }) : title,
        linkText: SHARE_WORDS[styling.language].fallback(title),
        room: destination === "element" ? this.heights : undefined,
      });
      return html`${box(snippet)}${this.renderScriptField(script)}${this.renderProse(site, state)}`;
    }
    if (!site) return html`<p class="aside">${words.needsSite}</p>`;
    if (destination === "iframe") return box(iframeSnippet(site, state, title, styling.caption));
    return html`${box(pageAddress(site, state, true))}${styling.caption ? html`<p class="aside">${words.notionCaption}</p>` : nothing}`;
  }

  private renderScriptField(script: string) {
    const words = SHARE_WORDS[this.language].script;
    const type = (typed: string) => {
      this.typedScript = typed;
      remember("script", typed);
    };
    return html`<div class="script">${textField(words.label, script, type, words.none)}
      <p class="aside"><a href="pkg/widget.js" download>${words.download}</a> ${words.help}</p></div>`;
  }

  /** What is automatic is as on this screen. */
  private stylingOf({ lang, theme = "auto" }: State): Styling {
    const view = this.preview?.element.session?.view;
    return {
      language: chooseLanguage(lang, this.language),
      theme: theme !== "auto" ? theme : isOnDark(this) ? "dark" : "light",
      caption: this.figure?.written.caption.trim() ?? "",
      followsStep: this.written.followsStep,
      ui: { own: view?.own ?? {}, previewWidth: view?.width },
    };
  }

  private renderProse(site: string | undefined, state: State) {
    const words = SHARE_WORDS[this.language].prose;
    const { name, linkText } = this.written;
    return html`<details class="prose">
      <summary>${words.title}</summary>
      <p class="aside">${words.what}</p>
      <ol>
        <li>${words.first}${textField(words.name, name, (name) => this.write({ name }), "figure-1")}</li>
        <li>${words.second}</li>
        <li>${words.third}${textField(words.text, linkText, (linkText) => this.write({ linkText }), words.usualText)}
          ${name.trim() ? html`<copy-box .language=${this.language} .label=${words.link} .text=${proseLink(site, state, name, linkText || words.usualText)}></copy-box>` : html`<p class="aside">${words.needsName}</p>`}
        </li>
      </ol>
    </details>`;
  }
}

customElements.define("figure-list", FigureList);
customElements.define("share-dialog", ShareDialog);
