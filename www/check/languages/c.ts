// C and C++, which differ only in their signs, their starters and their compilers.

import { c as cGrammar, cpp as cppGrammar } from "@codemirror/legacy-modes/mode/clike";
import { STACK_MB } from "../limits.js";
import { outline, SLASH_COMMENTS } from "../outline.js";
import type { LanguageDescription, Sample } from "./description.js";
import { countSigns, functionAndMain, indented, oneFile } from "./helpers.js";
import everyHeader from "./stdc++.h" with { type: "text" };

const INCLUDES = /^[ \t]*#[ \t]*include\s*[<"]/m;
const CPP_HEADER = /^[ \t]*#[ \t]*include\s*<(\w+|bits\/.*)>/m;
const CPP_ONLY =
  /\busing\s+(namespace|\w+\s*=)|\bstd\s*::|\b(cin|cout|nullptr|constexpr|template|auto|class|new)\b|\bvector\s*<|\w\s*&\s*\w+\s*[,)]\s*[{\w].*\{/;
const USES_LONG =
  /(?<!\blong\s+)\blong\b(?!\s+(long|double)\b)|\b(stou?l|atol|strtou?l|labs|U?LONG_M(AX|IN))\b/;
const countSignsOfEither = countSigns([
  /\b(int|void)\s+main\s*\(\s*(void|int\b.*)?\)/,
  /\b(scanf|printf)\s*\(/,
  /^(int|long)\s.*\(/m,
]);

const scoreOfEither = (sample: Sample) =>
  INCLUDES.test(sample.text) ? Infinity : countSignsOfEither(sample);
const isCpp = ({ text }: Sample) => CPP_HEADER.test(text) || CPP_ONLY.test(outline(text));

/** As at the judge, a `main` with the reader's own trial is not run. */
const layOutAs =
  (extension: string): LanguageDescription["layOut"] =>
  (code, main) =>
    main
      ? functionAndMain(
          extension,
          code,
          `#define main unused_main\n#include "solution.${extension}"\n#undef main\n${main}`,
        )
      : oneFile(`main.${extension}`, code);

const compiledBy =
  (candidates: string[], standards: string[]): LanguageDescription["toolchain"] =>
  ({ entry, files, own }, machine) => {
    const { program, stdout: version } = machine.findTool({
      candidates,
      probe: ["--version"],
      install: {
        linux: "sudo apt install g++",
        mac: "xcode-select --install",
        windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
      },
    });
    const isWindows = machine.system === "windows";
    const executable = isWindows ? "program.exe" : "program";
    // macOS lets a shell give 64 MB of stack at most, but a program's own header can ask for more.
    const stack = version.includes("Apple") ? [`-Wl,-stack_size,0x${(STACK_MB << 20).toString(16)}`] : [];
    const linking = isWindows ? [`-Wl,--stack,${STACK_MB << 20}`, "-static"] : ["-lm", ...stack];
    const options = [
      "-O2",
      "-w",
      "-DONLINE_JUDGE",
      "-DBOJ",
      "-idirafter",
      "judge",
      entry,
      "-o",
      executable,
      ...linking,
    ];
    return {
      extraFiles: { "judge/bits/stdc++.h": everyHeader },
      caveat: isWindows && USES_LONG.test(outline(files[own] ?? "")) ? "narrowLong" : undefined,
      compile: standards.map((standard) => [program, `-std=${standard}`, ...options]),
      run: machine.withJudgeStack(machine.join(machine.folder, executable)),
    };
  };

const SHARED = { tieRank: 4, indent: 4, comments: SLASH_COMMENTS, runner: "clang" } as const;

export const cpp: LanguageDescription = {
  ...SHARED,
  name: "C++",
  extensions: ["cpp", "cc", "cxx", "c++"],
  usualFile: "main.cpp",
  score: (sample) => (isCpp(sample) ? scoreOfEither(sample) : 0),
  grammar: cppGrammar,
  starter: (reading, todo) => `#include <bits/stdc++.h>
using namespace std;

int main() {
${indented(reading, 4)}

    // ${todo}
    long long answer = 0;

    cout << answer << "\\n";
}
`,
  // People paste `cin.tie` above every solution, and it reads nothing.
  readsInput: (bare) => /\b(cin|scanf|scanf_s|stdin|getchar)\b/.test(bare.replace(/\bcin\s*\.\s*tie\b/g, "")),
  layOut: layOutAs("cpp"),
  toolchain: compiledBy(["g++", "clang++", "c++"], ["gnu++17", "gnu++2a"]),
};

export const c: LanguageDescription = {
  ...SHARED,
  name: "C",
  extensions: ["c"],
  usualFile: "main.c",
  score: (sample) => (isCpp(sample) ? 0 : scoreOfEither(sample)),
  grammar: cGrammar,
  starter: (reading, todo) => `#include <stdio.h>

int main(void) {
${indented(reading, 4)}

    // ${todo}
    long long answer = 0;

    printf("%lld\\n", answer);
    return 0;
}
`,
  readsInput: (bare) => /\b(scanf|scanf_s|stdin|getchar)\b/.test(bare),
  layOut: layOutAs("c"),
  toolchain: compiledBy(["gcc", "clang", "cc"], ["gnu11"]),
};
