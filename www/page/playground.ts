// The page around one element. It keeps the element and the address in step.

import { html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { createPuzzle, type Puzzle } from "../frame/element.js";
import { openPuzzle } from "../frame/game.js";
import { readLink, writeLink, writeQuery } from "../frame/link.js";
import { type Options, type State, stateOf, THEMES } from "../frame/state.js";
import { attempt } from "../frame/view.js";
import { ABOUT } from "../puzzles/about.js";
import { parametersOf } from "../puzzles/declarations.js";
import { start } from "../wasm/instance.js";
import type { Kind, Setup } from "../wasm/types.js";
import { short } from "../words/format.js";
import { chooseLanguage, describeFailure, type Language, WORDS } from "../words/index.js";
import { Address, type Visit } from "./address.js";
import { checker } from "./checker/checker.js";
import { type Example, examples, randomPuzzle } from "./examples.js";
import { header } from "./header.js";
import { method, mistakes, originalLink, rules } from "./notes.js";
import { bringStageBack, type OpenEvent } from "./puzzle.js";
import type { ShareDialog } from "./share/share-dialog.js";
import { recall, remember } from "./storage.js";
import { PAGE_WORDS } from "./words/index.js";

/** What is wrong with the address. It stays there, to be mended, until the reader does something. */
interface Damage {
  describe: (language: Language) => string;
  text: string;
  /** What the text is to be read as. */
  like: Setup;
  /** The state that is shown instead. */
  standIn?: string;
}

export class Playground extends LitElement {
  /** The element's state, which is the only one: this copy is for drawing the page. */
  @state() private shown: State = readLink(location).state;
  @state() private element: Puzzle | undefined;
  @state() private damage: Damage | undefined;
  @state() private isReady = false;
  private address = new Address(() => this.followAddress(true));

  constructor() {
    super();
    const begin = () => {
      this.isReady = true;
      this.followAddress(false);
    };
    // The element says by itself that the wasm cannot run.
    start().then(begin, () => this.show({ state: this.shown }));
    this.addEventListener("open-puzzle", (event) =>
      this.open((event as OpenEvent).setup, (event as OpenEvent).how),
    );
  }

  private get language() {
    return chooseLanguage(this.shown.lang, recall("lang"));
  }

  private get theme() {
    return this.shown.theme ?? THEMES.find((theme) => theme === recall("theme")) ?? "auto";
  }

  /** These are the reader's choices, so they outlast any one puzzle. */
  private get options(): Pick<Options, "lang" | "theme" | "hideAnswer"> {
    const { lang, theme, hideAnswer } = this.element?.session?.given ?? this.shown;
    return { lang, theme, hideAnswer };
  }

  private followAddress(isReturn: boolean) {
    const { state, home, embed, unknownPuzzle } = this.address.read();
    if (embed) return location.reload();
    const { setup } = state;
    const { options } = this;
    if (isReturn && home !== undefined)
      Object.assign(state, options, { hideAnswer: options.hideAnswer || state.hideAnswer });
    const { failure } = attempt(() => openPuzzle(setup));
    const text = setup.input ?? "";
    const describe = (language: Language) =>
      failure && unknownPuzzle === undefined
        ? describeFailure(WORDS[language], failure, text.includes("\n"))
        : PAGE_WORDS[language].unknownPuzzle(short(unknownPuzzle ?? ""));
    if (!failure && unknownPuzzle === undefined) return this.show({ state, home });

    const { lang, theme, hideAnswer } = state;
    const sample = { puzzle: setup.puzzle };
    const problem = failure?.problem;
    const blamesParameter =
      problem && "field" in problem && parametersOf(setup.puzzle).some((name) => name === problem.field);
    this.show(
      { state: { ...stateOf(sample), lang, theme, hideAnswer } },
      { describe, text, like: blamesParameter ? sample : setup },
    );
  }

  private show({ state, home = state.moves }: Visit, damage?: Damage, burst?: object) {
    const setup = attempt(() => openPuzzle(state.setup)).value?.canonical ?? state.setup;
    const given = { ...state, setup, moves: home };
    if (this.element?.localName === `puzzle-${state.setup.puzzle}`) this.element.show(given);
    else this.element = createPuzzle(given);
    const { element } = this;
    element.onChange = () => element === this.element && this.takeState();
    if (home !== state.moves) element.session?.restore(state.moves);
    this.damage = damage && { ...damage, standIn: element.state };
    this.takeState(burst);
  }

  private takeState(burst?: object) {
    const session = this.element?.session;
    if (!session) return;
    const { state } = session;
    if (writeQuery(state) !== writeQuery(this.shown)) this.shown = state;
    if (this.damage?.standIn === writeQuery(state)) return;
    this.damage = undefined;
    this.address.write({ state, home: session.given.moves }, burst ?? session.typing);
  }

  private async open(setup: Setup, { explain = false, scroll = false, burst }: OpenEvent["how"] = {}) {
    this.show({ state: { ...stateOf(setup), ...this.options, explain } }, undefined, burst);
    await this.updateComplete;
    const holder = this.querySelector<HTMLElement>(".puzzle");
    if (!scroll || !holder || holder.getBoundingClientRect().top >= 0) return;
    holder.focus({ preventScroll: true });
    holder.scrollIntoView();
  }

  private tabOf(puzzle: Kind): Visit {
    const { state, home } = this.address.lastVisit(puzzle) ?? { state: stateOf({ puzzle }) };
    return { state: { ...state, ...this.options }, home };
  }

  private chooseOptions(options: Partial<Options>) {
    if (options.lang) remember("lang", options.lang);
    if (options.theme) remember("theme", options.theme);
    if (this.element) Object.assign(this.element, options);
    if (this.damage) this.damage.standIn = this.element?.state;
    this.shown = { ...this.shown, ...options };
  }

  protected override createRenderRoot() {
    return this;
  }

  protected override willUpdate() {
    const { language, theme, shown } = this;
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
    document.title = `${ABOUT[shown.setup.puzzle].words[language].title} · Digits & Dials`;
  }

  protected override render() {
    const { language, damage } = this;
    const words = PAGE_WORDS[language];
    const { setup } = this.shown;
    const kind = setup.puzzle;
    const about = ABOUT[kind].words[language];
    return html`${header(kind, language, {
      linkOf: (puzzle) => writeLink(this.tabOf(puzzle).state),
      choosePuzzle: (puzzle) => puzzle !== kind && this.isReady && this.show(this.tabOf(puzzle)),
      chooseOptions: (options) => this.chooseOptions(options),
    })}
      <main>
        <h1>${about.title}</h1>
        <p class="lead">${about.rule(setup)} ${originalLink(kind, language)}</p>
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
    const { language, shown, element } = this;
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
        ${shown.figure ? html`<button @click=${() => this.chooseOptions({ figure: false })}>${words.wholePuzzle}</button>` : nothing}
        <button @click=${() => this.open(randomPuzzle(shown.setup))}>${words.random}</button>
        <label class="check">
          <input type="checkbox" .checked=${this.options.hideAnswer} @change=${() => this.chooseOptions({ hideAnswer: !this.options.hideAnswer })} />${words.hideAnswer}
        </label>
        <button @click=${check}>${words.folds.check[0]}</button>
        <button class="primary" @click=${share}>${words.share.open}</button>
      </div>
      <div class="examples" role="group" aria-label=${words.examples}>
        ${guard([shown.setup.puzzle, language], () => examples(shown.setup.puzzle, language).map(exampleButton))}
      </div>
      <share-dialog .language=${language}></share-dialog>`;
  }

  private renderFolds() {
    const { language, damage } = this;
    const { setup } = this.shown;
    const words = PAGE_WORDS[language];
    const fold = (name: keyof typeof words.folds, content: unknown) =>
      html`<details class="fold" id=${name}>
        <summary><h2>${words.folds[name][0]}</h2><span>${words.folds[name][1]}</span></summary>
        <div>${content}</div>
      </details>`;
    return html`${fold("paste", html`<paste-box .language=${language} .setup=${damage?.like ?? setup} .rescued=${damage?.text}></paste-box>`)}
      ${guard([language], () => fold("check", checker({ puzzle: setup.puzzle }, language)))}
      ${guard([language], () => [fold("mistakes", mistakes(setup.puzzle, language)), fold("method", method(setup.puzzle, language)), fold("rules", rules(setup.puzzle, language))])}`;
  }
}
