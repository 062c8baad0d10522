// The address and the browser's history. Each puzzle has one entry in each mode, which play keeps up to date.

import { readLink, writeQuery } from "../frame/link.js";
import { isSameSetup, type State } from "../frame/state.js";
import type { Kind } from "../wasm/types.js";
import type { SavedRound } from "./play/round.js";
import { here, type Mode, modeOf, preferencesOf, type Route, readRoute, writeRoute } from "./route.js";
import { recall, remember } from "./storage.js";

const RETRY_MS = 1000;
/** The browser takes most of a frame to store a link this long, so that waits until after the paint. */
const LONG_LINK = 20_000;
const PAINT_MS = 50;

/** A route, and what its entry in the history holds besides the link. */
export interface Visit extends Route {
  /** The moves that came with the link, where the rest are the reader's own. */
  home?: string;
  round?: SavedRound;
}

const screenOf = (route: Route) => (route.isDoor ? "door" : modeOf(route));
const isSameEntry = (a: Route, b: Route) =>
  screenOf(a) === screenOf(b) && isSameSetup(a.state.setup, b.state.setup);

const extrasOf = ({ home, round }: Visit) => ({ home, round });

export class Address {
  /** The current history entry, or `undefined` until it has first been written. */
  private current: Visit | undefined;
  private lastByMode = new Map<string, Visit>();
  /** The keystrokes that made the current entry, and the entry before it. */
  private historyGroup: { token: object; before: Visit } | undefined;
  /** Whether those keystrokes cancelled out, leaving this entry a duplicate of the previous one. */
  private isDuplicate = false;
  private link = "";
  private written = "";
  /** Flushes the deferred write of a long link. */
  private flush: (() => void) | undefined;
  private needsPush = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private visits = new Map<Kind, Visit | undefined>();

  constructor(onPopState: () => void) {
    addEventListener("popstate", () => {
      const skips = this.isDuplicate && history.state !== null && location.href === this.written;
      clearTimeout(this.retry);
      this.current = this.historyGroup = this.flush = undefined;
      this.isDuplicate = this.needsPush = false;
      this.link = this.written = "";
      onPopState();
      if (skips) history.back();
    });
  }

  read(): Visit {
    return { ...history.state, ...readRoute(location) };
  }

  /** Where a mode was left, if that was on this puzzle. */
  lastIn(mode: Mode, state: State): Visit | undefined {
    const last = this.lastByMode.get(mode);
    if (!last || !isSameSetup(last.state.setup, state.setup)) return undefined;
    return { ...last, state: { ...last.state, ...preferencesOf(state) } };
  }

  /** Where a tab was left, outside Play. */
  lastVisit(puzzle: Kind): Visit | undefined {
    if (!this.visits.has(puzzle)) {
      const [search, home] = recall(`tab:${puzzle}`, "sessionStorage")?.split("\n") ?? [];
      this.visits.set(puzzle, search ? { state: readLink({ search, hash: "" }).state, home } : undefined);
    }
    return this.visits.get(puzzle);
  }

  /** Changes with the same `token` are one run of typing, and share an entry. */
  write(visit: Visit, token?: object) {
    const { state, home } = visit;
    const [link, extras, before] = [writeRoute(visit), extrasOf(visit), this.current];
    if (before && link === this.link && JSON.stringify(extras) === JSON.stringify(extrasOf(before))) return;
    this.flush?.();
    const isOther = before && !isSameEntry(before, visit);
    if (token && token === this.historyGroup?.token) {
      this.isDuplicate = isSameEntry(this.historyGroup.before, visit);
    } else {
      this.needsPush ||= Boolean(isOther) && !this.isDuplicate;
      this.historyGroup = token && isOther ? { token, before } : undefined;
      this.isDuplicate &&= !isOther;
    }
    [this.current, this.link] = [visit, link];
    this.lastByMode.set(screenOf(visit), visit);
    const isTab = !["play", "door"].includes(screenOf(visit));
    if (isTab) this.visits.set(state.setup.puzzle, visit);
    const store = () => {
      this.flush = undefined;
      this.written = new URL(link, here()).href;
      if (isTab) remember(`tab:${state.setup.puzzle}`, `${writeQuery(state)}\n${home}`, "sessionStorage");
      this.commit(extras);
    };
    if (link.length < LONG_LINK) return store();
    clearTimeout(this.retry);
    [this.flush, this.retry] = [store, setTimeout(store, PAINT_MS)];
  }

  /** Browsers limit how often the address may change, some silently, so this retries until it succeeds. */
  private commit(extras: object) {
    clearTimeout(this.retry);
    try {
      history[this.needsPush ? "pushState" : "replaceState"](extras, "", this.written);
    } catch {
      // A sandbox always refuses this, which costs one call a second.
    }
    if (location.href === this.written) this.needsPush = false;
    else this.retry = setTimeout(() => this.commit(extras), RETRY_MS);
  }
}
