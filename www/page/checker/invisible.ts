// Characters that come along with code copied from a blog. They look like spaces or like nothing, and no compiler takes them.

import { highlightSpecialChars } from "@codemirror/view";
import { LANGUAGES } from "../../check/languages/index.js";
import { outline } from "../../check/outline.js";
import type { Draft } from "./draft.js";

const KINDS = {
  noBreak: { pattern: /[\u00a0\u2007\u202f]/, plain: " " },
  wide: { pattern: /[\u1680\u2000-\u2006\u2008-\u200a\u205f\u3000\u3164]/, plain: " " },
  zeroWidth: { pattern: /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/, plain: "" },
  lineBreak: { pattern: /[\u0085\u2028\u2029]/, plain: "\n" },
};

export type InvisibleKind = keyof typeof KINDS;

const ANY = new RegExp(
  Object.values(KINDS)
    .map(({ pattern }) => pattern.source)
    .join("|"),
  "g",
);
const kindOf = (character: string) =>
  (Object.keys(KINDS) as InvisibleKind[]).find((kind) => KINDS[kind].pattern.test(character)) ?? "zeroWidth";

/** Draws each as a dot. */
export const showInvisible = highlightSpecialChars({ addSpecialChars: ANY });

/** Those outside comments and strings, where they do no harm and may be meant. */
export function findInvisible({ code, language }: Draft) {
  const bare = language === "other" ? code : outline(code, LANGUAGES[language].comments);
  return [...bare.matchAll(ANY)].map(({ 0: character, index }) => ({
    from: index,
    to: index + 1,
    insert: KINDS[kindOf(character)].plain,
    kind: kindOf(character),
    code: `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`,
  }));
}
