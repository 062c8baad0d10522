// Asks where the post lives, and gives what works there.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { createPuzzle, type Puzzle } from "../../frame/element.js";
import { type State, stateOf, THEMES } from "../../frame/state.js";
import { ABOUT } from "../../puzzles/about.js";
import { short } from "../../words/format.js";
import { chooseLanguage } from "../../words/index.js";
import { download } from "../download.js";
import { Section } from "../section.js";
import { recall, remember } from "../storage.js";
import { PAGE_WORDS } from "../words/index.js";
import { type Picture, takePicture, toPng } from "./picture.js";
import { elementSnippet, iframeSnippet, pageAddress, publicSite } from "./snippets.js";

const PLACES = ["element", "iframe", "notion", "picture", "link"] as const;
/** A typical blog column, for the iframe's height. */
const COLUMN_PX = 680;

export class ShareDialog extends Section {
  @state() private place: (typeof PLACES)[number] = "element";
  @state() private options: State = stateOf(this.setup);
  @state() private typedSite = recall("site") ?? "";
  @state() private preview: Puzzle | undefined;
  @state() private picture: (Picture & { url: string }) | undefined;
  @state() private height = 560;
  @state() private imageCopied: boolean | undefined;
  private onScreen: Puzzle | undefined;

  async show(element: Puzzle) {
    this.onScreen = element;
    this.choose(element.session?.state ?? {});
    this.choosePlace(this.place);
    await this.updateComplete;
    this.querySelector("dialog")?.showModal();
  }

  private onClose() {
    this.dropPicture();
    this.preview = undefined;
  }

  private dropPicture() {
    URL.revokeObjectURL(this.picture?.url ?? "");
    [this.picture, this.imageCopied] = [undefined, undefined];
  }

  private choose(options: Partial<State>) {
    this.options = { ...this.options, ...options };
    this.preview = createPuzzle(this.options);
    if (this.place === "iframe") this.measure();
  }

  private choosePlace(place: typeof this.place) {
    this.place = place;
    this.dropPicture();
    if (place === "iframe") this.measure();
    const title = `${this.about.title} · ${short(this.setup.input ?? "", 40)}`;
    const picture = place === "picture" && this.onScreen && takePicture(this.onScreen, title);
    if (picture) this.picture = { ...picture, url: URL.createObjectURL(picture.svg) };
  }

  /** The preview is as narrow as this screen, so the height comes from a hidden twin. */
  private async measure() {
    const { options } = this;
    const twin = createPuzzle(options);
    twin.style.cssText = `position:fixed;top:0;visibility:hidden;width:${COLUMN_PX}px`;
    document.body.append(twin);
    await Promise.race([twin.settled, new Promise((resolve) => setTimeout(resolve, 300))]);
    // Play adds a line or two.
    if (options === this.options) this.height = twin.offsetHeight + 32;
    twin.remove();
  }

  private async copyImage(picture: Picture) {
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(picture) })]);
      this.imageCopied = true;
    } catch {
      this.imageCopied = false;
    }
  }

  protected override render() {
    const words = this.words.share;
    return html`<dialog aria-labelledby="share-title" @close=${this.onClose}>
      <form method="dialog"><h2 id="share-title">${words.title}</h2><button class="quiet">${words.close}</button></form>
      ${this.preview ? this.renderContent() : nothing}
    </dialog>`;
  }

  private renderContent() {
    const words = this.words.share;
    const ownSite = publicSite(location.href);
    const site = ownSite ?? publicSite(this.typedSite);
    const place = (place: typeof this.place) =>
      html`<label>
        <input type="radio" name="place" value=${place} .checked=${place === this.place} @change=${() => this.choosePlace(place)} />
        <span><b>${words.places[place][0]}</b> <span class="aside">${words.places[place][1]}</span></span>
      </label>`;
    return html`<fieldset><legend>${words.where}</legend>${PLACES.map(place)}</fieldset>
      ${this.picture ? this.renderPicture(this.picture) : this.renderChoices()}
      ${ownSite ? nothing : this.renderSiteField(site)}
      ${
        site
          ? html`<p>${words.instructions[this.place]}</p>
              <copy-box class="snippet" .language=${this.language} .label=${words.places[this.place][1]} .text=${this.snippet(site)}></copy-box>`
          : nothing
      }
      ${this.picture ? nothing : html`<h3>${words.preview}</h3><div @puzzle-change=${this.onPreviewEdit}>${this.preview}</div>`}`;
  }

  /** The snippet is of the playground's puzzle, so the preview must not drift from it. */
  private onPreviewEdit() {
    this.choose({});
  }

  private snippet(site: string) {
    const { setup, options, place } = this;
    const words = PAGE_WORDS[chooseLanguage(options.lang, this.language)];
    const { title } = ABOUT[setup.puzzle].words[chooseLanguage(options.lang, this.language)];
    if (place === "element") return elementSnippet(site, options, words.share.fallback(title));
    if (place === "iframe") return iframeSnippet(site, options, title, this.height);
    return pageAddress(site, options, place === "notion");
  }

  private renderSiteField(site: string | undefined) {
    const words = this.words.share;
    const onInput = ({ target }: Event) => {
      this.typedSite = (target as HTMLInputElement).value;
      remember("site", this.typedSite);
    };
    return html`<label class="site">
        <span>${words.site}</span>
        <input inputmode="url" autocapitalize="off" placeholder="https://USER.github.io/REPO/" .value=${this.typedSite} @input=${onInput} />
      </label>
      ${this.typedSite && !site ? html`<p class="error" role="status">${words.notPublic}</p>` : nothing}
      ${site ? nothing : html`<p class="aside">${words.siteHelp}</p>`}`;
  }

  private renderChoices() {
    const words = this.words.share;
    const { options } = this;
    const chosen = ({ target }: Event) => (target as HTMLSelectElement).value;
    const languages = [
      ["", words.automatic],
      ...Object.entries(PAGE_WORDS).map(([code, { languageName }]) => [code, languageName]),
    ];
    const flag = (name: "hideAnswer" | "explain", label: string) =>
      html`<label class="check"><input type="checkbox" .checked=${options[name]} @change=${() => this.choose({ [name]: !options[name], ...(name === "explain" && { step: undefined }) })} />${label}</label>`;
    return html`<div class="options">
      <label>${words.language}
        <select @change=${(event: Event) => this.choose({ lang: chosen(event) || undefined })}>
          ${languages.map(([code, name]) => html`<option value=${code ?? ""} ?selected=${code === (options.lang ?? "")}>${name}</option>`)}
        </select>
      </label>
      <label>${words.theme}
        <select @change=${(event: Event) => this.choose({ theme: THEMES.find((theme) => theme === chosen(event)) })}>
          ${THEMES.map((theme) => html`<option value=${theme} ?selected=${theme === options.theme}>${theme === "auto" ? words.system : words[theme]}</option>`)}
        </select>
      </label>
      ${flag("hideAnswer", this.words.hideAnswer)}${flag("explain", words.explain)}
    </div>`;
  }

  private renderPicture(picture: Picture & { url: string }) {
    const words = this.words.share;
    const step = this.onScreen?.shadowRoot?.querySelector<HTMLInputElement>(".stepper input")?.value;
    const name = `digits-and-dials-${this.setup.puzzle}${step ? `-step-${step}` : ""}`;
    return html`<img class="picture" src=${picture.url} width=${picture.width} height=${picture.height} alt=${words.preview} />
      <div class="actions">
        <button @click=${() => this.copyImage(picture)}>${words.copyImage}</button>
        <button @click=${async () => download(`${name}.png`, await toPng(picture))}>PNG</button>
        <button @click=${() => download(`${name}.svg`, picture.svg)}>SVG</button>
        <span role="status">${this.imageCopied === undefined ? "" : this.imageCopied ? this.words.copied : words.imageBlocked}</span>
      </div>`;
  }
}
