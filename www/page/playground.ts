// The page. It shows the screen that the URL names, and writes the element's state back to the URL.

import { html, LitElement, nothing, render } from "lit";
import { state } from "lit/decorators.js";
import { createPuzzle, type Puzzle } from "../frame/element.js";
import { openPuzzle } from "../frame/game.js";
import { readLink, writeQuery } from "../frame/link.js";
import { FIRST_STEP, isSameSetup, type State, stateOf } from "../frame/state.js";
import { attempt } from "../frame/view.js";
import { type Level, setupOfLevel } from "../puzzles/play.js";
import { isStarted, withCore } from "../wasm/instance.js";
import type { Difficulty, Kind, Setup } from "../wasm/types.js";
import { Address, type Visit } from "./address.js";
import { Chunk } from "./chunk.js";
import { door } from "./door.js";
import { type ExampleSource, randomSeed, withTeachingInput } from "./examples.js";
import { loadFullCore } from "./full-core.js";
import { footer } from "./further-links.js";
import { type InvalidLink, invalidLinkOf, renderInvalidLink } from "./invalid-link.js";
import { listenForKeys } from "./keys.js";
import { type Navigation, routeLink } from "./navigation.js";
import { DoorGames } from "./play/door-games.js";
import { addHelp } from "./play/help.js";
import { streak } from "./play/progress.js";
import { findLevel, intoPlay } from "./play/resolve.js";
import { Round } from "./play/round.js";
import { playScreen } from "./play/screen.js";
import { PLAY_WORDS } from "./play/words.js";
import { languageOf, rememberPreferences } from "./preferences.js";
import type { OpenEvent } from "./puzzle.js";
import {
  inMode,
  levelRoute,
  type Mode,
  modeOf,
  type Preferences,
  preferencesOf,
  readRoute,
  sampleRoute,
  TODAY,
} from "./route.js";
import { shell, updateDocument } from "./shell.js";
import { PAGE_WORDS } from "./words/index.js";
import { Workbench, type WorkbenchScreen } from "./workbench.js";

/** A figure is drawn alone, in Learn too. */
const usesLearnLayout = (route: Visit) => modeOf(route) === "learn" && !route.state.figure;

export class Playground extends LitElement implements Navigation {
  /** The target of the last navigation. It does not follow play: `route` gives the current state. */
  @state() private opened: Visit = readRoute(location);
  @state() private element: Puzzle | undefined;
  @state() private invalidLink: InvalidLink | undefined;
  /** The chunk that the last click is waiting for. It is cancelled when the reader navigates, but not by an `OpenEvent`. */
  @state() private awaited: { chunk: Chunk } | undefined;
  /** Only in Play. */
  private round: Round | undefined;
  private level: Level | undefined;
  private unknownLevel: string | undefined;
  /** The checker's screen draws the puzzle only for a result: one in the link, or one from an `OpenEvent`. */
  private hasResult = false;
  /** Compared by identity, to skip renders. */
  private renderedState: State | undefined;
  private doorGames = new DoorGames(() => this.requestUpdate());
  private fullCore = new Chunk(this, loadFullCore);
  private learn = new Chunk(this, () => import(/* webpackChunkName: "learn" */ "./learn/layout.js"));
  private workbench = new Workbench(this, this.fullCore);
  /** Whether the puzzle has been on screen. */
  private hasOpened = false;
  private address = new Address(() => this.showAddress(true));

  constructor() {
    super();
    listenForKeys(() => (["play", "learn"].includes(modeOf(this.route)) ? this.element : undefined));
    this.addEventListener(
      "open-puzzle",
      (event) => void this.open((event as OpenEvent).setup, (event as OpenEvent).how),
    );
  }

  override connectedCallback() {
    super.connectedCallback();
    // If the wasm cannot run, the element shows the error.
    if (isStarted()) this.showAddress(false);
    else this.show(this.route);
  }

  protected override async firstUpdated() {
    // Waits for the puzzle's first paint, so that nothing competes with it for the network or the main thread.
    if (this.opened.check) await this.workbench.checker.load();
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    await Promise.all([this.learn.load(), this.fullCore.load()]);
    // Renders again, because Learn's questions need the full core.
    this.element?.session?.updateUi({});
    // Offline use is a bonus: from disk or in a sandbox this fails, and the page works all the same.
    (async () => navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }))().catch(() => {});
  }

  // Navigation.

  /** Computed from the element's session. The front door has none, nor has a browser that cannot run the wasm. */
  private get route(): Visit {
    const { opened } = this;
    const session = this.element?.session;
    if (!session) return opened;
    const { check, got } = opened;
    const state = session.playedState;
    return {
      state,
      check,
      level: modeOf({ state, check }) === "play" ? this.level?.name : undefined,
      got: isSameSetup(opened.state.setup, state.setup) ? got : undefined,
      home: session.homeMoves,
    };
  }

  routeToPuzzle(puzzle: Kind): Visit {
    const { state } = this.route;
    if (puzzle === state.setup.puzzle) return this.route;
    const mode = modeOf(this.route);
    if (mode === "play")
      return levelRoute(puzzle, this.level?.date ? TODAY : findLevel(puzzle, "").name, state);
    const last: Visit = this.address.lastVisit(puzzle) ?? sampleRoute(puzzle, state);
    return { ...inMode({ state: { ...last.state, ...preferencesOf(state) } }, mode), home: last.home };
  }

  routeToMode(mode: Mode): Visit {
    if (mode === modeOf(this.route)) return this.route;
    const route = inMode(this.route, mode);
    const last = this.address.lastIn(mode, route.state);
    if (mode === "play") return last ?? intoPlay(route);
    // Play's moves belong to its round. Among the other modes, the moves go along, and Learn keeps its step.
    if (modeOf(this.route) === "play" && last) return last;
    const step = mode === "learn" ? (last ?? route).state.step : undefined;
    return { ...route, state: { ...route.state, step }, home: this.route.home };
  }

  go = (route: Visit) => {
    if (route.state === this.route.state) return;
    this.awaited = undefined;
    this.show(route);
    void this.scrollToContent();
  };

  choosePreferences(preferences: Preferences) {
    rememberPreferences(preferences);
    this.opened = { ...this.opened, state: { ...this.opened.state, ...preferences } };
    if (this.element) Object.assign(this.element, preferences);
    else this.address.write(this.route);
  }

  // The address and the element.

  private showAddress(isReturn: boolean) {
    const { embed, unknownPuzzle } = readLink(location);
    if (embed) return location.reload();
    this.awaited = undefined;
    const visit = this.address.read();
    const { state } = visit;
    if (isReturn && history.state) Object.assign(state, preferencesOf(this.route.state));
    const invalidLink = invalidLinkOf(state.setup, unknownPuzzle);
    this.show(
      invalidLink ? { ...sampleRoute(state.setup.puzzle, state), check: visit.check } : visit,
      invalidLink,
    );
  }

  private show(asked: Visit, invalidLink?: InvalidLink, historyGroup?: object) {
    if (asked.level === TODAY && this.fullCore.status !== "loaded") {
      [this.opened, this.element, this.round] = [asked, undefined, undefined];
      void this.whenLoaded(this.fullCore, () => this.show(asked));
      return;
    }
    const { puzzle } = asked.state.setup;
    const level = asked.level === undefined || !isStarted() ? undefined : findLevel(puzzle, asked.level);
    const visit: Visit = level
      ? {
          ...asked,
          level: level.name,
          state: { ...asked.state, setup: setupOfLevel(puzzle, level), moves: "" },
        }
      : withTeachingInput(asked);
    const { state, home = state.moves } = visit;
    this.level = level;
    this.unknownLevel = asked.level && asked.level !== visit.level ? asked.level : undefined;
    this.opened = visit;
    this.invalidLink = invalidLink;
    this.hasResult = visit.got !== undefined || state.step !== undefined;
    this.round = undefined;
    if (visit.isDoor) return this.showDoor();

    const setup = attempt(() => openPuzzle(state.setup)).value?.canonical ?? state.setup;
    this.opened = { ...visit, state: { ...state, setup } };
    const start = { ...state, setup, moves: home };
    if (this.element?.localName === `puzzle-${setup.puzzle}`) this.element.show(start);
    else this.element = createPuzzle(start);
    const { element } = this;
    element.onChange = () => element === this.element && this.onElementChange();
    if (home !== state.moves) element.session?.restoreMoves(state.moves);
    if (element.session && modeOf(visit) === "play")
      this.round = new Round(element.session, level, visit.round);
    this.onElementChange(historyGroup);
  }

  private showDoor() {
    this.element = undefined;
    this.doorGames = new DoorGames(() => this.requestUpdate());
    this.address.write(this.route);
  }

  private onElementChange(historyGroup?: object) {
    const session = this.element?.session;
    if (!session) return;
    const { route } = this;
    const { state } = route;
    const { view } = session;
    const isPlay = modeOf(route) === "play";
    const layout = !isPlay ? "whole" : this.level ? "object" : "challenge";
    if (session.ui.layout !== layout) session.updateUi({ layout });
    const isLearning = usesLearnLayout(route);
    if (isLearning && !this.learn.loaded && this.learn.status !== "failed")
      void this.learn.load().then((isLoaded) => isLoaded && this.onElementChange());
    if (this.learn.loaded && isLearning !== Boolean(session.ui.pageLayout))
      session.updateUi({ pageLayout: isLearning ? this.learn.loaded.learnLayout(session) : undefined });

    const lastStep = this.renderedState?.step;
    if (isLearning && lastStep !== undefined && lastStep !== state.step) this.followStep();
    // Only Play and Learn show the UI state outside the element. Elsewhere, hovering need not render the page.
    else if (isPlay || modeOf(route) === "learn" || state !== this.renderedState) this.requestUpdate();

    if (!isPlay) this.round = undefined;
    if (this.round?.recordAnyWin()) void this.showNextButton();
    const isInSight = !route.check || this.hasResult;
    if (!isPlay && isInSight && (view?.revealed || view?.explanation))
      addHelp(state.setup, { sawAnswer: true });

    // An invalid link stays in the address bar, where it can be corrected, until the reader does something.
    if (this.invalidLink && writeQuery(state) === writeQuery(this.opened.state)) return;
    this.invalidLink = undefined;
    this.address.write({ ...route, round: this.round?.saved }, historyGroup ?? session.typing);
  }

  // Callbacks of the screens.

  private async open(
    setup: Setup,
    { scroll = false, historyGroup, explain, step = FIRST_STEP }: OpenEvent["how"] = {},
  ) {
    const state = {
      ...stateOf(setup),
      ...preferencesOf(this.route.state),
      step: explain ? step : undefined,
    };
    const got = isSameSetup(this.route.state.setup, setup) ? this.route.got : undefined;
    this.show({ state, check: this.route.check, got }, undefined, historyGroup);
    this.hasResult = true;
    if (scroll) await this.scrollToContent(".puzzle");
  }

  private openExample(source: ExampleSource) {
    const open = (setup: Setup) =>
      void this.open(setup, { explain: modeOf(this.route) === "learn", scroll: true });
    this.awaited = undefined;
    if (typeof source === "function") void this.whenLoaded(this.fullCore, () => open(source()));
    else open(source);
  }

  private startEndless(difficulty: Difficulty) {
    void this.whenLoaded(this.fullCore, () => {
      const { state } = this.route;
      let { setup } = state;
      while (isSameSetup(setup, state.setup))
        setup = withCore((core) => core.practice(state.setup.puzzle, difficulty, randomSeed()));
      const dealt = { ...stateOf(setup), ...preferencesOf(state), hideAnswer: true };
      this.go({ state: dealt, round: { input: setup.input, difficulty } });
    });
  }

  /** Calls `act` once `chunk` has loaded, unless the reader has navigated away by then. */
  private async whenLoaded(chunk: Chunk, act: () => void) {
    if (chunk.status !== "loaded") {
      const awaited = { chunk };
      this.awaited = awaited;
      if (!(await chunk.load()) || this.awaited !== awaited) return;
      await this.updateComplete;
    }
    this.awaited = undefined;
    act();
  }

  /** A new level takes the focus, so that the next Tab reaches its object. */
  private async scrollToContent(selector = ".task") {
    await this.updateComplete;
    const target = this.querySelector<HTMLElement>(selector);
    if (!target) return scrollTo(0, 0);
    const { top } = target.getBoundingClientRect();
    const isVisible = top >= 0 && top < innerHeight / 2;
    if (this.round || !isVisible) target.focus({ preventScroll: true });
    if (!isVisible) target.scrollIntoView();
  }

  /** The step's drawing and sentence are painted first. The links and the code pane follow a frame later. */
  private followStep() {
    requestAnimationFrame(() => {
      this.element?.shadowRoot?.querySelector(".learning")?.scrollIntoView({ block: "nearest" });
      setTimeout(() => this.requestUpdate());
    });
  }

  /** Scrolls the Next button into view, and focuses it if the focused button has been removed. */
  private async showNextButton() {
    await Promise.resolve();
    await this.updateComplete;
    const button = this.querySelector<HTMLElement>(".win .primary");
    button?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) button?.focus({ preventScroll: true });
  }

  // Rendering.

  protected override createRenderRoot() {
    return this;
  }

  protected override willUpdate() {
    this.renderedState = this.route.state;
    updateDocument(this.route);
  }

  protected override render() {
    const { route, invalidLink, element, round, workbench } = this;
    const [language, mode] = [languageOf(route.state), modeOf(route)];
    if (route.isDoor)
      return shell(
        route,
        this,
        door(route.state, this, (kind) => this.doorGames.card(kind, language), streak()),
        footer(language),
      );

    const object = html`<div class="puzzle" tabindex="-1">${element}</div>`;
    if (!isStarted()) return shell(route, this, object);
    if (!element) return shell(route, this, this.fullCore.renderLoading(language));
    const screen: WorkbenchScreen = {
      element,
      setup: route.state.setup,
      mode,
      language,
      invalidLink,
      got: route.got,
      hasResult: this.hasResult,
      open: (source) => this.openExample(source),
      whenLoaded: (chunk, act) => this.whenLoaded(chunk, act),
    };
    const checker = workbench.renderChecker(screen);
    // A late checker would push the puzzle aside, so the puzzle waits for it.
    this.hasOpened ||= mode !== "check" || workbench.checker.status !== "loading";
    if (!this.hasOpened) return shell(route, this, workbench.checker.renderLoading(language));
    // Without its own layout, as after a failed download, Learn shows the element's plain steps.
    if (usesLearnLayout(route) && this.learn.status === "loading")
      return shell(route, this, this.learn.renderLoading(language));
    const content = html`${invalidLink ? renderInvalidLink(invalidLink, language) : nothing}
      ${this.unknownLevel ? html`<p class="error" role="alert">${PLAY_WORDS[language].unknownLevel(this.unknownLevel)}</p>` : nothing}
      ${checker}
      ${round ? this.renderPlay(round, object) : workbench.render(screen, object)}
      <div class="notice" aria-live="polite">${this.awaited?.chunk.renderLoading(language)}</div>`;
    return shell(route, this, content, round ? nothing : footer(language, screen.setup.puzzle));
  }

  /** The link is the element's child, so that it is slotted next to the last step's sentence. */
  protected override updated() {
    const label = `${PAGE_WORDS[languageOf(this.route.state)].modes.check} →`;
    const link = () =>
      html`<span slot="onward">${routeLink(this, this.routeToMode("check"), label, { class: "button primary" })}</span>`;
    if (this.element) render(this.element.session?.ui.pageLayout ? link() : nothing, this.element);
  }

  private renderPlay(round: Round, object: unknown) {
    const { route } = this;
    const restart = () => {
      const { input, help, difficulty } = round.saved;
      this.go({
        ...route,
        state: { ...route.state, moves: this.route.home ?? "" },
        round: { input, help, difficulty },
      });
    };
    const startEndless = (chosen: Difficulty) => this.startEndless(chosen);
    return playScreen(
      { round, route, language: languageOf(route.state), navigation: this, startEndless, restart },
      object,
    );
  }
}
