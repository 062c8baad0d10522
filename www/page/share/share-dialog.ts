// A small figure editor. Its one state is the preview's, and link, snippet and picture are made from that.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { createPuzzle, type Puzzle } from "../../frame/element.js";
import { writeQuery } from "../../frame/link.js";
import type { State } from "../../frame/state.js";
import { isOnDark } from "../../frame/watcher.js";
import { ABOUT } from "../../puzzles/about.js";
import { chooseLanguage } from "../../words/index.js";
import type { Styling } from "../pictures/index.js";
import { Section } from "../section.js";
import { recall, remember } from "../storage.js";
import { type Editor, renderOptions, renderPreview, textField, typedIn } from "./editor.js";
import { measureHeights, USUAL_HEIGHTS } from "./heights.js";
import { Marker } from "./marker.js";
import { SharePictures } from "./share-pictures.js";
import { publicSite, type Site } from "./site.js";
import { elementSnippet, iframeSnippet, pageAddress, proseLink } from "./snippets.js";
import { SHARE_WORDS } from "./words.js";

const PLACES = ["element", "iframe", "notion", "picture"] as const;
type Place = (typeof PLACES)[number];

/** What the author writes beside the figure. `name` is the element's id, for links in prose. */
const UNWRITTEN = { caption: "", name: "", linkText: "" };
type Written = typeof UNWRITTEN;

export class ShareDialog extends Section {
  @state() private place: Place = PLACES.find((place) => place === recall("platform")) ?? "element";
  @state() private typedSite = recall("site") ?? "";
  @state() private preview: { element: Puzzle; marker: Marker; openedAs: string } | undefined;
  @state() private written = UNWRITTEN;
  /** The work that the dialog last closed on: a slip of Escape or Back must not lose it. */
  @state() private draft: { state: State; written: Written } | undefined;
  @state() private heights = USUAL_HEIGHTS;
  private measured = "";

  constructor() {
    super();
    // Back puts another puzzle on screen, which this figure is not of.
    addEventListener("popstate", () => this.querySelector("dialog")?.close());
  }

  async show(onScreen: Puzzle) {
    const state = onScreen.session?.state;
    if (!state) return;
    this.edit(state, UNWRITTEN, writeQuery(state));
    await this.updateComplete;
    this.querySelector("dialog")?.showModal();
  }

  private edit(state: State, written: Written, openedAs = "") {
    const element = createPuzzle(state);
    element.session?.updateUi({ isPreview: true });
    element.onChange = () => this.requestUpdate();
    this.preview = { element, marker: new Marker(element, element.onChange), openedAs };
    this.written = written;
  }

  private onClose() {
    const { preview, written } = this;
    const state = preview?.element.session?.state;
    if (state && (written !== UNWRITTEN || writeQuery(state) !== preview.openedAs))
      this.draft = { state, written };
    this.preview = undefined;
  }

  private resume() {
    if (this.draft) this.edit(this.draft.state, this.draft.written);
    this.draft = undefined;
    this.querySelector<HTMLElement>(".switch button")?.focus();
  }

  private write(written: Partial<Written>) {
    this.written = { ...this.written, ...written };
  }

  protected override async updated() {
    const state =
      (this.place === "iframe" || this.place === "element") && this.preview?.element.session?.state;
    const query = state ? this.language + writeQuery(state) : "";
    if (!state || query === this.measured) return;
    this.measured = query;
    const heights = await measureHeights(state);
    if (query === this.measured) this.heights = heights;
  }

  protected override render() {
    const words = SHARE_WORDS[this.language];
    return html`<dialog aria-labelledby="share-title" @close=${this.onClose}>
      <form method="dialog"><h2 id="share-title">${words.title}</h2><button class="quiet">${words.close}</button></form>
      ${this.renderContent()}
    </dialog>`;
  }

  private renderContent() {
    const { preview, language } = this;
    const session = preview?.element.session;
    if (!preview || !session) return nothing;
    const words = SHARE_WORDS[this.language];
    const { state } = session;
    const ownSite = publicSite(location.href);
    const site = ownSite ?? publicSite(this.typedSite);
    const setCaption = (caption: string) => this.write({ caption });
    const editor: Editor = { ...preview, session, language, caption: this.written.caption, setCaption };
    return html`<div class="first">
        ${ownSite ? nothing : this.renderSiteField(site)}
        ${site ? html`<copy-box class="plain-link" .language=${language} .label=${words.link} .action=${words.copyLink} .text=${pageAddress(site.address, state)}></copy-box>` : nothing}
      </div>
      <div class="editor">
        <div class="workbench">
          ${this.draft ? html`<p><button class="link" @click=${this.resume}>${words.resume}</button></p>` : nothing}
          ${renderPreview(editor)}
        </div>
        <div>${renderOptions(editor)}${this.renderPlaces()}${this.renderOutput(state, site?.address)}</div>
      </div>`;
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

  private renderPlaces() {
    const words = SHARE_WORDS[this.language];
    const choose = (place: Place) => {
      this.place = place;
      remember("platform", place);
    };
    const option = (place: Place) =>
      html`<label>
        <input type="radio" name="place" value=${place} .checked=${place === this.place} @change=${() => choose(place)} />
        <span><b>${words.places[place][0]}</b> <span class="aside">· ${words.places[place][1]}</span></span>
      </label>`;
    return html`<fieldset><legend>${words.where}</legend>${PLACES.map(option)}</fieldset>`;
  }

  private renderOutput(state: State, site: string | undefined) {
    const { place, language } = this;
    const words = SHARE_WORDS[this.language];
    const styling = this.stylingOf(state);
    if (place === "picture")
      return html`<share-pictures .language=${language} .state=${state} .styling=${styling} .site=${site}></share-pictures>`;
    if (!site) return html`<p class="aside">${words.needsSite}</p>`;
    return html`<p class="aside">${words.instructions[place]}</p>
      <copy-box class="snippet" .language=${language} .label=${words.places[place][1]} .text=${this.snippet(site, state, styling)}></copy-box>
      ${place === "notion" && styling.caption ? html`<p class="aside">${words.notionCaption}</p>` : nothing}
      ${place === "element" ? this.renderProse(site, state) : nothing}`;
  }

  /** What is automatic is as on this screen. */
  private stylingOf({ lang, theme = "auto" }: State): Styling {
    return {
      language: chooseLanguage(lang, this.language),
      theme: theme !== "auto" ? theme : isOnDark(this) ? "dark" : "light",
      caption: this.written.caption.trim(),
    };
  }

  private snippet(site: string, state: State, { language, caption }: Styling) {
    const { title } = ABOUT[state.setup.puzzle].words[language];
    if (this.place === "notion") return pageAddress(site, state, true);
    if (this.place === "iframe") return iframeSnippet(site, state, { title, caption }, this.heights);
    return elementSnippet(
      site,
      state,
      { title: SHARE_WORDS[language].fallback(title), caption },
      this.written.name,
      this.heights,
    );
  }

  private renderProse(site: string, state: State) {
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

customElements.define("share-pictures", SharePictures);
customElements.define("share-dialog", ShareDialog);
