// Resolves a route in Play to a level or a challenge.

import { type Level, levelOf, PLAY } from "../../puzzles/play.js";
import { withCore } from "../../wasm/instance.js";
import type { Kind } from "../../wasm/types.js";
import { type Route, TODAY } from "../route.js";
import { dateOf, firstUnwonLevel } from "./progress.js";
import { PLAY_WORDS } from "./words.js";

/** It needs the full core. */
function todaysLevel(kind: Kind): Level {
  const date = dateOf();
  const setup = withCore((core) => core.daily(kind, Number(date.replaceAll("-", ""))));
  const words = (language: "en" | "ko"): Level["words"]["en"] => {
    const { goal, nudge } = PLAY[kind].words[language];
    return [PLAY_WORDS[language].today, goal(setup), nudge, ""];
  };
  return { name: TODAY, date, setup, words: { en: words("en"), ko: words("ko") } };
}

/** An empty or unknown name gives the first level not yet won. */
export const findLevel = (kind: Kind, name: string) =>
  name === TODAY
    ? todaysLevel(kind)
    : (PLAY[kind].levels.find((level) => level.name === name) ?? firstUnwonLevel(kind));

/** A puzzle that comes into Play from another mode starts afresh, and as a level if it is one. */
export const intoPlay = ({ state }: Route): Route => ({
  state: { ...state, moves: "", mark: "", note: "", before: false },
  level: levelOf(state.setup)?.name,
});
