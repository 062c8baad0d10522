// One try at a level or a challenge: its hints, and whether and how it is won.

import type { View } from "../../frame/backend.js";
import { statusOf } from "../../frame/render.js";
import type { Session } from "../../frame/session.js";
import { type Level, PLAY } from "../../puzzles/play.js";
import { WORDS } from "../../words/index.js";
import { type Help, helpWith, NO_HELP, recordHelp } from "./help.js";
import { recordWin } from "./progress.js";
import { PLAY_WORDS } from "./words.js";

export interface Win extends Help {
  /** `null` where the fewest is not proven. */
  overPar: string | null;
  /** The moves that came with the link. */
  givenMoves: number;
}

export class Round {
  /** Whether the reader has rightly said that there is no solution. */
  saidImpossible: boolean;
  private wasWon: boolean;

  /** The session has its earlier moves already, so that a win which is only reopened is not recorded again. */
  constructor(
    readonly session: Session,
    readonly level: Level | undefined,
    saidImpossible = false,
  ) {
    this.saidImpossible = saidImpossible;
    this.wasWon = Boolean(this.win);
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
    if (!view || !game) return undefined;
    if (!this.saidImpossible && !(view.finished && game.moves.text !== game.home.text)) return undefined;
    const overPar = this.saidImpossible || !this.play.overPar ? "0" : this.play.overPar(view);
    const givenMoves = game.home.list.filter((move, at) => move === game.moves.list[at]).length;
    return { ...helpWith(this.setup), overPar, givenMoves };
  }

  statusOf(view: View) {
    const { backend } = this.session;
    if (this.saidImpossible) return backend.words[view.language].impossible;
    return statusOf(view, backend.panel(view, this.session), backend);
  }

  /** To be called after each change. Returns whether that change won. */
  recordAnyWin() {
    const { win, level, wasWon } = this;
    this.wasWon = Boolean(win);
    if (!win || wasWon) return false;
    recordHelp(this.setup, { isWon: true });
    if (level)
      recordWin(
        this.setup.puzzle,
        level,
        win.overPar === "0" && !win.hints && !win.sawAnswer ? "par" : "won",
      );
    return true;
  }

  /** The first hint is the nudge, and each later one a move. */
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
