// A puzzle and the moves made on it.

import { withCore } from "../wasm/instance.js";
import type { Moves, Opened, Setup } from "../wasm/types.js";
import { cached } from "./memo.js";

/** Immutable, so it can be compared and cached by identity. */
export interface Game {
  puzzle: Opened;
  moves: Moves;
  /** The moves that Reset returns to. */
  home: Moves;
}

const NO_MOVES: Moves = { list: [], text: "" };

export const openPuzzle = (setup: Setup) => withCore((core) => core.open(setup));
export const readMoves = ({ canonical }: Opened, text: string) =>
  text ? withCore((core) => core.readMoves(canonical, text)) : NO_MOVES;
export const newGame = (puzzle: Opened, moves = NO_MOVES): Game => ({ puzzle, moves, home: moves });
export const withMoves = (game: Game, moves: string[]): Game => ({
  ...game,
  moves: readMoves(game.puzzle, moves.join(" ")),
});

/** The answer of a puzzle that needs no search. */
export const plainAnswer = cached(({ canonical }: Opened) => withCore((core) => core.answer(canonical)));
