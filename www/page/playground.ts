// The page around one element. It keeps the element and the address in step.

import { html, LitElement, nothing, render } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { checkbox } from "../frame/controls.js";
import { createPuzzle, type Puzzle } from "../frame/element.js";
import { openPuzzle } from "../frame/game.js";
import { readLink, writeLink, writeQuery } from "../frame/link.js";
import { FIRST_STEP, type Options, type State, stateOf } from "../frame/state.js";
import { attempt } from "../frame/view.js";
import { isStarted } from "../wasm/instance.js";
import type { Kind, Level, Setup } from "../wasm/types.js";
import { Address, type Visit } from "./address.js";
import { type Damage, damageOf, renderDamage } from "./damage.js";
import { examples, levels, type Offer } from "./examples.js";
import { loadFullCore } from "./full-core.js";
import type { Mode } from "./modes.js";
import { credit, lessonCard, mistakes, rules } from "./notes.js";
import { Part } from "./part.js";
import { practicePuzzle, type Win, winCard, winOf } from "./practice.js";
import { bringStageBack, type OpenEvent } from "./puzzle.js";
import type { ShareDialog } from "./share/share-dialog.js";
import { applyDocumentOptions, languageOf, modeOf, type ShellActions, shell } from "./shell.js";
import { remember } from "./storage.js";
import { PAGE_WORDS } from "./words/index.js";

export class Playground extends LitElement {
  /** The element's state, which is the only one: this copy is for drawing the page. */
  @state() private shown: State = readLink(location).state;
  @state() private element: Puzzle | undefined;
  @state() private damage: Damage | undefined;
  @state() private isChecking = false;
  @state() private isPasting = false;
  @state() private win: Win | undefined;
  /** The part that the reader's last click is waiting for. */
  @state() private awaited: { part: Part } | undefined;
  private fullCore = new Part(this, loadFullCore);
  private checker = new Part(this, () =>
    Promise.all([import(/* webpackChunkName: "checker" */ "./checker/checker.js"), this.needFullCore()]),
  );
  private pasteBox = new Part(this, () =>
    Promise.all([import(/* webpackChunkName: "paste" */ "./paste/paste-box.js"), this.needFullCore()]),
  );
  private shareDialog = new Part(
    this,
    () => import(/* webpackChunkName: "share" */ "./share/share-dialog.js"),
  );
  /** Whether the puzzle has been on screen. */
  private hasOpened = false;
  private level: Level = "medium";
  private address = new Address(() => this.followAddress(true));

  constructor() {
    super();
    this.addEventListener("open-puzzle", (event) =>
      this.open((event as OpenEvent).setup, (event as OpenEvent).how),
    );
  }

  override connectedCallback() {
    super.connectedCallback();
    // The element says by itself that the wasm cannot run.
    if (isStarted()) this.followAddress(false);
    else this.show({ state: this.shown });
  }

  protected override async firstUpdated() {
    // Nothing competes with the first sight of the puzzle, for the network or for the thread.
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    await this.fullCore.load();
    // Offline use is a bonus: from disk or in a sandbox this fails, and the page works all the same.
    (async () => navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }))().catch(() => {});
  }

  private async needFullCore() {
    if (!(await this.fullCore.load())) throw new Error("the full wasm did not load");
  }

  /** Acts once `part` is there, unless the reader has gone on to something else by then. */
  private async once(part: Part, act: () => void) {
    if (part.stage !== "loaded") {
      const awaited = { part };
      this.awaited = awaited;
      if (!(await part.load()) || this.awaited !== awaited) return;
      await this.updateComplete;
    }
    this.awaited = undefined;
    act();
  }

  private get language() {
    return languageOf(this.shown);
  }

  private get mode(): Mode {
    return modeOf(this.shown, this.isChecking);
  }

  /** These are the reader's choices, so they outlast any one puzzle. */
  private get options(): Pick<Options, "lang" | "theme" | "hideAnswer"> {
    const { lang, theme, hideAnswer } = this.element?.session?.hostState ?? this.shown;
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
    this.awaited = undefined;
    const setup = attempt(() => openPuzzle(state.setup)).value?.canonical ?? state.setup;
    const given = { ...state, setup, moves: home };
    if (this.element?.localName === `puzzle-${state.setup.puzzle}`) this.element.show(given);
    else this.element = createPuzzle(given);
    const { element } = this;
    element.onChange = () => element === this.element && this.takeState();
    if (home !== state.moves) element.session?.restoreMoves(state.moves);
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
    this.address.write(
      { state, home: session.hostState.moves, check: this.isChecking },
      burst ?? session.typing,
    );
  }

  private async open(setup: Setup, { scroll = false, burst, explain, ...how }: OpenEvent["how"] = {}) {
    this.show(
      { state: { ...stateOf(setup), ...this.options, ...how, step: explain ? FIRST_STEP : undefined } },
      undefined,
      burst,
    );
    await this.updateComplete;
    const holder = this.querySelector<HTMLElement>(".puzzle");
    const top = holder?.getBoundingClientRect().top ?? 0;
    if (!scroll || !holder || (top >= 0 && top < innerHeight / 2)) return;
    holder.focus({ preventScroll: true });
    holder.scrollIntoView();
  }

  private practise(level: Level) {
    this.level = level;
    this.openPick(() => practicePuzzle(this.shown.setup.puzzle, level), { hideAnswer: true });
  }

  private openPick(pick: Offer, how: OpenEvent["how"]) {
    const open = (setup: Setup) => void this.open(setup, { ...how, scroll: true });
    if (typeof pick === "function") void this.once(this.fullCore, () => open(pick()));
    else open(pick);
  }

  private chooseMode(mode: Mode) {
    this.isChecking = mode === "check";
    if (mode !== "check" && (this.shown.step !== undefined) !== (mode === "learn"))
      this.element?.session?.toggleSteps();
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
    applyDocumentOptions(this.shown);
  }

  protected override render() {
    const { language, damage, mode, shown } = this;
    const words = PAGE_WORDS[language];
    const kind = shown.setup.puzzle;
    const isReady = isStarted();
    const actions: ShellActions = {
      linkOf: (puzzle) => writeLink(this.tabOf(puzzle).state),
      choosePuzzle: (puzzle) => puzzle !== kind && isReady && this.show(this.tabOf(puzzle)),
      chooseOptions: (options) => this.chooseOptions(options),
      chooseMode: (mode) => this.chooseMode(mode),
    };
    const checker = isReady ? this.renderChecker() : nothing;
    // What a late part would push aside waits for it: the puzzle for the checker, the folds for the mistakes.
    this.hasOpened ||= mode !== "check" || this.checker.stage !== "loading";
    if (!this.hasOpened) return shell(shown, mode, actions, this.checker.renderWait(language));
    const isPanelDue = isReady && mode === "learn" && ["unwanted", "loading"].includes(this.fullCore.stage);
    const content = html`${damage ? renderDamage(damage, language) : nothing}
      ${checker}
      <div class="bench">
        <div class="puzzle" tabindex="-1" @click=${bringStageBack}>${this.element}</div>
        ${isReady ? this.renderActions() : nothing}
      </div>
      <div class="picks">${isReady && mode !== "check" ? this.renderPicks() : nothing}</div>
      <div class="panel" ?hidden=${isPanelDue}>${isReady ? keyed(kind, this.renderPanel()) : nothing}</div>
      <div class="notice" aria-live="polite">${this.awaited?.part.renderWait(language)}</div>`;
    const footer = html`<footer ?hidden=${isPanelDue}>${words.source} ${credit(kind, language)} ${words.footer} <a href="post/${language}.html">${words.examplePost}</a></footer>`;
    return shell(shown, mode, actions, content, footer);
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
      ${examples(shown.setup, language, (pick) => this.openPick(pick, { explain: mode === "learn" }))}`;
  }

  private renderActions() {
    const { language, shown } = this;
    const words = PAGE_WORDS[language];
    const { hideAnswer } = this.options;
    const share = () => this.element && this.querySelector<ShareDialog>("share-dialog")?.show(this.element);
    return html`<div class="actions">
        ${checkbox(words.hideAnswer, hideAnswer, (hideAnswer) => this.chooseOptions({ hideAnswer }))}
        ${shown.figure ? html`<button @click=${() => this.chooseOptions({ figure: false })}>${words.wholePuzzle}</button>` : nothing}
        <button class="share" @click=${() => this.once(this.shareDialog, share)}>${words.share}</button>
      </div>
      ${this.shareDialog.stage === "loaded" ? html`<share-dialog .language=${language}></share-dialog>` : nothing}`;
  }

  /** It stays in the page while another mode is shown, so that it keeps its result. */
  private renderChecker() {
    const { language, mode } = this;
    const { setup } = this.shown;
    const checker = html`<code-checker .language=${language} .setup=${setup}></code-checker>`;
    return html`<div id="check" ?hidden=${mode !== "check"}>
      ${this.checker.render(mode === "check", language, () => keyed(setup.puzzle, checker))}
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
      () => html`<paste-box .language=${language} .setup=${setup} .damage=${damage}></paste-box>`,
    );
    const withCases = (draw: typeof rules) =>
      this.fullCore.stage === "loaded"
        ? guard([language], () => draw(puzzle, language))
        : this.fullCore.renderWait(language);
    return html`${mode === "learn" ? withCases(mistakes) : nothing}
      ${fold("paste", pasteBox, ({ target }) => (this.isPasting = (target as HTMLDetailsElement).open))}
      ${fold("rules", withCases(rules))}`;
  }
}
