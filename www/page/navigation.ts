// All navigation uses real links. Once the playground has loaded, it follows them without a reload.

import { html, nothing } from "lit";
import type { Kind } from "../wasm/types.js";
import { here, type Mode, type Preferences, type Route, writeRoute } from "./route.js";

export interface Navigation {
  /** Where a puzzle's tab leads, and a mode's. */
  routeToPuzzle(puzzle: Kind): Route;
  routeToMode(mode: Mode): Route;
  go(route: Route): void;
  choosePreferences(preferences: Preferences): void;
}

interface LinkOptions {
  id?: string;
  class?: string;
  isCurrent?: boolean;
  /** For a level: how it was won. */
  won?: string;
}

export function routeLink(
  { go }: Pick<Navigation, "go">,
  route: Route,
  content: unknown,
  options: LinkOptions = {},
) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(route);
  };
  // Without the moves, the address of a large board is not rebuilt on each click.
  const address = writeRoute({ ...route, state: { ...route.state, moves: "" } }) || here();
  return html`<a href=${address} id=${options.id ?? nothing} class=${options.class ?? nothing} data-won=${options.won ?? nothing}
    aria-current=${options.isCurrent ? "page" : nothing} @click=${follow}>${content}</a>`;
}
