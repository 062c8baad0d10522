// The address and the browser's history. Each puzzle has one entry, which play keeps up to date.

import { type Link, readLink, writeQuery } from "../frame/link.js";
import { isSameSetup, type State } from "../frame/state.js";
import type { Kind, Setup } from "../wasm/types.js";
import { here, writePageLink } from "./here.js";
import { recall, remember } from "./storage.js";

const RETRY_MS = 1000;
/** The browser takes most of a frame to store a link this long, so that waits until after the paint. */
const LONG_LINK = 20_000;
const PAINT_MS = 50;

export interface Visit {
  state: State;
  /** The moves that came with the link, where the rest are the reader's own. */
  home?: string;
  check?: boolean;
}

export class Address {
  /** The puzzle of the present entry; absent while that is a link that we have not yet written. */
  private setup: Setup | undefined;
  /** The keystrokes that made the present entry, and the puzzle of the entry before it. */
  private burst: { token: object; before: Setup } | undefined;
  /** Whether those keystrokes came to nothing, which left this entry a copy of the one before. */
  private isCopy = false;
  private link = "";
  private written = "";
  /** Stores a long link that is still waiting. */
  private store: (() => void) | undefined;
  private isPushDue = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private visits = new Map<Kind, Visit | undefined>();

  constructor(onReturn: () => void) {
    addEventListener("popstate", () => {
      const skips = this.isCopy && history.state !== null && location.href === this.written;
      clearTimeout(this.retry);
      this.setup = this.burst = this.store = undefined;
      this.isCopy = this.isPushDue = false;
      this.link = this.written = "";
      onReturn();
      if (skips) history.back();
    });
  }

  read(): Link & Visit {
    return { ...readLink(location), home: history.state?.home };
  }

  /** Where a tab was left. */
  lastVisit(puzzle: Kind): Visit | undefined {
    if (!this.visits.has(puzzle)) {
      const [search, home] = recall(`tab:${puzzle}`, "sessionStorage")?.split("\n") ?? [];
      this.visits.set(puzzle, search ? { state: readLink({ search, hash: "" }).state, home } : undefined);
    }
    return this.visits.get(puzzle);
  }

  /** Changes with the same `token` are one burst of typing, and share an entry. */
  write(visit: Visit, token?: object) {
    const { state, home, check } = visit;
    const link = writePageLink(state, check);
    if (link === this.link && home === this.visits.get(state.setup.puzzle)?.home) return;
    this.store?.();
    const before = this.setup;
    const isOther = before && !isSameSetup(before, state.setup);
    if (token && token === this.burst?.token) {
      this.isCopy = isSameSetup(this.burst.before, state.setup);
    } else {
      this.isPushDue ||= Boolean(isOther) && !this.isCopy;
      this.burst = token && isOther ? { token, before } : undefined;
      this.isCopy &&= !isOther;
    }
    [this.setup, this.link] = [state.setup, link];
    this.visits.set(state.setup.puzzle, visit);
    const store = () => {
      this.store = undefined;
      this.written = new URL(link, here()).href;
      remember(`tab:${state.setup.puzzle}`, `${writeQuery(state)}\n${home}`, "sessionStorage");
      this.commit(home);
    };
    if (link.length < LONG_LINK) return store();
    clearTimeout(this.retry);
    [this.store, this.retry] = [store, setTimeout(store, PAINT_MS)];
  }

  /** Browsers limit how often the address may change, some in silence, so this tries until it has. */
  private commit(home: string | undefined) {
    clearTimeout(this.retry);
    try {
      history[this.isPushDue ? "pushState" : "replaceState"]({ home }, "", this.written);
    } catch {
      // A sandbox refuses this for good, which costs one call a second.
    }
    if (location.href === this.written) this.isPushDue = false;
    else this.retry = setTimeout(() => this.commit(home), RETRY_MS);
  }
}
