// The page. It shows the screen that the address names, and keeps the address in step with the element.

import { html, LitElement, nothing, render } from "lit";
import { state } from "lit/decorators.js";
import { createPuzzle, type Puzzle } from "../frame/element.js";
import { openPuzzle } from "../frame/game.js";
import { readLink, writeQuery } from "../frame/link.js";
import { FIRST_STEP, isSameSetup, stateOf } from "../frame/state.js";
import { attempt } from "../frame/view.js";
import { levelOf } from "../puzzles/play.js";
import { isStarted, withCore } from "../wasm/instance.js";
import type { Difficulty, Kind, Setup } from "../wasm/types.js";
import { Address, type Visit } from "./address.js";
import { door } from "./door.js";
import { type Offer, randomSeed } from "./examples.js";
import { loadFullCore } from "./full-core.js";
import { footer } from "./further-links.js";
import { type InvalidLink, invalidLinkOf, renderInvalidLink } from "./invalid-link.js";
import { listenForStepKeys } from "./learn/keys.js";
import { type Navigation, routeLink } from "./navigation.js";
import { Part } from "./part.js";
import { DoorGames } from "./play/door-games.js";
import { helpWith, recordHelp, restoreHelp } from "./play/help.js";
import { intoPlay, withLevel } from "./play/resolve.js";
import { Round } from "./play/round.js";
import { playScreen } from "./play/screen.js";
import { PLAY_WORDS } from "./play/words.js";
import { bringStageBack, type OpenEvent } from "./puzzle.js";
import {
  inMode,
  levelRoute,
  type Mode,
  modeOf,
  type Preferences,
  preferencesOf,
  type Route,
  readRoute,
  sampleRoute,
} from "./route.js";
import { languageOf, rememberPreferences, shell, updateDocument } from "./shell.js";
import { PAGE_WORDS } from "./words/index.js";
import { Workbench, type WorkbenchScreen } from "./workbench.js";

export class Playground extends LitElement implements Navigation {
  /** Its state is a copy of the element's, for drawing the page. */
  @state() private route: Visit = readRoute(location);
  @state() private element: Puzzle | undefined;
  @state() private invalidLink: InvalidLink | undefined;
  /** The part that the reader's last click is waiting for. Going elsewhere cancels it; a puzzle that opens by itself does not. */
  @state() private awaited: { part: Part } | undefined;
  /** Only in Play. */
  private round: Round | undefined;
  private unknownLevel: string | undefined;
  /** The output that came with the link, and the puzzle that it belongs to. */
  private linked: { setup: Setup; got: string } | undefined;
  private difficulty: Difficulty = "medium";
  private doorGames = new DoorGames(() => this.requestUpdate());
  private fullCore = new Part(this, loadFullCore);
  private learn = new Part(this, () => import(/* webpackChunkName: "learn" */ "./learn/layout.js"));
  private workbench = new Workbench(this, this.fullCore);
  /** Whether the puzzle has been on screen. */
  private hasOpened = false;
  private address = new Address(() => this.followAddress(true));

  constructor() {
    super();
    listenForStepKeys(() => (modeOf(this.route) === "learn" ? this.element?.session : undefined));
    this.addEventListener(
      "open-puzzle",
      (event) => void this.open((event as OpenEvent).setup, (event as OpenEvent).how),
    );
  }

  override connectedCallback() {
    super.connectedCallback();
    // The element says by itself that the wasm cannot run.
    if (isStarted()) this.followAddress(false);
    else this.show(this.route);
  }

  protected override async firstUpdated() {
    // Nothing competes with the first sight of the puzzle, for the network or for the thread.
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    await Promise.all([this.learn.load(), this.fullCore.load()]);
    // Learn's questions come with it.
    this.element?.session?.updateUi({});
    // Offline use is a bonus: from disk or in a sandbox this fails, and the page works all the same.
    (async () => navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }))().catch(() => {});
  }

  // Navigation.

  routeToPuzzle(puzzle: Kind): Visit {
    const { state } = this.route;
    if (puzzle === state.setup.puzzle) return this.route;
    const mode = modeOf(this.route);
    if (mode === "play") return withLevel(levelRoute(puzzle, "", state));
    const last: Visit = this.address.lastVisit(puzzle) ?? sampleRoute(puzzle, state);
    return { ...inMode({ state: { ...last.state, ...preferencesOf(state) } }, mode), home: last.home };
  }

  routeToMode(mode: Mode): Visit {
    if (mode === modeOf(this.route)) return this.route;
    const route = inMode(this.route, mode);
    if (mode !== "play") return { ...route, home: this.route.home };
    return this.address.lastPlayOf(route.state) ?? intoPlay(route);
  }

  go = (route: Route) => {
    if (route === this.route) return;
    this.awaited = undefined;
    this.show(route);
    void this.bringIntoSight();
  };

  choosePreferences(preferences: Preferences) {
    rememberPreferences(preferences);
    this.route = { ...this.route, state: { ...this.route.state, ...preferences } };
    if (!this.element) return this.address.write(this.route);
    Object.assign(this.element, preferences);
    if (this.invalidLink) this.invalidLink.fallback = this.element.state;
  }

  // The address and the element.

  private followAddress(isReturn: boolean) {
    const { embed, unknownPuzzle } = readLink(location);
    if (embed) return location.reload();
    this.awaited = undefined;
    const visit = this.address.read();
    const { state } = visit;
    if (isReturn && history.state) Object.assign(state, preferencesOf(this.route.state));
    this.difficulty = visit.difficulty ?? this.difficulty;
    const invalidLink = invalidLinkOf(state.setup, unknownPuzzle);
    this.show(
      invalidLink ? { ...sampleRoute(state.setup.puzzle, state), check: visit.check } : visit,
      invalidLink,
    );
  }

  private show(asked: Visit, invalidLink?: InvalidLink, historyGroup?: object) {
    const visit: Visit = { ...asked, ...withLevel(asked) };
    const { state, home = state.moves } = visit;
    this.unknownLevel = asked.level && asked.level !== visit.level ? asked.level : undefined;
    this.route = visit;
    this.round = undefined;
    if (visit.isDoor) return this.showDoor();

    const setup = attempt(() => openPuzzle(state.setup)).value?.canonical ?? state.setup;
    this.linked = visit.got === undefined ? undefined : { setup, got: visit.got };
    const hostState = { ...state, setup, moves: home };
    if (this.element?.localName === `puzzle-${setup.puzzle}`) this.element.show(hostState);
    else this.element = createPuzzle(hostState);
    const { element } = this;
    element.onChange = () => element === this.element && this.followElement();
    if (home !== state.moves) element.session?.restoreMoves(state.moves);
    if (visit.help) restoreHelp(setup, visit.help);
    this.invalidLink = invalidLink && { ...invalidLink, fallback: element.state };
    this.followElement(historyGroup);
  }

  private showDoor() {
    this.element = this.invalidLink = undefined;
    this.doorGames = new DoorGames(() => this.requestUpdate());
    this.address.write(this.route);
  }

  private followElement(historyGroup?: object) {
    const session = this.element?.session;
    if (!session) return;
    const { playedState: state, view } = session;
    const isPlay = modeOf({ ...this.route, state }) === "play";
    const level = isPlay && this.route.level !== undefined ? levelOf(state.setup) : undefined;
    const layout = !isPlay ? "whole" : level ? "object" : "challenge";
    if (session.layout !== layout) session.updateUi({ layout });
    const isLearning = modeOf({ ...this.route, state }) === "learn" && !state.figure;
    if (isLearning && !this.learn.loaded && this.learn.stage !== "failed") void this.loadLearn();
    if (this.learn.loaded && isLearning !== Boolean(session.pageLayout))
      session.updateUi({ pageLayout: isLearning ? this.learn.loaded.learnLayout(session) : undefined });
    this.workbench.followStep();

    this.round = isPlay ? (this.round ?? new Round(session, level, this.route.saidImpossible)) : undefined;
    if (this.round?.recordAnyWin()) void this.offerNext(".win .primary");
    if (!isPlay && (view?.revealed || view?.explanation)) recordHelp(state.setup, { sawAnswer: true });

    if (this.linked && !isSameSetup(this.linked.setup, state.setup)) this.linked = undefined;
    const visit: Visit = {
      state,
      level: level?.name,
      check: this.route.check,
      got: this.linked?.got,
      home: session.hostState.moves,
      difficulty: this.difficulty,
      help: isPlay ? helpWith(state.setup) : undefined,
      saidImpossible: this.round?.saidImpossible,
    };
    if (isPlay || writeQuery(state) !== writeQuery(this.route.state)) this.route = visit;
    if (this.invalidLink?.fallback === writeQuery(state)) return;
    this.invalidLink = undefined;
    this.address.write(visit, historyGroup ?? session.typing);
  }

  private async loadLearn() {
    if (!(await this.learn.load())) return;
    this.followElement();
    this.requestUpdate();
  }

  // What the screens ask for.

  private async open(
    setup: Setup,
    { scroll = false, historyGroup, explain, step = FIRST_STEP }: OpenEvent["how"] = {},
  ) {
    const state = {
      ...stateOf(setup),
      ...preferencesOf(this.route.state),
      step: explain ? step : undefined,
    };
    const got = this.linked && isSameSetup(this.linked.setup, setup) ? this.linked.got : undefined;
    this.show({ state, check: this.route.check, got }, undefined, historyGroup);
    if (scroll) await this.bringIntoSight(".puzzle");
  }

  private openOffer(offer: Offer) {
    const open = (setup: Setup) =>
      void this.open(setup, { explain: modeOf(this.route) === "learn", scroll: true });
    this.awaited = undefined;
    if (typeof offer === "function") void this.once(this.fullCore, () => open(offer()));
    else open(offer);
  }

  private startEndless(difficulty: Difficulty) {
    void this.once(this.fullCore, () => {
      const { state } = this.route;
      const setup = withCore((core) => core.practice(state.setup.puzzle, difficulty, randomSeed()));
      this.difficulty = difficulty;
      this.go({ state: { ...stateOf(setup), ...preferencesOf(state), hideAnswer: true } });
    });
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

  /** A new level takes the focus, so that the next Tab reaches its object. */
  private async bringIntoSight(selector = ".task") {
    await this.updateComplete;
    const target = this.querySelector<HTMLElement>(selector);
    if (!target) return scrollTo(0, 0);
    const { top } = target.getBoundingClientRect();
    const isInSight = top >= 0 && top < innerHeight / 2;
    if (this.round || !isInSight) target.focus({ preventScroll: true });
    if (!isInSight) target.scrollIntoView();
  }

  /** Brings the way on into sight, and gives it the focus if that was on a button that has gone. */
  private async offerNext(selector: string) {
    await Promise.resolve();
    await this.updateComplete;
    this.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body)
      this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  // Drawing.

  protected override createRenderRoot() {
    return this;
  }

  protected override willUpdate() {
    updateDocument(this.route);
  }

  protected override render() {
    const { route, invalidLink, element, round, workbench } = this;
    const [language, mode] = [languageOf(route.state), modeOf(route)];
    if (route.isDoor)
      return shell(
        route,
        this,
        door(route.state, this, (kind) => this.doorGames.card(kind, language)),
        footer(language),
      );

    const object = html`<div class="puzzle" tabindex="-1" @click=${bringStageBack}>${element}</div>`;
    if (!isStarted()) return shell(route, this, object);
    const screen: WorkbenchScreen = {
      element,
      setup: route.state.setup,
      mode,
      language,
      invalidLink,
      got: route.got,
      open: (offer) => this.openOffer(offer),
      once: (part, act) => this.once(part, act),
    };
    const checker = workbench.renderChecker(screen);
    // A late checker would push the puzzle aside, so the puzzle waits for it.
    this.hasOpened ||= mode !== "check" || workbench.checker.stage !== "loading";
    if (!this.hasOpened) return shell(route, this, workbench.checker.renderWait(language));
    // Without its own layout, as after a failed download, Learn shows the element's plain steps.
    if (mode === "learn" && this.learn.stage === "loading")
      return shell(route, this, this.learn.renderWait(language));
    const content = html`${invalidLink ? renderInvalidLink(invalidLink, language) : nothing}
      ${this.unknownLevel ? html`<p class="error" role="alert">${PLAY_WORDS[language].unknownLevel(this.unknownLevel)}</p>` : nothing}
      ${checker}
      ${round ? this.renderPlay(round, object) : workbench.render(screen, object)}
      <div class="notice" aria-live="polite">${this.awaited?.part.renderWait(language)}</div>`;
    return shell(route, this, content, round ? nothing : footer(language, screen.setup.puzzle));
  }

  /** The link is the element's child, so that it stands by the last step's sentence. */
  protected override updated() {
    const label = `${PAGE_WORDS[languageOf(this.route.state)].modes.check} →`;
    const link = () =>
      html`<p slot="onward">${routeLink(this, this.routeToMode("check"), label, { class: "button primary" })}</p>`;
    if (this.element) render(this.element.session?.pageLayout ? link() : nothing, this.element);
  }

  private renderPlay(round: Round, object: unknown) {
    const { route, difficulty } = this;
    const restart = () => {
      round.restart();
      void this.bringIntoSight();
    };
    const startEndless = (chosen: Difficulty) => this.startEndless(chosen);
    return playScreen(
      {
        round,
        route,
        language: languageOf(route.state),
        navigation: this,
        difficulty,
        startEndless,
        restart,
      },
      object,
    );
  }
}
