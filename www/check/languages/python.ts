import { python as grammar } from "@codemirror/legacy-modes/mode/python";
import { HASH_COMMENTS } from "../outline.js";
import { CALL_MARK } from "../program.js";
import type { LanguageDescription } from "./description.js";
import { countSigns, functionAndMain, oneFile } from "./helpers.js";

/** Lines that people paste above every solution, and that read nothing by themselves. */
const BOILERPLATE = /^from sys import .*|^input *= *((sys\.)?stdin\.readline\s*$|lambda\b.*)/gm;
const readsInput = (bare: string) =>
  /\binput\s*\(|\bstdin\b|\b(open|read)\s*\(\s*0/.test(bare.replace(BOILERPLATE, ""));
const TAKES_ONE_ARGUMENT = /^def\s+solution\s*\(\s*\w[^,)]*\)/m;
/** Functions, classes and the `__main__` block, which an import does not run. */
const BLOCKS = /^(def|class|if\s+__name__)\b.*(\r?\n([ \t].*)?)*/gm;
/** A version manager's shim would be started for every case, so it is asked for the real program. */
const PRINT_OWN_PATH =
  "import sys; assert sys.version_info[0] > 2; sys.stdout.buffer.write(sys.executable.encode())";

export const python: LanguageDescription = {
  name: "Python",
  extensions: ["py", "py3"],
  usualFile: "main.py",

  score: countSigns([
    /^\s*def\s+\w+\s*\(.*:/m,
    /^\s*(import\s+[\w, ]+|from\s+[\w.]+\s+import\b.*)$/m,
    /(?<![.\w])(input|print|range|len)\(/,
    /^\s*(for|while|if|elif|else)\b[^{;\n]*:\s*$/m,
    /\bsys\.|\b(True|False|None)\b|\bmap\(int\b/,
  ]),
  tieRank: 2,

  grammar,
  indent: 4,
  starter: (reading, todo) => `${reading}

# ${todo}
answer = 0

print(answer)
`,

  comments: HASH_COMMENTS,
  readsInput,
  hasLocalTest: (bare) =>
    TAKES_ONE_ARGUMENT.test(bare) && /^if\s+__name__\b/m.test(bare) && !readsInput(bare.replace(BLOCKS, "")),
  layOut: (code, main) =>
    main
      ? functionAndMain("py", code, `from solution import solution\nprint("${CALL_MARK}")\n${main}`)
      : oneFile("main.py", code),

  runner: "pyodide",
  tracesInnermostLast: true,

  toolchain({ entry, own }, machine) {
    const { stdout: path } = machine.findTool({
      candidates: machine.system === "windows" ? ["py", "python", "python3"] : ["python3", "python"],
      probe: ["-c", PRINT_OWN_PATH],
      install: {
        linux: "sudo apt install python3",
        mac: "brew install python",
        windows: "winget install Python.Python.3.13",
      },
    });
    return {
      compile: [[path, "-m", "py_compile", own]],
      caveat: machine.system === "linux" ? undefined : "smallStack",
      tracesOnInterrupt: true,
      run: machine.withJudgeStack(path, "-X", "utf8", entry),
    };
  },
};
