// Links, version 1. They sit in people's posts for years: whatever is read here must stay readable.

import { KINDS } from "../kinds.js";
import type { Setup } from "../wasm/types.js";
import { cached } from "./memo.js";
import { type Entry, entriesOf, readState, type State } from "./state.js";

/** Servers refuse long queries, but never see the fragment. */
const MAX_QUERY_LENGTH = 1800;

export interface Link {
  state: State;
  embed: boolean;
  /** Whether the playground opens its checker. */
  check: boolean;
  /** The link's `puzzle`, if it names none of ours. */
  unknownPuzzle?: string;
  /** Reads any parameter, for those that only the page uses. */
  parameter(name: string): string | undefined;
}

export function readLink({ search, hash }: { search: string; hash: string }): Link {
  // An address copied out of HTML still has its escapes, and the `#` of WordPress's `&#038;` begins no fragment.
  // WordPress also appends `#?secret=…` to an iframe's.
  const address = (search + hash)
    .replace(/&((amp|#0*38|#x0*26)(;|%3B))+/gi, "&")
    .replace(/#+\?secret=.*$/, "");
  const parts = [address.replace(/#.*/s, ""), address.replace(/^[^#]*#?/, "")];
  const get = (name: string, plus = " ") => {
    const [query, fragment] = parts.map((part) => new URLSearchParams(part.replaceAll("+", plus)));
    const isOtherPuzzle =
      query?.has("puzzle") && fragment?.has("puzzle") && query.get("puzzle") !== fragment.get("puzzle");
    return query?.get(name) ?? (isOtherPuzzle ? null : fragment?.get(name)) ?? undefined;
  };
  const named = get("puzzle");
  const known = KINDS.find((kind) => kind === named);
  const puzzle = known ?? KINDS[0];
  const flag = (name: string) => (get(name) ?? "0") !== "0";
  // A bare `+` among the remote's moves is that key, not a space.
  const text = (name: string) => get(name, name === "moves" && puzzle === "remote" ? "%2B" : " ");
  return {
    state: readState(puzzle, { text, flag }),
    embed: flag("embed"),
    check: flag("check"),
    parameter: get,
    unknownPuzzle: known ? undefined : named,
  };
}

/** Leaves `/`, `:` and `@` unescaped: they are safe in a query, and easier to read. */
const encode = (text: string) =>
  encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd")).replace(/%(2F|3A|40)/g, decodeURIComponent);
const writeEntry = ([name, value]: Entry) => `${name}=${value === true ? 1 : encode(value)}`;
/** One action writes its state several times, and a board can be a quarter of a megabyte. */
const writeInput = cached(({ input = "" }: Setup) => writeEntry(["input", input]));

/** `puzzle=…&…` */
export function writeQuery(state: State, ...more: Entry[]): string {
  const entries: Entry[] = [["puzzle", state.setup.puzzle], ...entriesOf(state), ...more];
  return entries
    .map((entry) => (entry[0] === "input" ? writeInput(state.setup) : writeEntry(entry)))
    .join("&");
}

/** Returns `?puzzle=…`, or `#puzzle=…` if that would be too long. */
export function writeLink(state: State, ...more: Entry[]): string {
  const query = writeQuery(state, ...more);
  return (query.length > MAX_QUERY_LENGTH ? "#" : "?") + query;
}
