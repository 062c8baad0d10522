// Lets a program see the names that g++'s headers would give it, and no others. Only the headers of the names
// that it uses are read, which also keeps bits/stdc++.h quick.

import GNU from "./gnu-names.json";
import { isMember, type Token } from "./tokens.js";

const EVERYTHING = "bits/stdc++.h";
const KNOWN = GNU.headers.split(" ");
const NAMES = new Map(
  GNU.groups.flatMap(({ home, names, from }) =>
    names.split(" ").map((name) => [name, { home, from: from.split(" ") }] as const),
  ),
);
/** The functions that bits/stdc++.h declares outside `std`. */
const TAKEN = new Set(GNU.taken.split(" "));
const RARER = "any bit charconv cinttypes forward_list numbers ranges span valarray variant".split(" ");
/** Ends a name that g++ would leave free, so that our library's cannot be meant. */
export const HIDDEN = "$";

export const homeOf = (name: string) => NAMES.get(name)?.home;

export const includesOf = (tokens: Token[]) =>
  tokens.flatMap(({ text }) => text.match(/^#\s*include\s*[<"](.*).$/)?.[1] ?? []);

export const areStandard = (included: string[]) =>
  included.every((header) => header === EVERYTHING || KNOWN.includes(header));

/** To be read before the program, whose macros could break them. */
export function headersFor(tokens: Token[], included: string[], isThorough: boolean) {
  const hasAll = included.includes(EVERYTHING);
  const used = tokens.flatMap(({ text }, at) => {
    const { home, from = [] } = (!isMember(tokens, at) && NAMES.get(text)) || {};
    return home && (hasAll || from.some((header) => included.includes(header))) ? home : [];
  });
  const rest = hasAll && isThorough ? [...KNOWN, ...RARER] : [];
  return [...new Set([...included.filter((header) => KNOWN.includes(header)), ...used, ...rest])];
}

/** Whether a global variable of this name, which clashes here, surely does with g++ too. */
export const isTaken = (name: string, code: string) =>
  TAKEN.has(name) && (NAMES.has(name) || code.includes(EVERYTHING));

/** Declares the functions of Linux whose names the program may be using for variables. None can be called. */
export function takenNamesFor(tokens: Token[], included: string[]) {
  if (!included.includes(EVERYTHING)) return "";
  const names = tokens
    .filter((_, at) => tokens[at + 1]?.text !== "(" && !/^(::|\.|->)$/.test(tokens[at - 1]?.text ?? ""))
    .map(({ text }) => text)
    .filter((name) => TAKEN.has(name) && !NAMES.has(name));
  return [...new Set(names)].map((name) => `void (${name})(struct __Taken*, __Taken*);\n`).join("");
}

/** Such a name is either the reader's own, or undeclared as it is with g++. */
export function hideNames(tokens: Token[], included: string[]) {
  if (!included.every((header) => KNOWN.includes(header))) return;
  const isInClass = (at: number) =>
    isMember(tokens, at) || (tokens[at - 1]?.text === "::" && tokens[at - 2]?.text !== "std");
  const members = new Set(tokens.filter((_, at) => isInClass(at)).map(({ text }) => text));
  for (const token of tokens) {
    const isGiven = NAMES.get(token.text)?.from.some((header) => included.includes(header)) ?? true;
    if (!isGiven && !members.has(token.text)) token.out += HIDDEN;
  }
}
