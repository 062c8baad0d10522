// From a reader's source to the files of a whole program. Their own text is never changed, so that
// a compiler's line numbers are theirs.

import { ABOUT } from "../puzzles/about.js";
import type { Kind } from "../wasm/types.js";
import { outline, outlineJava } from "./outline.js";

export const LANGUAGES = {
  python: { name: "Python", extensions: ["py", "py3"] },
  cpp: { name: "C++", extensions: ["cpp", "cc", "cxx", "c++"] },
  c: { name: "C", extensions: ["c"] },
  java: { name: "Java", extensions: ["java"] },
  javascript: { name: "JavaScript", extensions: ["js", "cjs", "mjs"] },
} as const;

export type SourceLanguage = keyof typeof LANGUAGES;

export interface Source {
  language: SourceLanguage;
  code: string;
}

export interface Project extends Source {
  files: Record<string, string>;
  /** The file that has the reader's code. */
  own: string;
  /** The file to compile or run; in Java, the class. */
  entry: string;
  /** Whether the reader wrote a function, which a `main` of ours calls. */
  answersLast: boolean;
}

export const languageOfFile = (name: string) =>
  (Object.keys(LANGUAGES) as SourceLanguage[]).find((language) =>
    LANGUAGES[language].extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`)),
  );

const READS_INPUT: Record<SourceLanguage, RegExp> = {
  python: /\binput\s*\(|\bstdin\b|\bopen\s*\(/,
  cpp: /\b(cin|scanf|scanf_s|stdin|getchar)\b/,
  c: /\b(scanf|scanf_s|stdin|getchar)\b/,
  java: /\bSystem\s*\.\s*in\b/,
  javascript: /\b(stdin|readFileSync|readFile|readSync|createReadStream)\b/,
};
/** Lines that people paste above every solution, and that read nothing by themselves. */
const HABITS = /^from sys import .*|^input *= *((sys\.)?stdin\.readline\s*$|lambda\b.*)|\bcin\s*\.\s*tie\b/gm;
const JAVA_MAIN = /\bvoid\s+main\s*\(/;
const JAVA_SOLUTION = /\b(int|long|Integer|Long)\s+solution\s*\(/;

/** It waits for events, which works in a module as in a script. */
const javascriptMain = (argument: string) => `
;{
  let text = "";
  process.stdin.on("data", (part) => { text += part; }).on("end", async () => {
    const answer = await solution(${argument});
    if (answer !== undefined) console.log("\\n" + String(answer));
  });
}`;

export function projectOf(puzzle: Kind, source: Source): Project {
  const { language, code } = source;
  const { mains, argument = "text" } = ABOUT[puzzle].call ?? {};
  const bare = outline(code, language === "python");
  const readsInput =
    READS_INPUT[language].test(bare.replace(HABITS, "")) && (language !== "java" || JAVA_MAIN.test(bare));
  const isFunction = /\bsolution\s*[(=]/.test(bare) && !readsInput;
  const main = !isFunction
    ? undefined
    : language === "javascript"
      ? javascriptMain(argument)
      : mains?.[language];
  const project = (own: string, entry: string, ours: Record<string, string> = {}): Project => ({
    ...source,
    files: { [own]: code, ...ours },
    own,
    entry,
    answersLast: main !== undefined,
  });

  if (language === "javascript") {
    const name = /^\s*(import[\s{*]|export\s)/m.test(bare) ? "main.mjs" : "main.cjs";
    return project(name, name, { [name]: code + (main ?? "") });
  }
  if (language === "java") {
    const { packagePrefix, publicClass = "Solution", classOf } = outlineJava(code);
    const own = `${publicClass}.java`;
    if (!main) return project(own, packagePrefix + (classOf(JAVA_MAIN) ?? "Main"));
    const solver = classOf(JAVA_SOLUTION)?.replaceAll("$", ".") ?? "Solution";
    const head = packagePrefix && `package ${packagePrefix.slice(0, -1)};`;
    const caller = main
      .replace("class Main", "class JudgeCaller")
      .replace("new Solution", () => `new ${solver}`);
    return project(own, `${packagePrefix}JudgeCaller`, { "JudgeCaller.java": head + caller });
  }
  const [extension] = LANGUAGES[language].extensions;
  const [own, entry] = [`solution.${extension}`, `judge_main.${extension}`];
  if (!main) return project(`main.${extension}`, `main.${extension}`);
  // As at the judge, a `main` with the reader's own trial is not run.
  const head =
    language === "python"
      ? "from solution import solution\n"
      : `#define main unused_main\n#include "${own}"\n#undef main\n`;
  return project(own, entry, { [entry]: head + main });
}
