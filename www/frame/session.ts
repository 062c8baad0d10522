// The middle: it holds one state, and turns the reader's actions into the next. It knows no puzzle
// and no element.

import { BACKENDS } from "../puzzles/backends.js";
import { withCore } from "../wasm/instance.js";
import type { Failure, Opened, Setup } from "../wasm/types.js";
import { describeFailure, type Language, WORDS } from "../words/index.js";
import type { Actions, Backend, Looking, View } from "./backend.js";
import { type Game, newGame, openPuzzle, readMoves, withMoves } from "./game.js";
import { begin, type History, push, redo, undo } from "./history.js";
import { cached } from "./memo.js";
import { isSameSetup, type State } from "./state.js";
import { attempt, createViewer, readMarks } from "./view.js";

/** Time to read a sentence. */
const STEP_MS = 2800;
const CLOSED = { explain: false, step: undefined };
const NO_HELP = { hints: 0, peeked: false };
const unplayed = cached(newGame);

/** What an action of the reader changed, if it changed the game. */
export type Change = "puzzle" | "moves" | undefined;

export class Session implements Actions {
  readonly backend: Backend;
  readonly solver;
  language: Language = "en";
  /** Absent until there has been a good puzzle. */
  history: History<Game> | undefined;
  /** Why the given puzzle is refused, and why its moves are. */
  badSetup: Failure | undefined;
  badMoves: Failure | undefined;
  /** How things stood before the typing in a field began. */
  typing: { field: string; history: History<Game>; given: State; drawn: unknown } | undefined;
  /** The help that the reader has had with this puzzle. */
  help = NO_HELP;
  private looking: Looking = { width: 320, drafts: {}, own: {} };
  /** The step that a figure's Reset returns to. */
  private homeStep: Pick<State, "explain" | "step"> = CLOSED;
  private revealedFor: Opened | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;
  private viewer;

  /** `given` is what the attributes say: the state, but with the moves that Reset returns to. */
  constructor(
    public given: State,
    private onChange: (change?: Change) => void = () => {},
  ) {
    this.backend = BACKENDS[given.setup.puzzle];
    this.viewer = createViewer(this.backend);
    this.solver = this.backend.createSolver?.(onChange);
    this.give(given, true);
  }

  /** Edits are made to the puzzle as set, so that is what Edit shows. */
  private get game() {
    const game = this.history?.present;
    return game && this.looking.editing ? unplayed(game.puzzle) : game;
  }

  get state(): State {
    const { given, game } = this;
    if (!game || this.badSetup) return given;
    return {
      ...given,
      setup: game.puzzle.canonical,
      moves: this.badMoves ? given.moves : game.moves.text,
      hideAnswer: given.hideAnswer && this.revealedFor !== game.puzzle,
    };
  }

  get view(): View | undefined {
    const { game } = this;
    return game && this.viewer(this.state, game, this.solver?.known(game), this.looking, this.language);
  }

  get width() {
    return this.looking.width;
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
    const isOtherStep = this.given.figure && this.given.step !== this.homeStep.step;
    return moves?.text !== home?.text || isOtherStep || Boolean(this.looking.refusal);
  }

  /** Takes the host's word. Play starts again if the puzzle or its moves are new, or if asked to. */
  give(given: State, restart = false) {
    const before = this.given;
    this.given = given;
    if (restart || given.explain !== before.explain || given.step !== before.step) {
      this.homeStep = { explain: given.explain, step: given.step };
      this.halt();
    }
    if (given.hideAnswer !== before.hideAnswer) this.revealedFor = undefined;
    if (restart || given.moves !== before.moves || !isSameSetup(given.setup, before.setup)) this.open();
  }

  private open() {
    const opened = attempt(() => this.reopen(this.given.setup));
    this.badSetup = opened.failure;
    const puzzle = opened.value;
    if (!puzzle) return;
    const moves = attempt(() => readMoves(puzzle, this.given.moves));
    this.halt();
    [this.history, this.badMoves, this.typing] = [
      begin(newGame(puzzle, moves.value)),
      moves.failure,
      undefined,
    ];
    this.help = NO_HELP;
    const { width, isPreview } = this.looking;
    this.looking = { width, isPreview, drafts: {}, own: {} };
    this.wake();
  }

  /** The very same object where the puzzle is the same, so that what is known of it is kept. */
  private reopen(setup: Setup, known = this.history?.present.puzzle) {
    const opened = openPuzzle(setup);
    return known && isSameSetup(known.canonical, opened.canonical) ? known : opened;
  }

  /** Takes up the reader's earlier play, without moving where Reset returns to. */
  restore(text: string) {
    const game = this.history?.present;
    const moves = game && attempt(() => readMoves(game.puzzle, text));
    if (game && moves?.value) this.history = begin({ ...game, moves: moves.value });
    this.wake();
  }

  wake() {
    if (this.game) this.solver?.follow(this.game);
  }

  sleep() {
    this.halt();
    this.solver?.close();
  }

  // Play.

  press(place: string) {
    const { view } = this;
    const open = view?.explanation?.names[view.explanation.index];
    const chosen = view && open && withCore((core) => core.choose(view.puzzle.canonical, open, place));
    if (chosen) this.goTo(chosen);
    else if (view) this.backend.press(place, view, this);
  }

  play(move: string) {
    this.setMoves([...(this.game?.moves.list ?? []), move]);
  }

  setMoves(moves: string[]) {
    this.halt();
    this.makeMoves(moves);
  }

  replay(moves: string[], from: "here" | "start") {
    const made = from === "here" ? (this.game?.moves.list ?? []) : [];
    const batch = Math.ceil(moves.length / 30);
    let count = 0;
    this.setMoves(made);
    this.run("moves", moves.length > 15 ? 200 : 420, () => {
      count += batch;
      return this.makeMoves([...made, ...moves.slice(0, count)]) && count < moves.length;
    });
  }

  /** Play leaves the explanation, which would otherwise hide it. */
  private makeMoves(moves: string[]): boolean {
    const { history } = this;
    if (!history) return false;
    const { value: game, failure } = attempt(() => withMoves(history.present, moves));
    if (failure) this.remark((language) => describeFailure(WORDS[language], failure));
    if (game)
      this.act(() => {
        if (game.moves.text !== history.present.moves.text) this.history = push(history, game);
        this.set(CLOSED, { editing: false });
      });
    return !failure;
  }

  undo() {
    // Moves that came with a link can be taken back too.
    const earlier = ({ present }: History<Game>) => withMoves(present, present.moves.list.slice(0, -1));
    if (this.canUndo) this.travel((history) => undo(history, () => earlier(history)));
  }

  redo() {
    this.travel(redo);
  }

  reset() {
    this.travel((history) => {
      const { moves, home } = history.present;
      if (this.given.figure) this.set(this.homeStep);
      return moves.text === home.text ? history : push(history, { ...history.present, moves: home });
    });
  }

  private travel(step: (history: History<Game>) => History<Game>) {
    this.halt();
    this.act(() => {
      this.history &&= step(this.history);
      const editing = this.looking.editing && !this.history?.present.moves.text;
      this.set({}, { drafts: {}, refusal: undefined, editing });
    });
  }

  // Edits.

  edit(setup: Setup) {
    this.halt();
    this.act(() => {
      this.history &&= push(this.history, newGame(openPuzzle(setup)));
      this.set({}, { drafts: {}, refusal: undefined });
    });
  }

  /** The keystrokes in one field make one edit, of the puzzle as it was before the first. */
  type(field: string, text: string) {
    const { history, given, view } = this;
    if (!history || !view) return;
    const typing = this.typing?.field === field ? this.typing : { field, history, given, drawn: view.drawn };
    const drafts = { ...this.looking.drafts, [field]: text };
    const before = typing.history.present.puzzle;
    const { value: puzzle = before, failure } = attempt(() =>
      this.reopen(this.backend.retype(before, typing.drawn, drafts), before),
    );
    this.halt();
    this.act(() => {
      const mends = this.badSetup && !failure;
      this.history =
        puzzle === before && !mends
          ? typing.history
          : push(typing.history, newGame(mends ? { ...puzzle } : puzzle));
      this.set({}, { drafts, refusal: failure });
      this.typing = typing;
    });
  }

  endTyping() {
    this.typing = undefined;
    if (!this.looking.refusal) this.see({ drafts: {} });
  }

  setEditing(editing: boolean) {
    this.halt();
    this.act(() => this.set(CLOSED, { editing, hinting: false, remark: undefined }));
  }

  // The explanation and the answer.

  toggleSteps() {
    this.halt();
    this.act(() =>
      this.set({ explain: !this.given.explain, step: undefined }, { editing: false, hinting: false }),
    );
  }

  goTo(step: string | undefined) {
    this.halt();
    this.act(() => this.set({ step }));
  }

  playSteps() {
    const advance = () => {
      const { names = [], index = 0 } = this.view?.explanation ?? {};
      this.act(() => this.set({ step: names[(index + 1) % names.length] }));
      return index + 2 !== names.length;
    };
    if (advance()) this.run("steps", STEP_MS, advance);
  }

  hint() {
    if (!this.looking.hinting) this.help = { ...this.help, hints: this.help.hints + 1 };
    this.halt();
    this.act(() => this.set(CLOSED, { hinting: true, editing: false }));
  }

  reveal() {
    this.act(() => {
      this.revealedFor = this.game?.puzzle;
    });
  }

  // Looking.

  look(own: object) {
    this.see({ own: { ...this.looking.own, ...own } });
  }

  remark(remark: Looking["remark"]) {
    this.see({ remark, hinting: false });
  }

  see(looking: Partial<Looking>) {
    this.set({}, looking);
    this.onChange();
  }

  stop() {
    this.halt();
    this.onChange();
  }

  /** `tick` returns whether to go on. */
  private run(running: Looking["running"], everyMs: number, tick: () => boolean) {
    this.halt();
    this.timer = setInterval(() => tick() || this.stop(), everyMs);
    this.see({ running });
  }

  private halt() {
    clearInterval(this.timer);
    this.set({}, { running: undefined });
  }

  private set(given: Partial<State>, looking?: Partial<Looking>) {
    this.given = { ...this.given, ...given };
    this.looking = { ...this.looking, ...looking };
  }

  /** Every action that changes the state goes through here. */
  private act(change: () => void) {
    const [before, wasRevealed] = [this.history?.present, this.view?.revealed];
    if (wasRevealed || this.given.explain) this.help = { ...this.help, peeked: true };
    this.typing = undefined;
    change();
    const game = this.history?.present;
    const changed = game === before ? undefined : game?.puzzle === before?.puzzle ? "moves" : "puzzle";
    if (changed) this.set({}, { hinting: false, remark: undefined });
    if (game && changed === "puzzle") this.takeUp(game);
    if (game && changed && this.badMoves) {
      this.badMoves = undefined;
      this.set({ moves: game.home.text });
    }
    this.wake();
    // An answer that has been seen stays in sight.
    if (wasRevealed && changed !== "puzzle" && !this.view?.revealed) this.revealedFor = game?.puzzle;
    this.onChange(changed);
  }

  /** Another puzzle keeps the marks that it has places for, and is explained from the beginning. */
  private takeUp({ puzzle, home }: Game) {
    const { mark, step } = this.typing?.given ?? this.given;
    const isBack = puzzle === this.typing?.history.present.puzzle;
    const fits = attempt(() => readMarks(puzzle, mark)).value;
    [this.badSetup, this.help] = [undefined, NO_HELP];
    this.set({
      setup: puzzle.canonical,
      moves: home.text,
      mark: fits ? mark : "",
      step: isBack ? step : undefined,
    });
  }
}
