// C and C++ as tokens, which can be changed and joined again with every line where it was.

export interface Token {
  /** As the reader wrote it. */
  readonly text: string;
  /** The spaces and comments before it. */
  readonly lead: string;
  /** What the compiler gets. */
  out: string;
}

const GAP = /(?:\s|\\\r?\n|\/\/(?:\\\r?\n|.)*|\/\*[\s\S]*?\*\/)*/;
const KINDS = [
  /#[ \t]*include[ \t]*(?:<[^>\n]*>|"[^"\n]*")/,
  /R"(?<fence>\w*)\([\s\S]*?\)\k<fence>"/,
  /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
  /\.?\d(?:[eEpP][+-]|'\w|[\w.])*/,
  /[\p{L}_$][\p{L}\p{N}_$]*/u,
  /->|::|\S|$/,
];
const TOKEN = new RegExp(`(${GAP.source})(${KINDS.map(({ source }) => source).join("|")})`, "guy");

export const tokensOf = (code: string): Token[] =>
  [...code.matchAll(TOKEN)].map(([, lead = "", text = ""]) => ({ lead, text, out: text }));

export const joined = (tokens: Token[]) => tokens.map(({ lead, out }) => lead + out).join("");

export const isWord = (text = "") => /^[\p{L}_][\p{L}\p{N}_]*$/u.test(text);

export const isMember = (tokens: Token[], at: number) => /^(\.|->)$/.test(tokens[at - 1]?.text ?? "");

export const textFrom = (tokens: Token[], at: number, count: number) =>
  tokens
    .slice(at, at + count)
    .map(({ text }) => text)
    .join(" ");

/** Whether a name is that of a plain function being called. In a declaration it follows a type. */
export const isCall = (tokens: Token[], at: number) =>
  tokens[at + 1]?.text === "(" && /^(return|else|do|[^\w*.]|::)$/.test(tokens[at - 1]?.text ?? "");

/** The places of the bracket at `open`, of the commas directly inside, and of its partner if it has one. */
export function dividers(tokens: Token[], open: number) {
  const places = [open];
  for (let at = open + 1, depth = 1; at < tokens.length; at++) {
    const text = tokens[at]?.text ?? "";
    if (/^[([{]$/.test(text)) depth++;
    else if (/^[)\]}]$/.test(text) && --depth === 0) return [...places, at];
    else if (text === "," && depth === 1) places.push(at);
  }
  return [];
}

/** Puts text just inside two dividers. */
export function wrapBetween(tokens: Token[], from: number, to: number, before: string, after: string) {
  const [first, last] = [tokens[from], tokens[to]];
  if (!first || !last) return;
  first.out += before;
  last.out = after + last.out;
}
