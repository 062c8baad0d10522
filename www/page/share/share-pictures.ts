// The pictures of a state, for blogs that take neither script nor iframe.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { writeQuery } from "../../frame/link.js";
import type { State } from "../../frame/state.js";
import type { Picture } from "../../pictures/compose.js";
import { ABOUT } from "../../puzzles/about.js";
import { download } from "../download.js";
import { Section } from "../section.js";
import {
  drawGif,
  drawPicture,
  fileNameOf,
  type Styling,
  toPng,
  toSvgFile,
  zipSteps,
} from "./picture-files.js";
import { markdown, pageAddress } from "./snippets.js";
import { SHARE_WORDS } from "./words.js";

const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

class SharePictures extends Section {
  @property({ attribute: false }) state!: State;
  /** Where the explanation's GIF and its link begin. */
  @property({ attribute: false }) firstStep!: string;
  @property({ attribute: false }) styling!: Styling;
  /** The public address, if there is one. */
  @property({ attribute: false }) site: string | undefined;
  /** Blogs refuse an uploaded SVG. */
  @property({ attribute: false }) offersSvg = false;
  /** The last that was drawn. It stays in sight, dimmed, while the next is on its way. */
  @state() private shown: (Picture & { url: string }) | undefined;
  @state() private isStale = true;
  /** The picture that was last saved, which the link and the texts then go with. */
  @state() private saved: string | undefined;
  @state() private job: { file: string; stop: AbortController } | undefined;
  @state() private outcome: { text: string; isError?: boolean } | undefined;
  /** What is being drawn. Buttons wait for this, so they never give an earlier picture. */
  private drawing: { key: string; picture: Promise<Picture>; stop: AbortController } | undefined;

  protected override willUpdate() {
    const key = JSON.stringify([writeQuery(this.state), this.styling]);
    if (key === this.drawing?.key) return;
    this.stopWork();
    const stop = new AbortController();
    const picture = drawPicture(this.state, this.styling, stop.signal);
    [this.drawing, this.isStale] = [{ key, picture, stop }, true];
    this.outcome = this.saved = undefined;
    picture.then(
      (picture) => stop.signal.aborted || this.show(picture),
      (error) => {
        if (stop.signal.aborted) return;
        this.show(undefined);
        this.fail(error);
      },
    );
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.stopWork();
    this.show(undefined);
  }

  /** With its stepper, so that a reader of the link can go through the same steps. */
  private get explanation(): State {
    return { ...this.state, step: this.firstStep, moves: "", figure: false };
  }

  private stopWork() {
    this.drawing?.stop.abort();
    this.stopJob();
  }

  private stopJob() {
    this.job?.stop.abort();
    this.job = undefined;
  }

  private show(picture: Picture | undefined) {
    if (this.shown) URL.revokeObjectURL(this.shown.url);
    [this.shown, this.isStale] = [
      picture && { ...picture, url: URL.createObjectURL(toSvgFile(picture)) },
      false,
    ];
  }

  private fail(error: unknown) {
    this.outcome = { text: SHARE_WORDS[this.language].pictures.failed(reasonOf(error)), isError: true };
  }

  private async save(file: string, make: (signal: AbortSignal) => Promise<Blob>) {
    this.stopJob();
    const job = { file, stop: new AbortController() };
    [this.job, this.outcome] = [job, undefined];
    try {
      const blob = await make(job.stop.signal);
      if (this.job !== job) return;
      download(file, blob);
      if (blob.type.startsWith("image/")) this.saved = file;
      this.outcome = { text: SHARE_WORDS[this.language].pictures.saved(file, Math.ceil(blob.size / 1000)) };
    } catch (error) {
      if (this.job === job) this.fail(error);
    }
    if (this.job === job) this.job = undefined;
  }

  private async copy(picture: Promise<Picture>) {
    try {
      // Safari wants the item made during the click, so it gets a promise.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": picture.then(toPng) })]);
      [this.outcome, this.saved] = [{ text: this.words.copied }, undefined];
    } catch {
      this.outcome = { text: SHARE_WORDS[this.language].pictures.blocked, isError: true };
    }
  }

  protected override render() {
    const { state, styling, shown, job, outcome } = this;
    const picture = this.drawing?.picture;
    if (!picture) return nothing;
    const words = SHARE_WORDS[this.language].pictures;
    const stem = `digits-and-dials-${state.setup.puzzle}`;
    const name = state.step ? `${stem}-step-${fileNameOf(state.step)}` : stem;
    const stepsGif = `${stem}-steps.gif`;
    const saver = (
      label: string,
      file: string,
      make: (signal: AbortSignal) => Promise<Blob>,
      isOff = false,
    ) => html`<button ?disabled=${isOff} @click=${() => this.save(file, make)}>${label}</button>`;
    return html`${shown ? html`<img class="picture ${this.isStale ? "stale" : ""}" src=${shown.url} width=${shown.width} height=${shown.height} alt=${shown.alt} />` : nothing}
      <div class="tools">
        <button class="primary" @click=${() => this.copy(picture)}>${words.copy}</button>
        ${saver("PNG", `${name}.png`, () => picture.then(toPng))}
        ${this.offersSvg ? saver("SVG", `${name}.svg`, () => picture.then(toSvgFile)) : nothing}
      </div>
      <div class="tools">
        ${saver(words.movesGif, `${stem}-moves.gif`, (signal) => drawGif(state, styling, "moves", signal), !state.moves)}
        ${saver(words.stepsGif, stepsGif, (signal) => drawGif(this.explanation, styling, "steps", signal))}
        ${saver(words.zip, `${stem}-steps.zip`, (signal) => zipSteps(this.explanation, styling, signal))}
      </div>
      <p class="aside outcome ${outcome?.isError ? "error" : ""}" role="status">
        ${
          job || this.isStale
            ? html`<progress aria-hidden="true"></progress> ${job ? html`${words.making(job.file)} <button class="link" @click=${this.stopJob}>${words.cancel}</button>` : words.drawing}`
            : (outcome?.text ?? (state.moves ? "" : words.needsMoves))
        }
      </p>
      ${state.hideAnswer ? html`<p class="aside">${words.tellsAnswer}</p>` : nothing}
      ${this.renderTexts(this.saved ?? `${name}.png`, this.saved === stepsGif)}`;
  }

  private renderTexts(file: string, isOfSteps: boolean) {
    const { site, shown, state, styling } = this;
    const { title } = ABOUT[state.setup.puzzle].words[styling.language];
    const alt = isOfSteps ? SHARE_WORDS[styling.language].pictures.stepsAlt(title) : shown?.alt;
    const link = site && pageAddress(site, isOfSteps ? this.explanation : state);
    const words = SHARE_WORDS[this.language];
    const box = (kind: string, label: string, help: string, text: string, isStale = false) =>
      html`<p class="aside"><b>${label}</b> ${help}</p>
        <copy-box class=${kind} ?inert=${isStale} .language=${this.language} .label=${label} .text=${text}></copy-box>`;
    return html`${link ? box("snippet", ...words.pictures.link, link) : html`<p class="aside">${words.needsSite}</p>`}
      ${alt ? box("alt", ...words.pictures.alt, alt, this.isStale) : nothing}
      ${alt && link ? box("markdown", "Markdown", words.pictures.markdown(file), markdown(alt, file, link), this.isStale) : nothing}`;
  }
}

customElements.define("share-pictures", SharePictures);
