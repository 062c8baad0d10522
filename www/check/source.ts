// From a reader's source to the files of a whole program.

import type { Layout } from "./languages/description.js";
import { LANGUAGES, type SourceLanguage } from "./languages/index.js";
import { outline, withoutComments } from "./outline.js";
import type { BaselineSolution } from "./speed.js";

export interface Source {
  language: SourceLanguage;
  code: string;
  /** The name of the reader's file, if there is one. */
  fileName?: string;
}

export interface Project extends Source, Layout {
  /** Whether the reader wrote a function, which a `main` of ours calls. */
  answersLast: boolean;
}

/** How a puzzle's judge calls the reader's `solution`, where it takes a function and not a program. */
export interface FunctionCall {
  /** A language that has no `main` here, and no general one, needs a whole program. */
  mains: Partial<Record<SourceLanguage, string>>;
  /** The argument in JavaScript, made of the input's `text`. */
  argument: string;
  /** The same argument as a literal, to show the reader. */
  literalOf(text: string): string;
}

/** Whether the reader wrote a `solution` to be called, and not a whole program that reads its input. */
export function isFunction({ language, code }: Source) {
  const { comments, readsInput, hasLocalTest } = LANGUAGES[language];
  const bare = outline(code, comments);
  const reads = readsInput(bare) || withoutComments(code).includes("/dev/stdin");
  return /\bsolution\s*[(=]/.test(bare) && (!reads || Boolean(hasLocalTest?.(bare)));
}

export function projectOf(source: Source, call: FunctionCall | undefined): Project {
  const { generalMain, layOut } = LANGUAGES[source.language];
  const main = isFunction(source)
    ? (call?.mains[source.language] ?? generalMain?.(call?.argument))
    : undefined;
  return { ...source, ...layOut(source.code, main, source.fileName), answersLast: main !== undefined };
}

export const baselineProjectOf = ({ code }: BaselineSolution, language: SourceLanguage) =>
  projectOf({ language, code: code[language === "cpp" ? "c" : language] }, undefined);

/** The reader's own line that a message points at: the innermost call, or the first error. */
export function faultyLineIn(detail: string, { own, code, language }: Project) {
  const places = new RegExp(`(?<![\\w.])${own.replace(".", "\\.")}(?::|", line )(\\d+)(.*)`, "g");
  const all = [...detail.matchAll(places)].filter(([, line]) => Number(line) <= code.split("\n").length);
  const place = LANGUAGES[language].tracesInnermostLast
    ? all.at(-1)
    : (all.find(([, , rest]) => rest?.includes("error")) ?? all[0]);
  return place && Number(place[1]);
}
