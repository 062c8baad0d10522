// What the editor opens with.

import { LANGUAGES, type SourceLanguage } from "./languages/index.js";

type ByLanguage = Partial<Record<SourceLanguage, string>>;

/** A puzzle's part of the starters. A language that it leaves out gets a program that reads nothing yet. */
export interface Starters {
  /** The lines that read the input, for a whole program. */
  reading?: ByLanguage;
  /** Where the judge calls a function: that function, round a comment that says `todo`. */
  functions?(todo: string): ByLanguage;
}

export const starterOf = ({ reading, functions }: Starters, language: SourceLanguage, todo: string) =>
  functions?.(todo)[language] ?? LANGUAGES[language].starter(reading?.[language] ?? "", todo);
