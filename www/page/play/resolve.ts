// Resolves a route in Play to a level or a challenge.

import { levelOf, PLAY, setupOfLevel } from "../../puzzles/play.js";
import type { Route } from "../route.js";
import { firstUnwonLevel } from "./progress.js";

/** Fills in the level's name and puzzle. An empty or unknown name gives the first level not yet won. */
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
