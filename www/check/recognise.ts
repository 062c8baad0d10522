// Which language a pasted text is in.

import { outline, withoutComments } from "./outline.js";
import type { SourceLanguage } from "./source.js";

/** `other` is one that only the command or the traps can check. */
export type Recognised = SourceLanguage | "other";

/** Enough to tell, and quick on any paste. */
const SAMPLE_LENGTH = 20_000;
const INCLUDES = /^[ \t]*#[ \t]*include\s*[<"]/m;
const CPP_HEADER = /^[ \t]*#[ \t]*include\s*<(\w+|bits\/.*)>/m;
const CPP_ONLY =
  /\busing\s+(namespace|\w+\s*=)|\bstd\s*::|\b(cin|cout|nullptr|constexpr|template|auto|class|new)\b|\bvector\s*<|\w\s*&\s*\w+\s*[,)]\s*[{\w].*\{/;

/** Each sign that is present counts once. A tie goes to the earlier language. */
const SIGNS: [Recognised, RegExp[]][] = [
  [
    "other",
    [
      /\bfun\s+\w+\s*\(/,
      /\bfunc\s+\w+\s*\(/,
      /\bfn\s+\w+\s*\(/,
      /^\s*(using System|use std::|package main\s*$|import Foundation|<\?php)/m,
      /\bConsole\.(Write|Read)|\bfmt\.|\bprintln!|\breadLine\(\)!|\breadln\(/,
      /\bgets\.\w|^\s*puts\s+\w/m,
      /^\s*val\s+[(\w]/m,
      /\bvoid\s+Main\b|\bint\[,\]/,
    ],
  ],
  [
    "java",
    [
      /^\s*import\s+(static\s+)?java\..*;/m,
      /\bSystem\s*\.\s*(out|in)\b/,
      /\b(public|static)\s+(static\s+|final\s+)*(void|class|int|long)\b/,
      /\b(String|int)\s*(\[\]\s*)+\w/,
      /\bclass\s+\w+\s*\{/,
    ],
  ],
  [
    "python",
    [
      /^\s*def\s+\w+\s*\(.*:/m,
      /^\s*(import\s+[\w, ]+|from\s+[\w.]+\s+import\b.*)$/m,
      /(?<![.\w])(input|print|range|len)\(/,
      /^\s*(for|while|if|elif|else)\b[^{;\n]*:\s*$/m,
      /\bsys\.|\b(True|False|None)\b|\bmap\(int\b/,
    ],
  ],
  [
    "javascript",
    [
      /\b(const|let|var)\s+([[{]|[\w$]+\s*(=|;|\sof\s))/,
      /\bfunction\b\s*\*?\s*[\w$]*\s*\(/,
      /\bconsole\.\w|\bprocess\.\w/,
      /\brequire\s*\(|\bfrom\s+["']/,
      /=>|[=!]==/,
    ],
  ],
  ["c", [/\b(int|void)\s+main\s*\(\s*(void|int\b.*)?\)/, /\b(scanf|printf)\s*\(/, /^(int|long)\s.*\(/m]],
];

/** Absent where the text gives no sign. */
export function recognise(code: string): Recognised | undefined {
  const sample = code.slice(0, SAMPLE_LENGTH);
  const bare = withoutComments(sample);
  const scores = SIGNS.map(([, signs]) => signs.filter((sign) => sign.test(bare)).length);
  const best = Math.max(...scores);
  const language = INCLUDES.test(sample) ? "c" : best > 0 ? SIGNS[scores.indexOf(best)]?.[0] : undefined;
  return language === "c" && (CPP_HEADER.test(sample) || CPP_ONLY.test(outline(sample))) ? "cpp" : language;
}
