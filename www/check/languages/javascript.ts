import { javascript as grammar } from "@codemirror/legacy-modes/mode/javascript";
import { MAX_OUTPUT_BYTES } from "../limits.js";
import { SLASH_COMMENTS } from "../outline.js";
import { CALL_MARK } from "../program.js";
import type { LanguageDescription } from "./description.js";
import { countSigns, oneFile } from "./helpers.js";
import { isModule } from "./javascript-modules.js";

/**
 * An interrupted Node shows only ten frames, and console.log often goes deeper than that. So a program
 * that has printed too much waits for the interrupt here, where its own line is still among the ten.
 */
const WAIT_WHEN_FLOODING = `const { _write } = process.stdout;
let printed = 0;
process.stdout._write = function (bytes, ...rest) {
  printed += bytes.length;
  if (printed <= ${MAX_OUTPUT_BYTES}) return _write.call(this, bytes, ...rest);
  require("fs").writeSync(1, bytes);
  for (;;);
};
`;

/**
 * Node programs read /dev/stdin, which Windows lacks, or choose between it and input.txt by the platform.
 * The output streams are opened first, while Node still knows where it is.
 */
const AS_ON_LINUX = `process.stdout, process.stderr;
Object.defineProperty(process, "platform", { value: "linux" });
const fs = require("fs"), { readFileSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(path === "/dev/stdin" ? 0 : path, ...rest);
require("module").syncBuiltinESMExports();`;

export const javascript: LanguageDescription = {
  name: "JavaScript",
  extensions: ["js", "cjs", "mjs"],
  usualFile: "main.js",

  score: countSigns([
    /\b(const|let|var)\s+([[{]|[\w$]+\s*(=|;|\sof\s))/,
    /\bfunction\b\s*\*?\s*[\w$]*\s*\(/,
    /\bconsole\.\w|\bprocess\.\w/,
    /\brequire\s*\(|\bfrom\s+["']/,
    /=>|[=!]==/,
  ]),
  tieRank: 3,

  grammar,
  indent: 2,
  starter: (reading, todo) => `const input = require("fs").readFileSync(0, "utf8");
${reading}

// ${todo}
let answer = 0;

console.log(answer);
`,

  comments: SLASH_COMMENTS,
  readsInput: (bare) => /\b(stdin|readFileSync|readFile|readSync|createReadStream)\b/.test(bare),
  // It waits for events, which works in a module as in a script. A judge that calls a function takes only
  // what it returns; where the judge reads the output, the function may print instead.
  generalMain: (argument) => `
;{
  let text = "";
  process.stdin.on("data", (part) => { text += part; }).on("end", async () => {
    console.log("${CALL_MARK}");
    const answer = await solution(${argument ?? "text"});
    ${argument ? "" : "if (answer !== undefined) "}console.log("\\n" + String(answer));
  });
}`,
  layOut: (code, main = "", fileName = "") =>
    oneFile(isModule(code, fileName) ? "main.mjs" : "main.cjs", code + main),

  runner: "node",

  toolchain({ entry }, { system, nodePath, withJudgeStack }) {
    // On Windows, Node cannot have more stack than it was built with.
    const stack = system === "windows" ? [] : ["--stack-size=60000"];
    return {
      extraFiles: { "judge.cjs": WAIT_WHEN_FLOODING + (system === "linux" ? "" : AS_ON_LINUX) },
      compile: [[nodePath, "--check", entry]],
      caveat: system === "windows" ? "smallStack" : undefined,
      tracesOnInterrupt: true,
      run: withJudgeStack(nodePath, "--trace-sigint", ...stack, "--require", "./judge.cjs", entry),
    };
  },
};
