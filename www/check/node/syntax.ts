// Syntax errors, with the reader's own line: a browser's `eval` gives none, and blames our wrapping.

import { getLineInfo, type Options, parse, type Token } from "acorn";
import { Refusal } from "../refusal.js";

/** What Node 20 understands. */
const EDITION = 2024;
const [OPENERS, CLOSERS] = [
  ["(", "[", "{", "${"],
  [")", "]", "}"],
];

/** Node runs a script as a function of these. */
export const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];

type ParseError = SyntaxError & { pos: number };

export const isModule = (file: string) => file.endsWith(".mjs");

function parses(code: string, options: Options) {
  try {
    return Boolean(parse(code, options));
  } catch {
    return false;
  }
}

function syntaxError(code: string, file: string, { at, cause }: { at: number; cause: string }) {
  const { line } = getLineInfo(code, at);
  const text = code.split(/\r\n?|\n/)[line - 1]?.trim() ?? "";
  return new Refusal("compile", `${file}:${line}: SyntaxError: ${cause}\n${text}`);
}

function parseOrRefuse(code: string, file: string) {
  const sourceType = isModule(file) ? "module" : "commonjs";
  const open: Token[] = [];
  const onToken = (token: Token) => {
    if (OPENERS.includes(token.type.label)) open.push(token);
    if (CLOSERS.includes(token.type.label)) open.pop();
  };
  try {
    return parse(code, { ecmaVersion: EDITION, sourceType, onToken });
  } catch (error) {
    const { pos: at } = error as ParseError;
    if (parses(code, { ecmaVersion: "latest", sourceType }))
      throw new Refusal(
        "unsupported",
        `${file}:${getLineInfo(code, at).line}: Node 20 does not have this syntax.`,
      );
    if (/\bawait\s*$/.test(code.slice(0, at)) || /^await\b/.test(code.slice(at)))
      throw syntaxError(code, file, { at, cause: "await is only valid in async functions and in modules" });
    throw syntaxError(code, file, explainError(code, error as ParseError, open.at(-1)));
  }
}

export function parseProgram(code: string, file: string) {
  const tree = parseOrRefuse(code, file);
  const declared = tree.body.flatMap((node) =>
    node.type === "VariableDeclaration" && node.kind !== "var" ? node.declarations : [],
  );
  for (const { id } of isModule(file) ? [] : declared)
    if (id.type === "Identifier" && PARAMETERS.includes(id.name))
      throw syntaxError(code, file, {
        at: id.start,
        cause: `Identifier '${id.name}' has already been declared`,
      });
  return tree;
}

/** `opener` is the innermost bracket that was still open. */
function explainError(code: string, { message, pos }: ParseError, opener?: Token) {
  const said = message.replace(/ \(\d+:\d+\)$/, "");
  if (said !== "Unexpected token") return { at: pos, cause: said };
  const found = code.slice(pos).match(/^(?:[\w$]+|\S)/u)?.[0];
  const unexpected = found ? `Unexpected token '${found}'` : "Unexpected end of input";
  const closer = opener && (CLOSERS[OPENERS.indexOf(opener.type.label)] ?? "}");
  const endsTooSoon =
    !found || (found === ";" ? closer !== "}" : CLOSERS.includes(found) && found !== closer);
  if (!opener || !endsTooSoon) return { at: found ? pos : code.trimEnd().length, cause: unexpected };
  const { line } = getLineInfo(code, opener.start);
  return {
    at: found ? pos : opener.start,
    cause: `${unexpected}: a '${closer}' is missing, for the '${opener.type.label}' on line ${line} is still open`,
  };
}
