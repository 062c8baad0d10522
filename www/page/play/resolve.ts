// From a route into Play to the level or challenge that it means.

import { levelOf, PLAY, setupOfLevel } from "../../puzzles/play.js";
import type { Route } from "../route.js";
import { firstUnwonLevel } from "./progress.js";

/** With its level's own name and puzzle. A name that is empty or unknown gives the first level not yet won. */
export function withLevel(route: Route): Route {
  if (route.level === undefined) return route;
  const { puzzle } = route.state.setup;
  const level = PLAY[puzzle].levels.find(({ name }) => name === route.level) ?? firstUnwonLevel(puzzle);
  return { state: { ...route.state, setup: setupOfLevel(puzzle, level) }, level: level.name };
}

/** A puzzle that comes into Play from another mode starts afresh, and as a level if it is one. */
export const intoPlay = ({ state }: Route): Route => ({
  state: { ...state, moves: "", mark: "", note: "", before: false },
  level: levelOf(state.setup)?.name,
});
