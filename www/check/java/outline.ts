// The classes of a Java source.

import { outline } from "../outline.js";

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
