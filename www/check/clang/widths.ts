// At a judge `long` and `size_t` have 64 bits, and in WebAssembly 32. These changes give them 64.

import { dividers, isMember, type Token, wrapBetween } from "./tokens.js";

const WIDER = new Map(
  Object.entries({
    LONG_MAX: "LLONG_MAX",
    LONG_MIN: "LLONG_MIN",
    ULONG_MAX: "ULLONG_MAX",
    SIZE_MAX: "UINT64_MAX",
    __LONG_MAX__: "__LONG_LONG_MAX__",
    labs: "llabs",
    ldiv: "lldiv",
    ldiv_t: "lldiv_t",
    lround: "llround",
    lroundl: "llroundl",
    lrint: "llrint",
    atol: "atoll",
    strtol: "strtoll",
    strtoul: "strtoull",
    stol: "stoll",
    stoul: "stoull",
    strlen: "__wide_strlen",
    to_ulong: "to_ullong",
    __builtin_labs: "__builtin_llabs",
    ssize_t: "__long",
    ptrdiff_t: "__long",
    intptr_t: "__long",
    int_fast16_t: "__long",
    int_fast32_t: "__long",
    size_t: "__ulong",
    uintptr_t: "__ulong",
    uint_fast16_t: "__ulong",
    uint_fast32_t: "__ulong",
  }),
);
const LONG_BUILTIN = /^__builtin_(popcount|clz|ctz|ffs|parity|clrsb)l$/;
const LONG_NUMBER = /^((?:0x[\da-f']+|0b[01']+|[\d']+)u?)l(u?)$/i;
const SPECIFIER = /^(long|int|signed|unsigned|double|const|volatile|static|constexpr)$/;
const GIVES_SIZE = /^(size|length|count|r?find|find_(first|last)(_not)?_of)$/;
const CONVERSION = /%([-+ #0]*[\d*]*(?:\.[\d*]*)?)(hh|h|ll|l|z|t|j|L)?([a-zA-Z%])/g;
/** Which argument is the format. */
const PRINTERS = new Map(Object.entries({ printf: 0, fprintf: 1, sprintf: 1, snprintf: 2 }));

function specifiersAround(tokens: Token[], at: number) {
  const found: string[] = [];
  for (const step of [-1, 1])
    for (let near = at + step; SPECIFIER.test(tokens[near]?.text ?? ""); near += step) {
      // A line's end may be that of a `#define`.
      if (/^[^\\]*\n/.test(tokens[step < 0 ? near + 1 : near]?.lead ?? "")) break;
      found.push(tokens[near]?.text ?? "");
    }
  return found;
}

/** Returns whether the reader used `long` in any form. */
export function widenLong(tokens: Token[]) {
  let isUsed = false;
  for (const [at, token] of tokens.entries()) {
    const { text, out } = token;
    if (text === "long") {
      const others = specifiersAround(tokens, at);
      if (others.includes("long") || others.includes("double")) continue;
      const isCast = others.length === 0 && /^[({]$/.test(tokens[at + 1]?.text ?? "");
      token.out = isCast ? "__long" : "long long";
    } else if (LONG_BUILTIN.test(text)) token.out = `${text}l`;
    else if (LONG_NUMBER.test(text)) token.out = text.replace(LONG_NUMBER, "$1LL$2");
    else token.out = WIDER.get(out) ?? out;
    isUsed ||= token.out !== out || /^u?int(64|max|_fast64|_least64)_t$/.test(text);
  }
  return isUsed;
}

/** C++ only. `->*` follows its operand and binds tighter than arithmetic, so the operand's start need not be found. */
export function widenSizes(tokens: Token[]) {
  for (const [at, token] of tokens.entries()) {
    const isQualified = tokens[at - 1]?.text === "::";
    if (token.text === "npos" && (isQualified || isMember(tokens, at))) token.out += "->*__wide";
    // The library's count is narrow, and its largest value means no limit.
    if (/^LL?ONG_MAX$/.test(token.text) && tokens[at - 2]?.text === "ignore") token.out = "__LONG_MAX__";
    if (token.text === "size_type" && isQualified) widenSizeType(tokens, at);
    const isCall = tokens[at + 1]?.text === "(";
    if (!isCall || !GIVES_SIZE.test(token.text) || !isMember(tokens, at)) continue;
    const end = dividers(tokens, at + 1).at(-1) ?? -1;
    const [close, next] = [tokens[end], tokens[end + 1]?.text ?? ""];
    const isDoubled = /^[-+]$/.test(next) && tokens[end + 2]?.text === next && !tokens[end + 2]?.lead;
    if (close && !isDoubled && !/^(\.|->|\[|\()$/.test(next)) close.out += "->*__wide";
  }
}

/** Replaces the whole of a name such as `std::vector<int>::size_type`. */
function widenSizeType(tokens: Token[], end: number) {
  let start = end;
  while (tokens[start - 1]?.text === "::") {
    start -= 2;
    if (tokens[start]?.text !== ">") continue;
    for (let depth = 1; depth > 0 && start > 0; start--)
      depth += Number(tokens[start - 1]?.text === ">") - Number(tokens[start - 1]?.text === "<");
    start--;
  }
  if (tokens[start - 1]?.text === "typename") start--;
  for (const token of tokens.slice(start, end + 1)) token.out = token === tokens[end] ? "__ulong" : "";
}

export function widenFormats(tokens: Token[]) {
  for (const [at, token] of tokens.entries()) {
    if (token.text.startsWith('"'))
      token.out = token.text.replace(CONVERSION, (whole, flags, size, kind) =>
        /^[lzt][diouxXn]$/.test(size + kind) ? `%${flags}ll${kind}` : whole,
      );
    const formatAt = PRINTERS.get(token.text);
    if (formatAt !== undefined && tokens[at + 1]?.text === "(")
      fitArguments(tokens, dividers(tokens, at + 1).slice(formatAt));
  }
}

/** On x86-64 each argument has a register, so `%d` may take a `size_t`. Here that would shift the rest. */
function fitArguments(tokens: Token[], [start = 0, ...ends]: number[]) {
  const format = tokens[start + 1]?.text ?? "";
  if (!format.startsWith('"') || ends[0] !== start + 2) return;
  const wanted = [...format.matchAll(CONVERSION)].flatMap(([, flags = "", size = "", kind = ""]) => {
    const type = !/[diouxXc]/.test(kind) ? "" : /[lztj]/.test(size) ? "__long" : "__int";
    return kind === "%" ? [] : [...(flags.match(/\*/g) ?? []).map(() => "__int"), type];
  });
  if (wanted.length !== ends.length - 1) return;
  // `| 0` keeps a `double` from being made right.
  for (const [index, type] of wanted.entries())
    if (type) wrapBetween(tokens, ends[index] ?? 0, ends[index + 1] ?? 0, `(${type})((`, ")|0)");
}
