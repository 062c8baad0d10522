// What g++ reads otherwise than clang does, and the marks that tell the line of a failed index or call. C++ only.

import { dividers, isCall, isMember, isWord, type Token, textFrom, wrapBetween } from "./tokens.js";

const NO_ARRAY = /^(auto|operator|delete|return|else|case|do|const|new)$/;

export const containsPhrase = (tokens: Token[], phrase: RegExp) =>
  phrase.test(textFrom(tokens, 0, tokens.length));

export function followGnu(tokens: Token[], included: string[]) {
  const hasOnlyIntAbs =
    !containsPhrase(tokens, /using (namespace std|std :: abs)|\b(?!return)\w+ abs \(/) &&
    !included.some((header) => header === "stdlib.h" || header === "math.h");
  for (const [at, token] of tokens.entries()) {
    const [before = "", after] = [tokens[at - 1]?.text, tokens[at + 1]?.text];
    if (token.text === "main" && after === "(" && /^([;}]|#.+|)$/.test(before)) token.out = "signed main";
    if (token.out === "abs" && after === "(" && hasOnlyIntAbs && !/^(::|\.|->)$/.test(before))
      token.out = "__builtin_abs";
    // Our library has a `__gcd` too, for unsigned numbers only.
    if (token.out === "__gcd") token.out = "__gnu_gcd";
  }
}

/** clang takes no `= {0}` for an array of a variable length. On the lines where it said so, a second
 * variable clears the array. */
export function clearArrays(tokens: Token[], lines: number[]) {
  let line = 1;
  for (const [start, { lead, text }] of tokens.entries()) {
    line += (lead + text).split("\n").length - 1;
    if (!lines.includes(line) || !isWord(text)) continue;
    let at = start + 1;
    while (tokens[at]?.text === "[") at = (dividers(tokens, at).at(-1) ?? tokens.length) + 1;
    const zeros = textFrom(tokens, at, 9).match(/^(= )?(\{ )+((0|false) )?(, )?\}( ,| \})*(?<= \})/)?.[0];
    if (at === start + 1 || !zeros) continue;
    const [array, clear] = [tokens[start]?.out, `__clear${start}`];
    for (const [index, token] of tokens.slice(at, at + zeros.split(" ").length).entries())
      token.out = index
        ? ""
        : `, *${clear} = (decltype(${clear}))__builtin_memset(${array}, 0, sizeof ${array})`;
  }
}

export function markIndexes(tokens: Token[]) {
  for (const [at, { text }] of tokens.entries()) {
    const [before = "", first = ""] = [tokens[at - 1]?.text, tokens[at + 1]?.text];
    const followsArray = before === "]" || before === ")" || (isWord(before) && !NO_ARRAY.test(before));
    if (text !== "[" || !followsArray || /^[[\]{&="]/.test(first)) continue;
    const [, close, more] = dividers(tokens, at);
    if (close && !more) wrapBetween(tokens, at, close, "__at(__LINE__,", ")");
  }
}

/** The comma operator hands on the first argument unchanged. */
export function markThrowingCalls(tokens: Token[]) {
  for (const [at, { text }] of tokens.entries()) {
    const isMethod = /^(at|substr)$/.test(text) && isMember(tokens, at) && tokens[at + 1]?.text === "(";
    if (!isMethod && !(/^sto(i|u?ll?|f|l?d)$/.test(text) && isCall(tokens, at))) continue;
    const [open = 0, end = 0] = dividers(tokens, at + 1);
    // A comma after `<` may be inside a template's arguments.
    if (/^[^{<][^<]*$/.test(textFrom(tokens, open + 1, end - open - 1)))
      wrapBetween(tokens, open, end, "(__Call(__LINE__),", ")");
  }
}
