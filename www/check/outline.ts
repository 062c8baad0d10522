// The little that is read from a reader's source before a compiler sees it.

const TEXTS = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/;
const SLASH_COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//;
const HASH_COMMENTS = /#.*/;

const blank = (text: string) => text.replace(/[^\n]/g, " ");

function blanking(code: string, comments: RegExp, keepsTexts: boolean) {
  const pieces = new RegExp(`(${TEXTS.source})|${comments.source}`, "g");
  return code.replace(pieces, (piece, text) => (text && keepsTexts ? piece : blank(piece)));
}

/** In any of the languages; Python's `//` takes the rest of its line with it. */
export const withoutComments = (code: string) =>
  blanking(code, new RegExp(`${SLASH_COMMENTS.source}|${HASH_COMMENTS.source}`), true);

/** The code with its comments and strings blanked, so that every other character keeps its place. */
export const outline = (code: string, isPython = false) =>
  blanking(code, isPython ? HASH_COMMENTS : SLASH_COMMENTS, false);

export interface JavaOutline {
  /** With its dot, or empty. */
  packagePrefix: string;
  /** The name that its file must have. */
  publicClass?: string;
  /** The class, with `$` if it is nested, that declares what `member` matches. */
  classOf(member: RegExp): string | undefined;
}

export function outlineJava(code: string): JavaOutline {
  const text = outline(code);
  const enclosing = (end: number) => {
    const open: (string | undefined)[] = [];
    for (const [piece, name] of text
      .slice(0, end)
      .matchAll(/(?<!\.)\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)[^{};]*\{|[{}]/gu)) {
      if (piece === "}") open.pop();
      else open.push(name);
    }
    return open;
  };
  const publicTypes = text.matchAll(
    /\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu,
  );
  return {
    packagePrefix:
      text
        .match(/^\s*package\s+([^;]+);/)?.[1]
        ?.replace(/\s/g, "")
        .concat(".") ?? "",
    publicClass: [...publicTypes].find(({ index }) => enclosing(index).length === 0)?.[1],
    classOf(member) {
      const index = text.search(member);
      return index < 0 ? undefined : enclosing(index).filter(Boolean).join("$") || undefined;
    },
  };
}
