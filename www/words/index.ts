import type { Failure } from "../wasm/types.js";
import { en, type Words } from "./en.js";
import { wordsFor } from "./format.js";
import { ko } from "./ko.js";
import type { Language } from "./language.js";

export { chooseLanguage } from "./language.js";
export type { Language, Words };
export const WORDS: Record<Language, Words> = { en, ko };

/** `line` is left out for one-line texts, where it would only be noise. */
export function describeFailure(
  words: Words,
  { problem, invalidAttribute, line }: Failure,
  withLine = true,
): string {
  const cause = problem
    ? wordsFor(words.problems, problem)
    : invalidAttribute
      ? wordsFor(words.invalidAttributes, invalidAttribute)
      : words.crashed;
  return line && withLine ? words.onLine(line, cause) : cause;
}
