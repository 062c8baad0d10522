// The page until the playground has loaded. What the reader chooses meanwhile goes into the address,
// which the playground starts from. Both draw the same templates, so Lit keeps their nodes and the focus.

import { render } from "lit";
import { renderLoading } from "./chunk.js";
import { door, doorPictures } from "./door.js";
import { footer } from "./further-links.js";
import type { LoadFailure } from "./load-failure.js";
import type { Navigation } from "./navigation.js";
import { languageOf, rememberPreferences } from "./preferences.js";
import { here, inMode, levelRoute, modeOf, type Route, readRoute, sampleRoute, writeRoute } from "./route.js";
import { shell, updateDocument } from "./shell.js";

export function showSkeleton(holder: HTMLElement, failure?: LoadFailure) {
  const route = readRoute(location);
  const { state } = route;
  const mode = modeOf(route);
  const go = (next: Route) => {
    try {
      history.replaceState(
        next.state.setup === state.setup ? history.state : null,
        "",
        here() + writeRoute(next),
      );
    } catch {
      // A sandbox refuses this, and the reader chooses again in a moment.
    }
    showSkeleton(holder, failure);
  };
  const navigation: Navigation = {
    go,
    routeToMode: (other) => (other === mode ? route : inMode(route, other)),
    routeToPuzzle(puzzle) {
      if (puzzle === state.setup.puzzle) return route;
      return mode === "play" ? levelRoute(puzzle, "", state) : inMode(sampleRoute(puzzle, state), mode);
    },
    choosePreferences(preferences) {
      rememberPreferences(preferences);
      go({ ...route, state: { ...state, ...preferences } });
    },
  };
  const showsDoor = route.isDoor && !failure;
  const content = showsDoor
    ? door(state, navigation, (kind) => ({ object: doorPictures.get(kind) }))
    : renderLoading(failure, languageOf(state));
  updateDocument(route);
  render(shell(route, navigation, content, showsDoor ? footer(languageOf(state)) : undefined), holder);
}
