// Which language a pasted text is in.

import { countSigns } from "./languages/helpers.js";
import { LANGUAGES, SOURCE_LANGUAGES, type SourceLanguage } from "./languages/index.js";
import { withoutComments } from "./outline.js";

/** `other` is one that only the command or the traps can check. */
export type LanguageChoice = SourceLanguage | "other";

/** Enough to tell, and quick on any paste. */
const SAMPLE_LENGTH = 20_000;
/** Kotlin, Go, Rust, C#, Swift, Ruby and PHP. */
const scoreOfOthers = countSigns([
  /\bfun\s+\w+\s*\(/,
  /\bfunc\s+\w+\s*\(/,
  /\bfn\s+\w+\s*\(/,
  /^\s*(using System|use std::|package main\s*$|import Foundation|<\?php)/m,
  /\bConsole\.(Write|Read)|\bfmt\.|\bprintln!|\breadLine\(\)!|\breadln\(/,
  /\bgets\.\w|^\s*puts\s+\w/m,
  /^\s*val\s+[(\w]/m,
  /\bvoid\s+Main\b|\bint\[,\]/,
]);

/** Absent where the text gives no sign. */
export function recognise(code: string): LanguageChoice | undefined {
  const text = code.slice(0, SAMPLE_LENGTH);
  const sample = { text, withoutComments: withoutComments(text) };
  const ranked = [...SOURCE_LANGUAGES].sort(
    (one, other) => LANGUAGES[one].tieRank - LANGUAGES[other].tieRank,
  );
  const choices: LanguageChoice[] = ["other", ...ranked];
  const scores = [scoreOfOthers(sample), ...ranked.map((language) => LANGUAGES[language].score(sample))];
  const best = Math.max(...scores);
  return best > 0 ? choices[scores.indexOf(best)] : undefined;
}
