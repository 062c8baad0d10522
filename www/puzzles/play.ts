// What Play needs of each puzzle: its levels, and how a game on it is scored. The widget has none of this.

import type { Actions, Types, View } from "../frame/backend.js";
import { isSameSetup } from "../frame/state.js";
import type { Kind, Plan, Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { play as clocks } from "./clocks/play.js";
import { play as digits } from "./digits/play.js";
import { play as elevator } from "./elevator/play.js";
import { play as remote } from "./remote/play.js";

export interface Level {
  /** Links contain this name, so it must never change. */
  name: string;
  /** Only for a day's puzzle, as in `2026-12-31`. */
  date?: string;
  /** In canonical form. */
  setup: Omit<Setup, "puzzle">;
  /** Whether the reader is asked to consider that there is no solution. */
  mayBeImpossible?: boolean;
  /** The nudge is the first hint, and `taught` is shown after the win. */
  words: Record<Language, [title: string, goal: string, nudge: string, taught: string]>;
}

export interface Play<T extends Types = Types> {
  levels: [Level, ...Level[]];
  /** How many taps win the first level. After that many, the front door offers a restart. */
  firstTaps: number;
  /** A well-known game that is a variant of this puzzle. */
  variant?: { name: Record<Language, string>; setup: Setup; isLike(setup: Setup): boolean };
  /** For a puzzle that is not a level; `impossible` is the button that says there is no solution. */
  words: Record<Language, { goal(setup: Setup): string; nudge: string; impossible: string }>;
  /** Whether to offer that button in a challenge. It is offered if this is absent. */
  mayBeImpossible?(setup: Setup): boolean;
  /** Renders the score. `par` is the solver's answer, where the reader may see it. */
  score(view: View<T>, par: string | null): unknown;
  /** Whether the status says something that the drawing does not. */
  hasNews?(view: View<T>): boolean;
  /** The best plan so far, for a puzzle whose par takes a search. */
  plan?(view: View<T>): Plan | undefined;
  /** A button that saves tedious moves. */
  shortcut?(view: View<T>, actions: Actions<T>): unknown;
}

export const PLAY: Record<Kind, Play> = { elevator, remote, digits, clocks };

export const setupOfLevel = (puzzle: Kind, level: Level): Setup => ({ puzzle, ...level.setup });
export const levelOf = (setup: Setup) =>
  PLAY[setup.puzzle].levels.find((level) => isSameSetup(setupOfLevel(setup.puzzle, level), setup));
