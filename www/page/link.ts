// Links, version 1. They sit in people's posts for years: whatever is read here must stay readable.

import type { Kind, Setup } from "../wasm/types.js";

export const KINDS = ["elevator", "remote", "digits", "clocks"] as const satisfies Kind[];
export const THEMES = ["auto", "light", "dark"] as const;
/** Servers refuse long queries, but never see the fragment. */
const LONGEST_QUERY = 1800;

export interface Options {
  lang?: string;
  theme?: (typeof THEMES)[number];
  hideAnswer: boolean;
  explain: boolean;
}

export interface Link extends Options {
  setup: Setup;
  embed: boolean;
  /** The link's `puzzle`, if it names none of ours. */
  unknownPuzzle?: string;
}

export function readLink({ search, hash }: { search: string; hash: string }): Link {
  const query = new URLSearchParams(search);
  // WordPress appends `#?secret=…` to the address of an iframe.
  const fragment = new URLSearchParams(hash.slice(1).replace(/#?\?secret=.*$/, ""));
  const isOtherPuzzle =
    query.has("puzzle") && fragment.has("puzzle") && query.get("puzzle") !== fragment.get("puzzle");
  const get = (name: string) => query.get(name) ?? (isOtherPuzzle ? null : fragment.get(name)) ?? undefined;
  const flag = (name: string) => (get(name) ?? "0") !== "0";
  const puzzle = KINDS.find((kind) => kind === get("puzzle"));
  return {
    setup: {
      puzzle: puzzle ?? KINDS[0],
      input: get("input"),
      start: get("start"),
      tiles: get("tiles"),
      positions: get("positions"),
    },
    lang: get("lang"),
    theme: THEMES.find((theme) => theme === get("theme")),
    hideAnswer: flag("hide-answer"),
    explain: flag("explain"),
    embed: flag("embed"),
    unknownPuzzle: puzzle ? undefined : get("puzzle"),
  };
}

/** An element's attributes, which are also a link's parameters. A flag that is on is `true`. */
export function attributesOf(
  { input, start, tiles, positions }: Setup,
  options: Partial<Options>,
): [string, string | true][] {
  const { lang, theme, hideAnswer, explain } = options;
  const all = {
    input,
    start,
    tiles,
    positions,
    lang,
    theme: theme === "auto" ? undefined : theme,
    "hide-answer": hideAnswer,
    explain,
  };
  return Object.entries(all).flatMap(([name, value]) =>
    value === undefined || value === false ? [] : [[name, value]],
  );
}

/** What follows the page's address: `?puzzle=…`, or `#puzzle=…` if that would be too long. */
export function writeLink(setup: Setup, options: Partial<Options> & { embed?: boolean } = {}): string {
  const parameters = [
    ["puzzle", setup.puzzle],
    ...attributesOf(setup, options),
    ...(options.embed ? [["embed", true] as const] : []),
  ];
  const encode = (value: string | true) =>
    value === true ? "1" : encodeURIComponent(value).replaceAll("%2F", "/");
  const text = parameters.map(([name, value]) => `${name}=${encode(value)}`).join("&");
  return (text.length > LONGEST_QUERY ? "#" : "?") + text;
}
