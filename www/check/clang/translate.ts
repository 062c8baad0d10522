// From the reader's files to those that make clang behave as a judge's g++. No line moves.

import { Refusal } from "../refusal.js";
import type { Project } from "../source.js";
import assertionHandler from "./assertion-handler.h" with { type: "text" };
import { clearArrays, containsPhrase, followGnu, markIndexes, markThrowingCalls } from "./dialect.js";
import { areStandard, headersFor, hideNames, includesOf, takenNamesFor } from "./headers.js";
import hotFunctions from "./hot-functions.h" with { type: "text" };
import overruns from "./overruns.h" with { type: "text" };
import { checkWrites, GUARD_BYTES } from "./overruns.js";
import prelude from "./prelude.h" with { type: "text" };
import { joined, tokensOf } from "./tokens.js";
import { widenFormats, widenLong, widenSizes } from "./widths.js";

export interface Tree {
  [name: string]: Tree | string | Uint8Array;
}

export interface Translation {
  /** To be run. */
  files: Tree;
  /** With the reader's own types, to be checked for a machine that has a judge's. */
  unwidened: Tree;
  /** Widening makes one type of `long` and `long long`, which hides the error in `max(1L, 1LL)`. */
  mixesLongs: boolean;
  hasOnlyStandardHeaders: boolean;
  usesExceptions: boolean;
}

/** Empties the list of `string`'s members that are left to the library; see hot-functions.h. */
const OWN_STRING = ["V1", "UNSTABLE"]
  .map((abi) => `#define _LIBCPP_STRING_${abi}_EXTERN_TEMPLATE_LIST(...)\n`)
  .join("");

interface Options {
  /** Read the whole of bits/stdc++.h. */
  isThorough?: boolean;
  /** Where the compiler found arrays of a variable length with first values. */
  arrayLines?: number[];
}

export function translate(
  { files, own, language }: Project,
  { isThorough = false, arrayLines = [] }: Options = {},
): Translation {
  const isCpp = language === "cpp";
  const sources = Object.entries(files).map(([name, code]) => ({ name, tokens: tokensOf(code) }));
  const all = sources.flatMap(({ tokens }) => tokens);
  const included = includesOf(all).filter((header) => header !== own);
  const texts = () => Object.fromEntries(sources.map(({ name, tokens }) => [name, joined(tokens)]));

  if (
    [/sync_with_stdio \( (0|false)/, /\bcin > >/, /\b(scanf|getchar) \(/].every((each) =>
      containsPhrase(all, each),
    )
  )
    throw new Refusal(
      "unsupported",
      "After sync_with_stdio(false), cin and scanf may lose each other's input.",
    );
  if (isCpp) {
    hideNames(all, included);
    followGnu(all, included);
    clearArrays(sources.find(({ name }) => name === own)?.tokens ?? [], arrayLines);
  }
  const unwidened = texts();
  const usesLong = widenLong(all);
  widenFormats(all);
  if (isCpp) {
    widenSizes(all);
    markIndexes(all);
    markThrowingCalls(all);
  }
  checkWrites(all);

  const headers = isCpp
    ? ["__config", "__assertion_handler", ...headersFor(all, included, isThorough), "hot-functions.h"]
    : [];
  const taken = isCpp ? takenNamesFor(all, included) : "";
  const ours = (definitions: string) => ({
    "start.h": `${headers.map((header) => `#include <${header}>\n`).join("")}${taken}${definitions}#include <prelude.h>`,
    "prelude.h": prelude,
    "overruns.h": `#define __GUARD_BYTES ${GUARD_BYTES}\n${overruns}`,
    __assertion_handler: assertionHandler,
    "unchecked.txt": "src:/usr/*\nsrc:*judge/*",
    ...(isCpp && {
      bits: { "stdc++.h": "" },
      "hot-functions.h": hotFunctions,
      __string: { "extern_template_lists.h": OWN_STRING },
    }),
  });
  const usesLongLong = containsPhrase(all, /long long|\du?ll|\b(stou?ll|llabs|atoll|llround|u?llong_m..)\b/i);
  return {
    files: { ...texts(), judge: ours(usesLong ? "#define __READER_USES_LONG\n" : "") },
    unwidened: { ...unwidened, judge: ours("") },
    mixesLongs: isCpp && ((usesLong && usesLongLong) || containsPhrase(all, /unsigned long long|\dull/i)),
    hasOnlyStandardHeaders: areStandard(included),
    usesExceptions: containsPhrase(all, /\b(try|throw)\b/),
  };
}
