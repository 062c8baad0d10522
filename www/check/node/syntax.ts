// Syntax errors, with the reader's own line: a browser's `eval` gives none, and blames our wrapping.

import { getLineInfo, type Options, parse, type Token } from "acorn";
import { Refusal } from "../refusal.js";

/** What Node 20 understands. */
const EDITION = 2024;
const [OPENERS, CLOSERS] = [
  ["(", "[", "{", "${"],
  [")", "]", "}"],
];

type ParseError = SyntaxError & { pos: number };

export const isModule = (file: string) => file.endsWith(".mjs");

function parses(code: string, options: Options) {
  try {
    return Boolean(parse(code, options));
  } catch {
    return false;
  }
}

export function treeOf(code: string, file: string) {
  const sourceType = isModule(file) ? "module" : "commonjs";
  const open: Token[] = [];
  const onToken = (token: Token) => {
    if (OPENERS.includes(token.type.label)) open.push(token);
    if (CLOSERS.includes(token.type.label)) open.pop();
  };
  try {
    return parse(code, { ecmaVersion: EDITION, sourceType, onToken });
  } catch (error) {
    if (parses(code, { ecmaVersion: "latest", sourceType })) {
      const { line } = getLineInfo(code, (error as ParseError).pos);
      throw new Refusal("unsupported", `${file}:${line}: Node 20 does not have this syntax.`);
    }
    const { at, cause } = explain(code, error as ParseError, open.at(-1));
    const { line } = getLineInfo(code, at);
    const text = code.split(/\r\n?|\n/)[line - 1]?.trim() ?? "";
    throw new Refusal("compile", `${file}:${line}: SyntaxError: ${cause}\n${text}`);
  }
}

/** `opener` is the innermost bracket that was still open. */
function explain(code: string, { message, pos }: ParseError, opener?: Token) {
  const said = message.replace(/ \(\d+:\d+\)$/, "");
  if (said !== "Unexpected token") return { at: pos, cause: said };
  const found = code.slice(pos).match(/^(?:[\w$]+|\S)/u)?.[0];
  const unexpected = found ? `Unexpected token '${found}'` : "Unexpected end of input";
  const closer = opener && (CLOSERS[OPENERS.indexOf(opener.type.label)] ?? "}");
  if (!opener || (found && (found === closer || !CLOSERS.includes(found))))
    return { at: found ? pos : code.trimEnd().length, cause: unexpected };
  const { line } = getLineInfo(code, opener.start);
  return {
    at: found ? pos : opener.start,
    cause: `${unexpected}: a '${closer}' is missing, for the '${opener.type.label}' on line ${line} is still open`,
  };
}
