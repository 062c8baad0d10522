// No browser compiles Java, so it has no runner: the page makes a Check.java, in ../java.

import { java as grammar } from "@codemirror/legacy-modes/mode/clike";
import { outlineJava } from "../java/outline.js";
import { STACK_MB } from "../limits.js";
import { outline, SLASH_COMMENTS } from "../outline.js";
import type { LanguageDescription } from "./description.js";
import { countSigns, indented } from "./helpers.js";

/** The class of ours that calls the reader's `solution`. */
export const CALLER_CLASS = "JudgeCaller";
/** A judge's settings. */
export const JVM_OPTIONS = [
  `-Xss${STACK_MB}m`,
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-DONLINE_JUDGE=1",
  "-Dfile.encoding=UTF-8",
];
const JAVAC_OPTIONS = [
  "-J-XX:TieredStopAtLevel=1",
  "-J-Dfile.encoding=UTF-8",
  "-encoding",
  "UTF-8",
  "-nowarn",
];
const MAIN = /\bvoid\s+main\s*\(/;
const SOLUTION = /\b(int|long|Integer|Long)\s+solution\s*\(/;

export const java: LanguageDescription = {
  name: "Java",
  extensions: ["java"],
  usualFile: "Main.java",

  score: countSigns([
    /^\s*import\s+(static\s+)?java\..*;/m,
    /\bSystem\s*\.\s*(out|in)\b/,
    /\bIO\.(print|println|readln)\(|\bnew (Scanner|BufferedReader)\(/,
    /\b(public|static)\s+(static\s+|final\s+)*(void|class|int|long)\b/,
    /\b(String|int)\s*(\[\]\s*)+\w/,
    /\bclass\s+\w+\s*\{/,
  ]),
  tieRank: 1,

  grammar,
  indent: 4,
  starter: (reading, todo) => `import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
${indented(reading, 8)}

        // ${todo}
        long answer = 0;

        System.out.println(answer);
    }
}
`,

  comments: SLASH_COMMENTS,
  readsInput: (bare) => /\bSystem\s*\.\s*in\b|\breadln\b/.test(bare) && MAIN.test(bare),
  hasLocalTest: (bare) =>
    /\bclass\s+Solution\b/.test(bare) && /\bint\s+solution\s*\(\s*int\s*\[[^,)]+\)/.test(bare),
  layOut(code, main) {
    const { packagePrefix, publicClass = "Solution", classOf } = outlineJava(code);
    // In a compact source file (Java 25), `main` is outside every class, and the file's name names the class.
    const own = `${MAIN.test(outline(code)) && !classOf(MAIN) ? "Main" : publicClass}.java`;
    if (!main) return { files: { [own]: code }, own, entry: packagePrefix + (classOf(MAIN) ?? "Main") };
    const solver = classOf(SOLUTION)?.replaceAll("$", ".") ?? "Solution";
    const head = packagePrefix && `package ${packagePrefix.slice(0, -1)};`;
    const caller = main
      .replace("class Main", `class ${CALLER_CLASS}`)
      .replace("new Solution", () => `new ${solver}`);
    return {
      files: { [own]: code, [`${CALLER_CLASS}.java`]: head + caller },
      own,
      entry: packagePrefix + CALLER_CLASS,
    };
  },

  toolchain({ entry, files }, { env, system, join, exists, findTool }) {
    const { program, stderr } = findTool({
      candidates: ["javac", ...(env.JAVA_HOME ? [join(env.JAVA_HOME, "bin", "javac")] : [])],
      probe: ["-J-XshowSettings:properties", "-version"],
      install: {
        linux: "sudo apt install default-jdk",
        mac: "brew install --cask temurin",
        windows: "winget install Microsoft.OpenJDK.21",
      },
    });
    // An older Java often comes first on the PATH, and could not run what this compiler writes.
    const home = stderr.match(/java\.home = (.+)/)?.[1]?.trim();
    const besideCompiler = home && join(home, "bin", system === "windows" ? "java.exe" : "java");
    return {
      compile: [[program, ...JAVAC_OPTIONS, "-d", "classes", ...Object.keys(files)]],
      run: [
        besideCompiler && exists(besideCompiler) ? besideCompiler : "java",
        ...JVM_OPTIONS,
        "-cp",
        "classes",
        entry,
      ],
    };
  },
};
