// Any text as Java source, in ASCII alone.

const INDENT = " ".repeat(12);
/** A line, or a part of a long one. */
const PIECE = /[^\n]{1,110}\n?|\n/g;
/** Pieces joined by `+` are one constant, of at most 65,535 bytes and 3 bytes a character. */
const PIECES_IN_CONSTANT = 190;
/** Java reads `\u` escapes before it looks for the end of a string or a line, so these cannot have one. */
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\" };

const escaped = (unit: string) => ESCAPES[unit] ?? `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

export const literal = (text: string) => `"${text.replace(/[^ -~]|["\\]/g, escaped)}"`;

/** The arguments of Check.java's `text`. */
export function parts(text: string) {
  const pieces = (text.match(PIECE) ?? []).map(literal);
  if (pieces.length < 2) return literal(text);
  const after = (index: number) => ((index + 1) % PIECES_IN_CONSTANT ? " +" : ",");
  return pieces
    .map((piece, index) => `\n${INDENT}${piece}${index + 1 < pieces.length ? after(index) : ""}`)
    .join("");
}

/** The arguments of Check.java's `pairs`. */
export const pairs = (record: Record<string, string>) =>
  Object.entries(record)
    .map(([name, text]) => {
      const value = parts(text);
      return `\n${INDENT}${literal(name)}, ${value.includes("\n") ? `text(${value})` : value}`;
    })
    .join(",");
