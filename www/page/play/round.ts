// One attempt at a level or a challenge. It records the hints and the win, which the core decides.

import type { View } from "../../frame/backend.js";
import { statusOf } from "../../frame/render.js";
import type { Session } from "../../frame/session.js";
import { type Level, PLAY } from "../../puzzles/play.js";
import { withCore } from "../../wasm/instance.js";
import type { Win as CoreWin } from "../../wasm/types.js";
import { WORDS } from "../../words/index.js";
import { type Help, helpWith, NO_HELP, recordHelp } from "./help.js";
import { recordWin } from "./progress.js";
import { PLAY_WORDS } from "./words.js";

export type Win = CoreWin & Help;

export class Round {
  private wasWon: boolean;

  /** Restore the session's moves first, so that reopening a won game does not record the win again. */
  constructor(
    readonly session: Session,
    readonly level: Level | undefined,
    /** Whether the reader has rightly said that there is no solution. */
    public saidImpossible = false,
  ) {
    this.wasWon = saidImpossible || Boolean(this.win);
    if (!this.wasWon && !session.state.moves) this.forgetHelpOfEarlierWin();
  }

  get setup() {
    return this.session.state.setup;
  }

  get play() {
    return PLAY[this.setup.puzzle];
  }

  get win(): Win | undefined {
    const { view, history } = this.session;
    const game = history?.present;
    // Asking the core replays the game, which a move on a large puzzle has no time for.
    if (!view || !game || !(view.finished || this.saidImpossible)) return undefined;
    const [help, { saidImpossible }] = [helpWith(this.setup), this];
    const attempt = { ...help, saidImpossible, moves: game.moves.text, givenMoves: game.home.text };
    const win = withCore((core) => core.win(game.puzzle.canonical, attempt, this.play.plan?.(view)));
    return win && { ...help, ...win };
  }

  statusOf(view: View) {
    const { backend } = this.session;
    if (this.saidImpossible) return backend.words[view.language].impossible;
    return statusOf(view, backend.panel(view, this.session), backend);
  }

  /** Call this after each change. Returns whether that change won the round. */
  recordAnyWin() {
    const { win, level, wasWon } = this;
    this.wasWon = Boolean(win);
    if (!win || wasWon) return false;
    recordHelp(this.setup, { isWon: true });
    if (level) recordWin(this.setup.puzzle, level, win.isPerfect ? "par" : "won");
    return true;
  }

  /** The first hint is a tip in words, and each later one shows a move. */
  hint() {
    const { hints } = helpWith(this.setup);
    if (this.session.view?.hinting) return;
    recordHelp(this.setup, { hints: hints + 1 });
    if (hints > 0) this.session.hint();
    else this.session.updateUi({});
  }

  restart() {
    this.forgetHelpOfEarlierWin();
    this.saidImpossible = false;
    this.session.reset();
  }

  sayImpossible() {
    const { view, backend } = this.session;
    if (!view) return;
    const { kind } = backend.advise?.(view.drawn, view.known) ?? view.advice;
    this.saidImpossible = kind === "impossible";
    this.session.showRemark((language) =>
      kind === "unknown" ? WORDS[language].hints.unknown : PLAY_WORDS[language].thereIsAWay,
    );
  }

  private forgetHelpOfEarlierWin() {
    if (helpWith(this.setup).isWon) recordHelp(this.setup, NO_HELP);
  }
}
