import type { Failure } from "../wasm/types.js";
import { en, type Words } from "./en.js";
import { tell } from "./format.js";
import { ko } from "./ko.js";

export type { Words };
export type Language = "ko" | "en";
export const WORDS: Record<Language, Words> = { en, ko };

/** The first of `tags` that we speak, then the browser's, then English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): Language {
  const bases = [...tags, ...navigator.languages].map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  return bases.find((base) => base === "ko" || base === "en") ?? "en";
}

/** `line` is left out for one-line texts, where it would only be noise. */
export function describeFailure(words: Words, { problem, misfit, line }: Failure, withLine = true): string {
  const cause = problem
    ? tell(words.problems, problem)
    : misfit
      ? tell(words.misfits, misfit)
      : words.crashed;
  return line && withLine ? words.onLine(line, cause) : cause;
}
