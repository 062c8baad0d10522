// Links to this very page.

import { writeLink } from "../frame/link.js";
import type { State } from "../frame/state.js";

/** This page's address, without its query or fragment. */
export const here = () => location.href.replace(/[?#].*/, "");

export const writePageLink = (state: State, isChecking?: boolean) =>
  isChecking ? writeLink(state, ["check", true]) : writeLink(state);
