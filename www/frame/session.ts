// The middle: it holds one state, and turns the reader's actions into the next. It knows no puzzle
// and no element.

import { withCore } from "../wasm/instance.js";
import type { Failure, Opened, Setup } from "../wasm/types.js";
import { describeFailure, type Language, WORDS } from "../words/index.js";
import { readingMs } from "../words/reading-time.js";
import type { Actions, Backend, UiState, View } from "./backend.js";
import { type Game, newGame, openPuzzle, readMoves, withMoves } from "./game.js";
import { begin, type History, push, redo, undo } from "./history.js";
import { cached } from "./memo.js";
import { FIRST_STEP, isSameSetup, type State } from "./state.js";
import { attempt, createViewer, readMarks, readNotes } from "./view.js";

const TICK_MS = 100;
const CLOSED = { step: undefined };
const unplayed = cached(newGame);

/** What an action of the reader changed, if it changed the game. */
export type Change = "puzzle" | "moves" | undefined;

export class Session implements Actions {
  readonly solver;
  language: Language = "en";
  /** Absent until there has been a good puzzle. */
  history: History<Game> | undefined;
  /** Why the given puzzle is refused, and why its moves are. */
  badSetup: Failure | undefined;
  badMoves: Failure | undefined;
  /** How things stood before the typing in a field began. */
  typing: { field: string; history: History<Game>; hostState: State; drawn: unknown } | undefined;
  /** What the author set, while a link in their prose has moved the element away from it. */
  authorsState: State | undefined;
  private ui: UiState = { width: 320, drafts: {}, own: {} };
  /** The step that a figure's Reset returns to. */
  private homeStep: string | undefined;
  private revealedFor: Opened | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;
  private viewer;
  private viewerOfBefore;

  /** `hostState` is what the attributes say: the state, but with the moves that Reset returns to. */
  constructor(
    readonly backend: Backend,
    public hostState: State,
    private onChange: (change?: Change) => void = () => {},
  ) {
    this.viewer = createViewer(backend);
    this.viewerOfBefore = createViewer(backend);
    this.solver = this.backend.createSolver?.(onChange);
    this.applyState(hostState, true);
  }

  /** Edits are made to the puzzle as set, so that is what Edit shows. */
  private get game() {
    const game = this.history?.present;
    return game && this.ui.editing ? unplayed(game.puzzle) : game;
  }

  /** What is on screen. */
  get state(): State {
    return this.stateWith(this.game);
  }

  /** The same, but with the moves that Edit has put aside. */
  get playedState(): State {
    return this.stateWith(this.history?.present);
  }

  private stateWith(game: Game | undefined): State {
    const { hostState } = this;
    if (!game || this.badSetup) return hostState;
    return {
      ...hostState,
      setup: game.puzzle.canonical,
      moves: this.badMoves ? hostState.moves : game.moves.text,
      hideAnswer: hostState.hideAnswer && this.revealedFor !== game.puzzle,
    };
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
      this.homeStep !== undefined,
    );
    if (!state.before || view.explanation) return view;
    const asSet = unplayed(game.puzzle);
    const still = { ...ui, pointed: undefined, hinting: false };
    return { ...view, before: this.viewerOfBefore(state, asSet, this.solver?.known(asSet), still, language) };
  }

  get width() {
    return this.ui.width;
  }

  get layout() {
    return this.ui.layout;
  }

  get pageLayout() {
    return this.ui.pageLayout;
  }

  get answer(): string | null {
    const { game } = this;
    return game && !this.badSetup ? this.backend.answer(game.puzzle, this.solver?.known(game)) : null;
  }

  get canUndo() {
    return Boolean(this.history?.past.length || this.history?.present.moves.text);
  }

  get canReset() {
    const { moves, home } = this.history?.present ?? {};
    const isOtherStep = this.hostState.figure && this.hostState.step !== this.homeStep;
    return (
      moves?.text !== home?.text || isOtherStep || Boolean(this.authorsState) || Boolean(this.ui.refusal)
    );
  }

  /** Takes the host's word. Play starts again if the puzzle or its moves are new, or if asked to. */
  applyState(hostState: State, restart = false) {
    const before = this.hostState;
    this.hostState = hostState;
    if (restart) this.authorsState = undefined;
    if (restart || hostState.step !== before.step) {
      this.homeStep = hostState.step;
      this.cancelPlayback();
    }
    if (hostState.hideAnswer !== before.hideAnswer) this.revealedFor = undefined;
    if (restart || hostState.moves !== before.moves || !isSameSetup(hostState.setup, before.setup))
      this.startGame();
  }

  private startGame() {
    const opened = attempt(() => this.reopen(this.hostState.setup));
    this.badSetup = opened.failure;
    const puzzle = opened.value;
    if (!puzzle) return;
    const moves = attempt(() => readMoves(puzzle, this.hostState.moves));
    this.cancelPlayback();
    [this.history, this.badMoves, this.typing] = [
      begin(newGame(puzzle, moves.value)),
      moves.failure,
      undefined,
    ];
    const { width, isPreview, layout, pageLayout } = this.ui;
    this.ui = { width, isPreview, layout, pageLayout, drafts: {}, own: {} };
    this.startSolving();
  }

  /** The very same object where the puzzle is the same, so that what is known of it is kept. */
  private reopen(setup: Setup, known = this.history?.present.puzzle) {
    const opened = openPuzzle(setup);
    return known && isSameSetup(known.canonical, opened.canonical) ? known : opened;
  }

  /** Takes up the reader's earlier play, without moving where Reset returns to. */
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
    if (view && !this.chooseInStep(place)) this.backend.press(place, view, this);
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

  /** Play leaves the explanation, which would otherwise hide it. */
  private makeMoves(moves: string[]): boolean {
    const { history } = this;
    if (!history) return false;
    const { value: game, failure } = attempt(() => withMoves(history.present, moves));
    if (failure) this.showRemark((language) => describeFailure(WORDS[language], failure));
    if (game)
      this.performAction(() => {
        if (game.moves.text !== history.present.moves.text) this.history = push(history, game);
        this.patch(CLOSED, { editing: false });
      });
    return !failure;
  }

  undo() {
    // Moves that came with a link can be taken back too.
    const earlier = ({ present }: History<Game>) => withMoves(present, present.moves.list.slice(0, -1));
    if (this.canUndo) this.moveThroughHistory((history) => undo(history, () => earlier(history)));
  }

  redo() {
    this.moveThroughHistory(redo);
  }

  /** First the reader's moves go, and then what a link in prose has changed. */
  reset() {
    const { authorsState, history } = this;
    if (authorsState && history?.present.moves.text === history?.present.home.text) {
      this.applyState(authorsState, true);
      return this.onChange();
    }
    this.moveThroughHistory((history) => {
      const { moves, home } = history.present;
      if (this.hostState.figure) this.patch({ step: this.homeStep });
      return moves.text === home.text ? history : push(history, { ...history.present, moves: home });
    });
  }

  private moveThroughHistory(step: (history: History<Game>) => History<Game>) {
    this.cancelPlayback();
    this.performAction(() => {
      this.history &&= step(this.history);
      const editing = this.ui.editing && !this.history?.present.moves.text;
      this.patch({}, { drafts: {}, refusal: undefined, editing });
    });
  }

  // Edits.

  edit(setup: Setup) {
    this.cancelPlayback();
    this.performAction(() => {
      this.history &&= push(this.history, newGame(openPuzzle(setup)));
      this.patch({}, { drafts: {}, refusal: undefined });
    });
  }

  /** The keystrokes in one field make one edit, of the puzzle as it was before the first. */
  typeInto(field: string, text: string) {
    const { history, hostState, view } = this;
    if (!history || !view) return;
    const typing =
      this.typing?.field === field ? this.typing : { field, history, hostState, drawn: view.drawn };
    const drafts = { ...this.ui.drafts, [field]: text };
    const before = typing.history.present.puzzle;
    const { value: puzzle = before, failure } = attempt(() =>
      this.reopen(this.backend.retype(before, typing.drawn, drafts), before),
    );
    this.cancelPlayback();
    this.performAction(() => {
      const fixesBadSetup = this.badSetup && !failure;
      this.history =
        puzzle === before && !fixesBadSetup
          ? typing.history
          : push(typing.history, newGame(fixesBadSetup ? { ...puzzle } : puzzle));
      this.patch({}, { drafts, refusal: failure });
      this.typing = typing;
    });
  }

  endTyping() {
    this.typing = undefined;
    if (!this.ui.refusal) this.updateUi({ drafts: {} });
  }

  setEditing(editing: boolean) {
    this.cancelPlayback();
    this.performAction(() => this.patch(CLOSED, { editing, hinting: false, remark: undefined }));
  }

  // The explanation and the answer.

  toggleSteps() {
    this.cancelPlayback();
    this.performAction(() =>
      this.patch(
        { step: this.hostState.step === undefined ? FIRST_STEP : undefined },
        { editing: false, hinting: false },
      ),
    );
  }

  goTo(step: string | undefined) {
    this.cancelPlayback();
    this.performAction(() => this.patch({ step }));
  }

  /** Returns whether the open step takes that place as a choice. */
  chooseInStep(place: string): boolean {
    const { view } = this;
    const open = view?.explanation?.names[view.explanation.index];
    const chosen = view && open && withCore((core) => core.choose(view.puzzle.canonical, open, place));
    if (chosen) this.goTo(chosen);
    return Boolean(chosen);
  }

  /** Steps that were playing play on from there. */
  stepBy(distance: number) {
    const { names = [], index = 0 } = this.view?.explanation ?? {};
    const wasPlaying = this.ui.running === "steps";
    if (names[index + distance] === undefined) return;
    this.goTo(names[index + distance]);
    if (wasPlaying && distance > 0 && index + distance < names.length - 1) this.playSteps();
  }

  /** Each step stays for as long as its sentence takes to read. From the last, it begins again. */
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
    this.cancelPlayback();
    this.performAction(() => this.patch(CLOSED, { hinting: true, editing: false }));
  }

  reveal() {
    this.performAction(() => {
      this.revealedFor = this.game?.puzzle;
    });
  }

  // What no link holds.

  /** The reader has looked elsewhere, so a hint no longer holds the view. */
  updatePuzzleUi(own: object) {
    this.updateUi({ own: { ...this.ui.own, ...own }, hinting: false });
  }

  showRemark(remark: UiState["remark"]) {
    this.updateUi({ remark, hinting: false });
  }

  updateUi(ui: Partial<UiState>) {
    this.patch({}, ui);
    this.onChange();
  }

  stopPlayback() {
    this.cancelPlayback();
    this.onChange();
  }

  /** `tick` returns whether to go on. */
  private startPlayback(running: UiState["running"], everyMs: number, tick: () => boolean) {
    this.cancelPlayback();
    this.timer = setInterval(() => tick() || this.stopPlayback(), everyMs);
    this.updateUi({ running });
  }

  private cancelPlayback() {
    clearInterval(this.timer);
    this.patch({}, { running: undefined });
  }

  private patch(hostState: Partial<State>, ui?: Partial<UiState>) {
    this.hostState = { ...this.hostState, ...hostState };
    this.ui = { ...this.ui, ...ui };
  }

  /** Every action that changes the state goes through here. */
  private performAction(change: () => void) {
    const [before, wasRevealed] = [this.history?.present, this.view?.revealed];
    this.typing = undefined;
    change();
    const game = this.history?.present;
    const changed = game === before ? undefined : game?.puzzle === before?.puzzle ? "moves" : "puzzle";
    if (changed) this.patch({}, { hinting: false, remark: undefined });
    if (game && changed === "puzzle") this.switchToPuzzle(game);
    if (game && changed && this.badMoves) {
      this.badMoves = undefined;
      this.patch({ moves: game.home.text });
    }
    this.startSolving();
    // An answer that has been seen stays in sight, except where the page is counting the reader's help.
    if (wasRevealed && !this.ui.layout && changed !== "puzzle" && !this.view?.revealed)
      this.revealedFor = game?.puzzle;
    this.onChange(changed);
  }

  /** Another puzzle keeps the marks and notes that it has places for, and is explained from the beginning. */
  private switchToPuzzle({ puzzle, home }: Game) {
    const { mark, note, step } = this.typing?.hostState ?? this.hostState;
    const isBack = puzzle === this.typing?.history.present.puzzle;
    const newStep = isBack ? step : this.hostState.step && FIRST_STEP;
    this.badSetup = undefined;
    this.patch({
      setup: puzzle.canonical,
      moves: home.text,
      mark: attempt(() => readMarks(puzzle, mark, newStep !== undefined)).value ? mark : "",
      note: attempt(() => readNotes(puzzle, note, newStep !== undefined)).value ? note : "",
      step: newStep,
    });
  }
}
