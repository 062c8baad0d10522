// One attempt at a level or a challenge. It holds its own help, and its win is fixed when it happens.

import type { View } from "../../frame/backend.js";
import { statusOf } from "../../frame/render.js";
import type { Session } from "../../frame/session.js";
import { type Level, PLAY } from "../../puzzles/play.js";
import { withCore } from "../../wasm/instance.js";
import type { Difficulty, Help, Win } from "../../wasm/types.js";
import { WORDS } from "../../words/index.js";
import { addHelp } from "./help.js";
import { recordEndlessWin, recordWin } from "./progress.js";
import { PLAY_WORDS } from "./words.js";

/** What the browser's history keeps of a round. A level's link holds no moves, so that it shares no solution. */
export interface SavedRound {
  /** A level's input can change, and today's does at midnight. The rest is then not restored. */
  input?: string;
  moves?: string;
  help?: Help;
  win?: Win;
  /** Set if the puzzle was dealt as an endless one. */
  difficulty?: Difficulty;
}

export class Round {
  help: Help;
  win: Win | undefined;
  readonly difficulty: Difficulty | undefined;

  constructor(
    readonly session: Session,
    readonly level: Level | undefined,
    saved: SavedRound = {},
  ) {
    const { moves, help = {}, win, difficulty } = saved.input === this.setup.input ? saved : {};
    if (moves !== undefined) session.restoreMoves(moves);
    [this.help, this.win, this.difficulty] = [addHelp(this.setup, help), win, difficulty];
    session.updateUi({ isLocked: Boolean(win) });
  }

  get setup() {
    return this.session.state.setup;
  }

  get play() {
    return PLAY[this.setup.puzzle];
  }

  get saved(): SavedRound {
    const { help, win, difficulty } = this;
    return { input: this.setup.input, moves: this.session.state.moves, help, win, difficulty };
  }

  statusOf(view: View) {
    const { backend } = this.session;
    return statusOf(view, backend.panel(view, this.session), backend);
  }

  /** Call this after each change. Returns whether that change won the round. */
  recordAnyWin(saidImpossible = false) {
    const { session, setup, level, difficulty } = this;
    const [{ view }, game] = [session, session.history?.present];
    // Asking the core replays the game, which a move on a large puzzle has no time for.
    if (this.win || !view || !game || !(view.finished || saidImpossible)) return false;
    // Another tab may have given help meanwhile.
    const help = addHelp(setup, this.help);
    const attempt = { help, saidImpossible, moves: game.moves.text, givenMoves: game.home.text };
    this.win = withCore((core) => core.win(game.puzzle.canonical, attempt, this.play.plan?.(view)));
    if (!this.win) return false;
    if (level) recordWin(setup.puzzle, level.date ?? level.name, this.win.isPerfect ? "par" : "won");
    if (difficulty && !help.isWon) recordEndlessWin(setup.puzzle, difficulty);
    this.help = addHelp(setup, { isWon: true });
    session.updateUi({ isLocked: true });
    return true;
  }

  /** The first hint is a tip in words, and each later one shows a move. */
  hint() {
    const { hints } = addHelp(this.setup, this.help);
    if (this.session.view?.hinting) return;
    this.help = addHelp(this.setup, { hints: hints + 1 });
    if (hints > 0) this.session.hint();
    else this.session.updateUi({});
  }

  sayImpossible() {
    const { view, backend } = this.session;
    if (!view || this.recordAnyWin(true)) return;
    const isKnown = (backend.advise?.(view.drawn, view.known) ?? view.advice).kind !== "unknown";
    if (isKnown) this.help = addHelp(this.setup, { ...this.help, guessedWrong: true });
    this.session.showRemark((language) =>
      isKnown ? PLAY_WORDS[language].thereIsAWay : WORDS[language].hints.unknown,
    );
  }
}
