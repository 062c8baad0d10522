// The page around one element. It keeps the element and the address in step.

import { html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { asFailure } from "../element/game.js";
import type { PuzzleChange, PuzzleElement } from "../element/public.js";
import { start, withCore } from "../wasm/instance.js";
import type { Kind, Setup } from "../wasm/types.js";
import { short } from "../words/format.js";
import { chooseLanguage, describeFailure, type Language, WORDS } from "../words/index.js";
import { checker } from "./checker/checker.js";
import { type Example, examples, randomPuzzle } from "./examples.js";
import { header } from "./header.js";
import { type Link, type Options, readLink, THEMES, writeLink } from "./link.js";
import { method, mistakes, originalLink, rules } from "./notes.js";
import { bringStageBack, createPuzzle, type OpenEvent } from "./puzzle.js";
import type { ShareDialog } from "./share/share-dialog.js";
import { recall, remember } from "./storage.js";
import { PAGE_WORDS } from "./words/index.js";

export class Playground extends LitElement {
  @state() private link: Link = readLink(location);
  @state() private element: PuzzleElement | undefined;
  /** What is wrong with the address, and the text that it carried. */
  @state() private damage: { describe: (language: Language) => string; text: string } | undefined;
  @state() private isReady = false;
  /** The puzzle that each tab was left on. */
  private lastSetups: Partial<Record<Kind, Setup>> = {};
  /** Keystrokes in one field share an entry of the browser's history. */
  private lastEditor: Element | null | undefined;

  constructor() {
    super();
    const begin = () => {
      this.isReady = true;
      this.followAddress();
      addEventListener("popstate", () => this.followAddress());
    };
    // The element says by itself that the wasm cannot run.
    start().then(begin, () => this.showElement());
    this.addEventListener("open-puzzle", (event) =>
      this.open((event as OpenEvent).setup, (event as OpenEvent).how),
    );
  }

  private get language() {
    return chooseLanguage(this.link.lang, recall("lang"));
  }

  private get theme() {
    return this.link.theme ?? THEMES.find((theme) => theme === recall("theme")) ?? "auto";
  }

  private followAddress() {
    const link = readLink(location);
    if (link.embed) return location.reload();
    const { unknownPuzzle, setup } = link;
    const canonical = (setup: Setup) => withCore((core) => core.open(setup)).canonical;
    const text = setup.input ?? "";
    this.link = { ...link, setup: canonical({ puzzle: setup.puzzle }) };
    this.damage = undefined;
    try {
      if (unknownPuzzle === undefined) this.link.setup = canonical(setup);
      else
        this.damage = {
          text,
          describe: (language) => PAGE_WORDS[language].unknownPuzzle(short(unknownPuzzle)),
        };
    } catch (error) {
      this.damage = {
        text,
        describe: (language) => describeFailure(WORDS[language], asFailure(error), text.includes("\n")),
      };
    }
    this.showElement();
    if (!this.damage) this.writeAddress("replace");
  }

  private writeAddress(how: "push" | "replace") {
    const address = new URL(writeLink(this.link.setup, this.link), location.href.replace(/[?#].*/, "")).href;
    if (address === location.href) return;
    try {
      history[how === "push" ? "pushState" : "replaceState"](null, "", address);
    } catch {
      // Sandboxes refuse this, and browsers limit its rate. The next change tries again.
    }
  }

  private showElement() {
    this.lastEditor = undefined;
    this.element = createPuzzle(this.link.setup, this.link);
    this.element.addEventListener("puzzle-change", ({ detail }) => this.onEdit(detail));
  }

  private onEdit({ input, start, tiles, positions }: PuzzleChange) {
    const setup = {
      ...this.link.setup,
      input,
      start: start ?? undefined,
      tiles: tiles ?? undefined,
      positions: positions?.toString(),
    };
    const editor = this.element?.shadowRoot?.activeElement;
    this.link = { ...this.link, setup, explain: this.element?.explain ?? false };
    this.damage = undefined;
    this.writeAddress(editor instanceof HTMLInputElement && editor === this.lastEditor ? "replace" : "push");
    this.lastEditor = editor;
  }

  private async open(
    setup: Setup,
    { explain = false, scroll = false, replace = false }: OpenEvent["how"] = {},
  ) {
    this.lastSetups[this.link.setup.puzzle] = this.link.setup;
    this.link = { ...this.link, setup: withCore((core) => core.open(setup)).canonical, explain };
    this.damage = undefined;
    // Holding the height until the new element is drawn keeps the page from jumping.
    const holder = this.querySelector<HTMLElement>(".puzzle");
    holder?.style.setProperty("min-height", `${holder.offsetHeight}px`);
    this.showElement();
    this.writeAddress(replace ? "replace" : "push");
    await this.updateComplete;
    void this.element?.settled;
    requestAnimationFrame(() => {
      holder?.style.removeProperty("min-height");
      if (!scroll || !holder || holder.getBoundingClientRect().top >= 0) return;
      holder.focus({ preventScroll: true });
      holder.scrollIntoView();
    });
  }

  private chooseOptions(options: Partial<Options>) {
    if (options.lang) remember("lang", options.lang);
    if (options.theme) remember("theme", options.theme);
    this.link = { ...this.link, ...options };
    if (!this.damage) this.writeAddress("replace");
  }

  protected override createRenderRoot() {
    return this;
  }

  protected override willUpdate() {
    const { language, theme, element, link } = this;
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
    document.title = `${PAGE_WORDS[language].puzzles[link.setup.puzzle].title} · Digits & Dials`;
    if (element) Object.assign(element, { lang: language, theme, hideAnswer: link.hideAnswer });
  }

  protected override render() {
    const { language, damage } = this;
    const words = PAGE_WORDS[language];
    const kind = this.link.setup.puzzle;
    const choosePuzzle = (puzzle: Kind) =>
      puzzle !== kind && this.isReady && this.open(this.lastSetups[puzzle] ?? { puzzle });
    return html`${header(kind, language, { choosePuzzle, chooseOptions: (options) => this.chooseOptions(options) })}
      <main>
        <h1>${words.puzzles[kind].title}</h1>
        <p class="lead">${words.puzzles[kind].rule} ${originalLink(kind, words)}</p>
        ${
          damage
            ? html`<div class="error" role="alert">
                <p>${words.damagedLink} ${damage.describe(language)}</p>
                ${damage.text ? html`<pre>${short(damage.text, 300)}</pre>` : nothing}
              </div>`
            : nothing
        }
        <div class="puzzle" tabindex="-1" @click=${bringStageBack}>${this.element}</div>
        ${this.isReady ? html`${this.renderActions()}${keyed(kind, this.renderFolds())}` : nothing}
      </main>
      <footer>${words.footer} <a href="post/${language}.html">${words.examplePost}</a></footer>`;
  }

  private renderActions() {
    const { language, link, element } = this;
    const words = PAGE_WORDS[language];
    const exampleButton = ({ label, setup }: Example) =>
      html`<button @click=${() => this.open(setup())}>${label}</button>`;
    const check = () => {
      const fold = this.querySelector("#check");
      fold?.setAttribute("open", "");
      fold?.querySelector("summary")?.focus({ preventScroll: true });
      fold?.scrollIntoView();
    };
    const share = () => element && this.querySelector<ShareDialog>("share-dialog")?.show(element);
    return html`<div class="actions">
        <button @click=${() => this.open(randomPuzzle(link.setup))}>${words.random}</button>
        <label class="check">
          <input type="checkbox" .checked=${link.hideAnswer} @change=${() => this.chooseOptions({ hideAnswer: !link.hideAnswer })} />${words.hideAnswer}
        </label>
        <button @click=${check}>${words.folds.check[0]}</button>
        <button class="primary" @click=${share}>${words.share.open}</button>
      </div>
      <div class="examples" role="group" aria-label=${words.examples}>
        ${guard([link.setup.puzzle, language], () => examples(link.setup.puzzle, words).map(exampleButton))}
      </div>
      <share-dialog .language=${language} .setup=${link.setup}></share-dialog>`;
  }

  private renderFolds() {
    const { language, damage } = this;
    const { setup } = this.link;
    const words = PAGE_WORDS[language];
    const fold = (name: keyof typeof words.folds, content: unknown) =>
      html`<details class="fold" id=${name}>
        <summary><h2>${words.folds[name][0]}</h2><span>${words.folds[name][1]}</span></summary>
        <div>${content}</div>
      </details>`;
    return html`${fold("paste", html`<paste-box .language=${language} .setup=${setup} .rescued=${damage?.text}></paste-box>`)}
      ${guard([language], () => fold("check", checker({ puzzle: setup.puzzle }, language)))}
      ${guard([language], () => [fold("mistakes", mistakes(setup.puzzle, words)), fold("method", method(setup.puzzle, words)), fold("rules", rules(setup.puzzle, words))])}`;
  }
}
