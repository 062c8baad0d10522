// Holds an element's state, and turns the reader's actions into the next state. It is independent of the
// DOM and of the kind of puzzle. The puzzle and its moves are stored only in `history`, and the rest only in
// `options`. Every `State` is computed from those two.

import { withCore } from "../wasm/instance.js";
import type { Failure, Opened, Setup } from "../wasm/types.js";
import { describeFailure, type Language, WORDS } from "../words/index.js";
import { readingMs } from "../words/reading-time.js";
import type { Actions, Backend, UiState, View } from "./backend.js";
import { type Game, newGame, openPuzzle, readMoves, withMoves } from "./game.js";
import { begin, type History, push, redo, undo } from "./history.js";
import { cached, memo } from "./memo.js";
import { FIRST_STEP, isSameSetup, type Options, optionsOf, type State } from "./state.js";
import { attempt, createViewer, readMarks, readNotes } from "./view.js";

const TICK_MS = 100;
const unplayed = cached(newGame);

/** What an action of the reader changed, if it changed the game. */
export type Change = "puzzle" | "moves" | undefined;

/** A setup or moves that could not be parsed. The text stays in the state, so that it can be corrected. */
interface Invalid {
  field: "setup" | "moves";
  text: Pick<State, "setup" | "moves">;
  failure: Failure;
}

function buildState(options: Options, game: Game | undefined, invalid?: Invalid, revealedFor?: Opened) {
  const hideAnswer = options.hideAnswer && (invalid?.field === "setup" || revealedFor !== game?.puzzle);
  // A session has no game only while its setup is invalid.
  const text = invalid?.text ?? { setup: game?.puzzle.canonical, moves: game?.moves.text };
  return { ...options, ...text, hideAnswer } as State;
}

export class Session implements Actions {
  readonly solver;
  language: Language = "en";
  /** `undefined` until a valid puzzle has been loaded. */
  history: History<Game> | undefined;
  options: Options;
  ui: UiState = { width: 320, drafts: {}, own: {} };
  /** The field being typed in, and the checkpoint that each keystroke is applied to. */
  typing: { field: string; history: History<Game>; view: View } | undefined;
  /** Set while a `data-puzzle` link has replaced the author's figure. Reset calls it. */
  undoLink: (() => void) | undefined;
  private invalid: Invalid | undefined;
  /** The step that a figure's Reset returns to. */
  private homeStep: string | undefined;
  private revealedFor: Opened | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;
  private buildPlayedState = memo(buildState);
  private viewer;
  private viewerOfBefore;

  constructor(
    readonly backend: Backend,
    state: State,
    private onChange: (change?: Change) => void = () => {},
  ) {
    this.viewer = createViewer(backend);
    this.viewerOfBefore = createViewer(backend);
    this.solver = this.backend.createSolver?.(onChange);
    this.options = optionsOf(state);
    this.load(state);
  }

  /** Edit mode changes the starting position, so it shows the game without its moves. */
  private get game() {
    const game = this.history?.present;
    return game && this.ui.editing ? unplayed(game.puzzle) : game;
  }

  /** What is on screen. */
  get state(): State {
    return buildState(this.options, this.game, this.invalid, this.revealedFor);
  }

  /** Includes the moves that Edit mode hides. It returns the same object until the state changes. */
  get playedState(): State {
    return this.buildPlayedState(this.options, this.history?.present, this.invalid, this.revealedFor);
  }

  /** The moves that Reset returns to, which the `moves` attribute holds. */
  get homeMoves() {
    return this.invalid?.text.moves ?? this.history?.present.home.text ?? "";
  }

  /** Why the setup or the moves could not be parsed. */
  get failure() {
    return this.invalid?.failure;
  }

  get hasInvalidSetup() {
    return this.invalid?.field === "setup";
  }

  get view(): View | undefined {
    const { game, state, ui, language } = this;
    if (!game) return undefined;
    const view = this.viewer(
      state,
      game,
      this.solver?.known(game),
      ui,
      language,
      this.homeStep !== undefined || ui.isPreview,
    );
    if (!state.before || view.explanation) return view;
    const asSet = unplayed(game.puzzle);
    const still = { ...ui, pointed: undefined, hinting: false };
    return { ...view, before: this.viewerOfBefore(state, asSet, this.solver?.known(asSet), still, language) };
  }

  get answer(): string | null {
    const { game } = this;
    return game && !this.hasInvalidSetup ? this.backend.answer(game.puzzle, this.solver?.known(game)) : null;
  }

  get canUndo() {
    if (this.takesBack) return Boolean(this.view && this.backend.takeBack?.(this.view));
    return Boolean(this.history?.past.length || this.history?.present.moves.text);
  }

  private get takesBack() {
    return this.backend.takeBack && (this.ui.layout === "object" || this.ui.layout === "challenge");
  }

  get canReset() {
    const { moves, home } = this.history?.present ?? {};
    const isOtherStep = this.options.figure && this.options.step !== this.homeStep;
    return moves?.text !== home?.text || isOtherStep || Boolean(this.undoLink || this.ui.refusal);
  }

  /** Applies options from outside, such as the element's attributes. The game carries on. */
  applyOptions(changes: Partial<Options>) {
    const before = this.options;
    this.setOptions(changes);
    if (this.options.step !== before.step) {
      this.homeStep = this.options.step;
      this.cancelPlayback();
    }
    if (this.options.hideAnswer !== before.hideAnswer) this.revealedFor = undefined;
  }

  /** Starts a new game from `state`. If its setup is invalid, the previous game stays on screen. */
  load(state: State) {
    const { setup, moves } = state;
    this.applyOptions(optionsOf(state));
    this.cancelPlayback();
    this.homeStep = state.step;
    this.undoLink = this.revealedFor = undefined;
    const { value: puzzle, failure } = attempt(() => this.reopen(setup));
    this.invalid = failure && { field: "setup", text: { setup, moves }, failure };
    if (!puzzle) return;
    const parsed = attempt(() => readMoves(puzzle, moves));
    if (parsed.failure)
      this.invalid = { field: "moves", text: { setup: puzzle.canonical, moves }, failure: parsed.failure };
    this.history = begin(newGame(puzzle, parsed.value));
    this.typing = undefined;
    const { width, isPreview, layout, pageLayout } = this.ui;
    this.ui = { width, isPreview, layout, pageLayout, drafts: {}, own: {} };
    this.startSolving();
  }

  /** Reuses the current object if the puzzle is the same, because results are cached by identity. */
  private reopen(setup: Setup, known = this.history?.present.puzzle) {
    const opened = openPuzzle(setup);
    return known && isSameSetup(known.canonical, opened.canonical) ? known : opened;
  }

  /** Restores the reader's earlier moves, without changing the moves that Reset returns to. */
  restoreMoves(text: string) {
    const game = this.history?.present;
    const moves = game && attempt(() => readMoves(game.puzzle, text));
    if (game && moves?.value) this.history = begin({ ...game, moves: moves.value });
    this.startSolving();
  }

  startSolving() {
    if (this.game) this.solver?.follow(this.game);
  }

  suspend() {
    this.cancelPlayback();
    this.solver?.close();
  }

  // Play.

  press(place: string) {
    const { view } = this;
    if (view && !view.isLocked && !this.chooseInStep(place)) this.backend.press(place, view, this);
  }

  play(move: string) {
    this.setMoves([...(this.game?.moves.list ?? []), move]);
  }

  setMoves(moves: string[]) {
    this.cancelPlayback();
    this.makeMoves(moves);
  }

  replay(moves: string[], from: "here" | "start") {
    const made = from === "here" ? (this.game?.moves.list ?? []) : [];
    const batch = Math.ceil(moves.length / 30);
    let count = 0;
    this.setMoves(made);
    this.startPlayback("moves", moves.length > 15 ? 200 : 420, () => {
      count += batch;
      return this.makeMoves([...made, ...moves.slice(0, count)]) && count < moves.length;
    });
  }

  /** A move closes the explanation, which would otherwise hide it. Returns whether the moves were valid. */
  private makeMoves(moves: string[]): boolean {
    const { history } = this;
    if (!history) return false;
    const { value: game, failure } = attempt(() => withMoves(history.present, moves));
    if (failure) this.showRemark((language) => describeFailure(WORDS[language], failure));
    if (game)
      this.commit(() => {
        if (game.moves.text !== history.present.moves.text) this.history = push(history, game);
        this.showGame({ editing: false });
      });
    return !failure;
  }

  undo() {
    if (this.takesBack) {
      const move = this.view && this.backend.takeBack?.(this.view);
      if (move && !this.ui.isLocked) this.play(move);
      return;
    }
    // Moves that came with a link have no history, so they are undone one at a time.
    const earlier = ({ present }: History<Game>) => withMoves(present, present.moves.list.slice(0, -1));
    if (this.canUndo) this.moveThroughHistory((history) => undo(history, () => earlier(history)));
  }

  redo() {
    this.moveThroughHistory(redo);
  }

  /** The first Reset clears the reader's moves. The next undoes a `data-puzzle` link. */
  reset() {
    const game = this.history?.present;
    if (this.undoLink && game?.moves.text === game?.home.text) return this.undoLink();
    this.moveThroughHistory((history) => {
      const { moves, home } = history.present;
      if (this.options.figure) this.setOptions({ step: this.homeStep });
      return moves.text === home.text ? history : push(history, { ...history.present, moves: home });
    });
  }

  private moveThroughHistory(step: (history: History<Game>) => History<Game>) {
    if (this.ui.isLocked) return;
    this.performAction(() => {
      this.history &&= step(this.history);
      const editing = this.ui.editing && !this.history?.present.moves.text;
      this.setUi({ drafts: {}, refusal: undefined, editing });
    });
  }

  // Edits.

  edit(setup: Setup) {
    this.performAction(() => {
      this.history &&= push(this.history, newGame(openPuzzle(setup)));
      this.setUi({ drafts: {}, refusal: undefined });
    });
  }

  /** Consecutive keystrokes in one field count as a single edit, and so as one step of Undo. */
  typeInto(field: string, text: string) {
    const { history, view } = this;
    if (!history || !view) return;
    const typing = this.typing?.field === field ? this.typing : { field, history, view };
    const drafts = { ...this.ui.drafts, [field]: text };
    const before = typing.view.puzzle;
    const { value: puzzle = before, failure } = attempt(() =>
      this.reopen(this.backend.retype(before, typing.view.drawn, drafts), before),
    );
    this.performAction(() => {
      const fixesSetup = this.hasInvalidSetup && !failure;
      this.history =
        puzzle === before && !fixesSetup
          ? typing.history
          : push(typing.history, newGame(fixesSetup ? { ...puzzle } : puzzle));
      this.setUi({ drafts, refusal: failure });
      this.typing = typing;
    });
  }

  endTyping() {
    this.typing = undefined;
    if (!this.ui.refusal) this.updateUi({ drafts: {} });
  }

  setEditing(editing: boolean) {
    this.performAction(() => this.showGame({ editing, hinting: false, remark: undefined }));
  }

  // The explanation and the answer.

  toggleSteps() {
    this.performAction(() => {
      this.setOptions({ step: this.options.step === undefined ? FIRST_STEP : undefined });
      this.setUi({ editing: false, hinting: false });
    });
  }

  goTo(step: string | undefined) {
    this.performAction(() => this.setOptions({ step }));
  }

  /** Returns whether the current step accepted that place as a choice. */
  chooseInStep(place: string): boolean {
    const { view } = this;
    const open = view?.explanation?.names[view.explanation.index];
    const chosen = view && open && withCore((core) => core.choose(view.puzzle.canonical, open, place));
    if (chosen) this.goTo(chosen);
    return Boolean(chosen);
  }

  /** If the steps were playing automatically, they continue from the new step. */
  stepBy(distance: number) {
    const { names = [], index = 0 } = this.view?.explanation ?? {};
    const wasPlaying = this.ui.running === "steps";
    if (names[index + distance] === undefined) return;
    this.goTo(names[index + distance]);
    if (wasPlaying && distance > 0 && index + distance < names.length - 1) this.playSteps();
  }

  /** Shows each step for as long as its sentence takes to read. At the last step, it restarts. */
  playSteps() {
    const { names = [], index = 0 } = this.view?.explanation ?? {};
    if (index === names.length - 1) this.goTo(names[0]);
    let shownMs = 0;
    this.startPlayback("steps", TICK_MS, () => {
      const { view } = this;
      if (!view?.explanation) return false;
      shownMs = view.pageLayout?.isWaiting(view) ? 0 : shownMs + TICK_MS;
      if (shownMs >= readingMs(this.backend.sentence(view.explanation.step, view), view.language))
        this.stepBy(1);
      return true;
    });
  }

  hint() {
    this.performAction(() => this.showGame({ hinting: true, editing: false }));
  }

  reveal() {
    this.commit(() => {
      this.revealedFor = this.game?.puzzle;
    });
  }

  // UI state, which is not saved in links.

  /** Also dismisses the hint, which would otherwise keep the view on the hinted place. */
  updatePuzzleUi(own: object) {
    this.updateUi({ own: { ...this.ui.own, ...own }, hinting: false });
  }

  showRemark(remark: UiState["remark"]) {
    this.updateUi({ remark, hinting: false });
  }

  updateUi(ui: Partial<UiState>) {
    this.setUi(ui);
    this.onChange();
  }

  stopPlayback() {
    this.cancelPlayback();
    this.onChange();
  }

  /** `tick` returns whether to continue. */
  private startPlayback(running: UiState["running"], everyMs: number, tick: () => boolean) {
    this.cancelPlayback();
    this.timer = setInterval(() => tick() || this.stopPlayback(), everyMs);
    this.updateUi({ running });
  }

  private cancelPlayback() {
    clearInterval(this.timer);
    this.setUi({ running: undefined });
  }

  private setOptions(changes: Partial<Options>) {
    this.options = { ...this.options, ...changes };
  }

  private setUi(changes: Partial<UiState>) {
    this.ui = { ...this.ui, ...changes };
  }

  /** Closes the explanation. */
  private showGame(ui: Partial<UiState>) {
    this.setOptions({ step: undefined });
    this.setUi(ui);
  }

  /** An action of the reader, which interrupts any playback. */
  private performAction(change: () => void) {
    this.cancelPlayback();
    this.commit(change);
  }

  /** Every change that the reader makes to the state goes through here. */
  private commit(change: () => void) {
    const [before, wasRevealed] = [this.history?.present, this.view?.revealed];
    this.typing = undefined;
    change();
    const game = this.history?.present;
    const changed = game === before ? undefined : game?.puzzle === before?.puzzle ? "moves" : "puzzle";
    if (changed) this.setUi({ hinting: false, remark: undefined });
    if (changed === "puzzle" || changed === this.invalid?.field) this.invalid = undefined;
    if (game && changed === "puzzle") this.adaptOptionsTo(game.puzzle);
    this.startSolving();
    // An answer that has been seen stays visible, except in the page, which tracks the reader's help.
    if (wasRevealed && !this.ui.layout && changed !== "puzzle" && !this.view?.revealed)
      this.revealedFor = game?.puzzle;
    this.onChange(changed);
  }

  /** After an edit, keeps the marks and notes that are still valid, and restarts the explanation. */
  private adaptOptionsTo(puzzle: Opened) {
    const before = this.typing?.view.state ?? this.options;
    const step = puzzle === this.typing?.view.puzzle ? before.step : this.options.step && FIRST_STEP;
    this.setOptions({
      mark: attempt(() => readMarks(puzzle, before.mark, step !== undefined)).value ? before.mark : "",
      note: attempt(() => readNotes(puzzle, before.note, step !== undefined)).value ? before.note : "",
      step,
    });
  }
}
