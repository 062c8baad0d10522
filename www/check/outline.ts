// The little that is read from a reader's source before a compiler sees it.

const TEXTS = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/;
export const SLASH_COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//;
export const HASH_COMMENTS = /#.*/;

const blank = (text: string) => text.replace(/[^\n]/g, " ");

function blankOut(code: string, comments: RegExp, keepsTexts: boolean) {
  const pieces = new RegExp(`(${TEXTS.source})|${comments.source}`, "g");
  return code.replace(pieces, (piece, text) => (text && keepsTexts ? piece : blank(piece)));
}

/** In any of the languages; Python's `//` takes the rest of its line with it. */
export const withoutComments = (code: string) =>
  blankOut(code, new RegExp(`${SLASH_COMMENTS.source}|${HASH_COMMENTS.source}`), true);

/** The code with its comments and strings blanked, so that every other character keeps its place. */
export const outline = (code: string, comments = SLASH_COMMENTS) => blankOut(code, comments, false);
