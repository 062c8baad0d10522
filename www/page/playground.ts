// The page around one element. It keeps the element and the address in step.

import { html, LitElement, nothing, render } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { createPuzzle, type Puzzle } from "../frame/element.js";
import { openPuzzle } from "../frame/game.js";
import { readLink, writeLink, writeQuery } from "../frame/link.js";
import { type Options, type State, stateOf, THEMES } from "../frame/state.js";
import { attempt } from "../frame/view.js";
import { ABOUT } from "../puzzles/about.js";
import { start } from "../wasm/instance.js";
import type { Kind, Level, Setup } from "../wasm/types.js";
import { chooseLanguage } from "../words/index.js";
import { Address, type Visit } from "./address.js";
import { type Damage, damageOf, renderDamage } from "./damage.js";
import { examples, levels } from "./examples.js";
import { header } from "./header.js";
import { type Mode, modeBar } from "./modes.js";
import { credit, lessonCard, mistakes, rules } from "./notes.js";
import { Part } from "./part.js";
import { practicePuzzle, type Win, winCard, winOf } from "./practice.js";
import { bringStageBack, type OpenEvent } from "./puzzle.js";
import type { ShareDialog } from "./share/share-dialog.js";
import { recall, remember } from "./storage.js";
import { PAGE_WORDS } from "./words/index.js";

export class Playground extends LitElement {
  /** The element's state, which is the only one: this copy is for drawing the page. */
  @state() private shown: State = readLink(location).state;
  @state() private element: Puzzle | undefined;
  @state() private damage: Damage | undefined;
  @state() private isReady = false;
  @state() private isChecking = false;
  @state() private isPasting = false;
  @state() private win: Win | undefined;
  private checker = new Part(this, () => import("./checker/checker.js"));
  private pasteBox = new Part(this, () => import("./paste/paste-box.js"));
  private level: Level = "medium";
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

  private get mode(): Mode {
    return this.isChecking ? "check" : this.shown.explain ? "learn" : "play";
  }

  /** These are the reader's choices, so they outlast any one puzzle. */
  private get options(): Pick<Options, "lang" | "theme" | "hideAnswer"> {
    const { lang, theme, hideAnswer } = this.element?.session?.given ?? this.shown;
    return { lang, theme, hideAnswer };
  }

  private followAddress(isReturn: boolean) {
    const { state, home, embed, check, unknownPuzzle } = this.address.read();
    if (embed) return location.reload();
    const { options } = this;
    if (isReturn && home !== undefined)
      Object.assign(state, options, { hideAnswer: options.hideAnswer || state.hideAnswer });
    this.isChecking = check;
    const damage = damageOf(state.setup, unknownPuzzle);
    const { lang, theme, hideAnswer } = state;
    this.show(
      damage
        ? { state: { ...stateOf({ puzzle: state.setup.puzzle }), lang, theme, hideAnswer } }
        : { state, home },
      damage,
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
    this.win = winOf(session);
    if (writeQuery(state) !== writeQuery(this.shown)) this.shown = state;
    if (this.damage?.standIn === writeQuery(state)) return;
    this.damage = undefined;
    this.address.write({ state, home: session.given.moves, check: this.isChecking }, burst ?? session.typing);
  }

  private async open(setup: Setup, { scroll = false, burst, ...how }: OpenEvent["how"] = {}) {
    this.show({ state: { ...stateOf(setup), ...this.options, ...how } }, undefined, burst);
    await this.updateComplete;
    const holder = this.querySelector<HTMLElement>(".puzzle");
    const top = holder?.getBoundingClientRect().top ?? 0;
    if (!scroll || !holder || (top >= 0 && top < innerHeight / 2)) return;
    holder.focus({ preventScroll: true });
    holder.scrollIntoView();
  }

  private practise(level: Level) {
    this.level = level;
    void this.open(practicePuzzle(this.shown.setup.puzzle, level), { scroll: true, hideAnswer: true });
  }

  private chooseMode(mode: Mode) {
    this.isChecking = mode === "check";
    if (mode !== "check" && this.shown.explain !== (mode === "learn")) this.element?.session?.toggleSteps();
    this.takeState();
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
    const { mode } = this;
    return html`${header(kind, language, {
      linkOf: (puzzle) => writeLink(this.tabOf(puzzle).state),
      choosePuzzle: (puzzle) => puzzle !== kind && this.isReady && this.show(this.tabOf(puzzle)),
      chooseOptions: (options) => this.chooseOptions(options),
    })}
      <main class="in-${mode}">
        <div class="title"><h1>${about.title}</h1><p class="lead">${about.rule(setup)}</p></div>
        ${modeBar(mode, language, (mode) => this.chooseMode(mode))}
        ${damage ? renderDamage(damage, language) : nothing}
        ${this.isReady ? this.renderChecker() : nothing}
        <div class="bench">
          <div class="puzzle" tabindex="-1" @click=${bringStageBack}>${this.element}</div>
          ${this.isReady ? this.renderActions() : nothing}
        </div>
        <div class="picks">${this.isReady && mode !== "check" ? this.renderPicks() : nothing}</div>
        <div class="panel">${this.isReady ? keyed(kind, this.renderPanel()) : nothing}</div>
      </main>
      <footer>${words.source} ${credit(kind, language)} ${words.footer} <a href="post/${language}.html">${words.examplePost}</a></footer>`;
  }

  /** The card is the element's child, so that it stands beside the result. */
  protected override updated() {
    const { element, win, shown } = this;
    if (element)
      render(
        win ? winCard(win, shown.setup, this.language, () => this.practise(this.level)) : nothing,
        element,
      );
  }

  private renderPicks() {
    const { language, shown, mode } = this;
    return html`${mode === "learn" ? lessonCard(shown.setup.puzzle, language) : levels(language, (level) => this.practise(level))}
      ${examples(shown.setup, language, (setup) => this.open(setup, { explain: mode === "learn", scroll: true }))}`;
  }

  private renderActions() {
    const { language, shown, element } = this;
    const words = PAGE_WORDS[language];
    const { hideAnswer } = this.options;
    const share = () => element && this.querySelector<ShareDialog>("share-dialog")?.show(element);
    return html`<div class="actions">
        <label class="check">
          <input type="checkbox" .checked=${hideAnswer} @change=${() => this.chooseOptions({ hideAnswer: !hideAnswer })} />${words.hideAnswer}
        </label>
        ${shown.figure ? html`<button @click=${() => this.chooseOptions({ figure: false })}>${words.wholePuzzle}</button>` : nothing}
        <button class="share" @click=${share}>${words.share.open}</button>
      </div>
      <share-dialog .language=${language}></share-dialog>`;
  }

  /** It stays in the page while another mode is shown, so that it keeps its result. */
  private renderChecker() {
    const { language, mode } = this;
    const { setup } = this.shown;
    const checker = html`<code-checker .language=${language} .setup=${setup}></code-checker>`;
    return html`<div id="check" ?hidden=${mode !== "check"}>
      ${this.checker.render(mode === "check", language, keyed(setup.puzzle, checker))}
    </div>`;
  }

  private renderPanel() {
    const { language, damage, mode } = this;
    const { setup } = this.shown;
    const { puzzle } = setup;
    const words = PAGE_WORDS[language];
    const fold = (name: keyof typeof words.folds, content: unknown, onToggle?: (event: Event) => void) =>
      html`<details class="fold" id=${name} @toggle=${onToggle}>
        <summary><h2>${words.folds[name][0]}</h2><span>${words.folds[name][1]}</span></summary>
        <div>${content}</div>
      </details>`;
    const pasteBox = this.pasteBox.render(
      this.isPasting || Boolean(damage?.text),
      language,
      html`<paste-box .language=${language} .setup=${setup} .damage=${damage}></paste-box>`,
    );
    return html`${mode === "learn" ? guard([language], () => mistakes(puzzle, language)) : nothing}
      ${fold("paste", pasteBox, ({ target }) => (this.isPasting = (target as HTMLDetailsElement).open))}
      ${guard([language], () => fold("rules", rules(puzzle, language)))}`;
  }
}
