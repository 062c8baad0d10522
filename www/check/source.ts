// From a reader's source to the files of a whole program.

import type { Layout } from "./languages/description.js";
import { LANGUAGES, type SourceLanguage } from "./languages/index.js";
import { outline } from "./outline.js";
import type { PlainMethod } from "./speed.js";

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
}

export function projectOf(source: Source, call: FunctionCall | undefined): Project {
  const { comments, readsInput, generalMain, layOut } = LANGUAGES[source.language];
  const bare = outline(source.code, comments);
  const isFunction = /\bsolution\s*[(=]/.test(bare) && !readsInput(bare);
  const main = isFunction
    ? (call?.mains[source.language] ?? generalMain?.(call?.argument ?? "text"))
    : undefined;
  return { ...source, ...layOut(source.code, main, source.fileName), answersLast: main !== undefined };
}

export const plainProjectOf = ({ code }: PlainMethod, language: SourceLanguage) =>
  projectOf({ language, code: code[language === "cpp" ? "c" : language] }, undefined);
