// Which screen a link opens. The link alone decides, so reload, Back and a shared link cannot disagree.

import { readLink, writeLink } from "../frame/link.js";
import { entriesOf, FIRST_STEP, type Options, type State, stateOf } from "../frame/state.js";
import { KINDS } from "../kinds.js";
import type { Kind } from "../wasm/types.js";

/** The name of the level that is the day's puzzle. */
export const TODAY = "today";

export const MODES = ["play", "solve", "learn", "check"] as const;
export type Mode = (typeof MODES)[number];

/** The reader's choices, which carry over from puzzle to puzzle. */
export type Preferences = Pick<Options, "lang" | "theme">;

export interface Route {
  state: State;
  isDoor?: boolean;
  /** A level's name. An empty one stands for the first that is not yet won. */
  level?: string;
  check?: boolean;
  /** An output that came with a link to the checker. */
  got?: string;
}

export function readRoute(address: { search: string; hash: string }): Route {
  const { state, check, parameter } = readLink(address);
  const isBare = entriesOf(state).every(([name]) => name === "lang" || name === "theme");
  if (parameter("puzzle") === undefined && isBare && !check) return doorRoute(state);
  const level = parameter("level");
  if (check) return { state, check, got: parameter("got") };
  return level === undefined ? { state, check } : levelRoute(state.setup.puzzle, level, state);
}

/** Returns the URL's query or fragment. */
export function writeRoute({ state, isDoor, level, check, got }: Route): string {
  const bare = { ...stateOf({ puzzle: state.setup.puzzle }), ...preferencesOf(state) };
  if (isDoor)
    return writeLink(bare)
      .replace(/puzzle=\w+&?/, "")
      .replace(/^\?$/, "");
  if (level !== undefined) return writeLink(bare, ["level", level]);
  if (check && got !== undefined) return writeLink(state, ["check", true], ["got", got]);
  return check ? writeLink(state, ["check", true]) : writeLink(state);
}

/** This page's address, without its query or fragment. */
export const here = () => location.href.replace(/[?#].*/, "");

export const preferencesOf = ({ lang, theme }: Preferences): Preferences => ({ lang, theme });

export const sampleRoute = (puzzle: Kind, preferences: Preferences): Route => ({
  state: { ...stateOf({ puzzle }), ...preferencesOf(preferences) },
});

export const doorRoute = (preferences: Preferences): Route => ({
  ...sampleRoute(KINDS[0], preferences),
  isDoor: true,
});

export const levelRoute = (puzzle: Kind, level: string, preferences: Preferences): Route => ({
  state: { ...sampleRoute(puzzle, preferences).state, hideAnswer: true },
  level,
});

export function modeOf({ state, check }: Route): Mode {
  if (check) return "check";
  return state.step !== undefined ? "learn" : state.hideAnswer ? "play" : "solve";
}

/** The same puzzle, in another mode. */
export const inMode = ({ state }: Route, mode: Mode): Route => ({
  state: {
    ...state,
    figure: false,
    hideAnswer: mode === "play",
    step: mode === "learn" ? (state.step ?? FIRST_STEP) : undefined,
  },
  check: mode === "check",
});
