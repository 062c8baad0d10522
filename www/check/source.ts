// From a reader's source to the files of a whole program.

import type { Layout } from "./languages/description.js";
import { LANGUAGES, type SourceLanguage } from "./languages/index.js";
import { outline } from "./outline.js";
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

/** Whether the reader wrote a `solution` to be called, and no program that reads its input. */
export function isFunction({ language, code }: Source) {
  const { comments, readsInput } = LANGUAGES[language];
  const bare = outline(code, comments);
  return /\bsolution\s*[(=]/.test(bare) && !readsInput(bare);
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
