// Compiles and links a reader's program, or says why not.

import { Refusal } from "../refusal.js";
import type { Project } from "../source.js";
import { withArraysPlaced } from "./arrays.js";
import { withX86Conversions } from "./conversions.js";
import { diagnosticsIn, refusalFor, refuseUndefined, WARNINGS } from "./diagnostics.js";
import { withVariableGarbage } from "./garbage.js";
import { STACK_BYTES } from "./memory.js";
import { precompiled } from "./precompiled.js";
import { type Translation, type Tree, translate } from "./translate.js";

/** Runs one of LLVM's tools. `files` is absent if it failed. */
export type Tool = (
  command: string[],
  files: Tree,
) => Promise<{ files?: Tree; printed: Uint8Array<ArrayBuffer>; log: string }>;

/** For the globals and the heap together. */
const DATA_BYTES = 1 << 30;
const MEMORY_BYTES = STACK_BYTES + DATA_BYTES;
const CHECKS = "array-bounds,null,integer-divide-by-zero,return";
const LIBRARIES = "/usr/lib/wasm32-wasip1";

const splitOptions = (text: string) => text.trim().split(/\s+/);
/** The driver is passed over: it would only start the same compiler a second time. */
const CLANG = splitOptions(
  "clang -cc1 -O2 -disable-free -discard-value-names -disable-llvm-verifier -mrelocation-model static -fvisibility=hidden",
);
const TARGET = splitOptions("-triple wasm32-unknown-wasip1 -target-cpu generic");
const COMMON =
  splitOptions(`-resource-dir /usr -fgnuc-version=4.2.1 -ffp-contract=off -fwrapv -ferror-limit 20
  -fno-caret-diagnostics -fno-show-column -fno-diagnostics-show-option -fno-spell-checking
  -DONLINE_JUDGE -DBOJ -D__linux__ -D_WASI_EMULATED_PROCESS_CLOCKS -isystem judge
  -Wno-everything ${WARNINGS.map((name) => `-W${name}`).join(" ")} -Werror=unicode-whitespace`);
const C_HEADERS = splitOptions("-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1");
const CPP = splitOptions(`-xc++ -mconstructor-aliases -D_GNU_SOURCE -Wreturn-mismatch -Wnon-pod-varargs
  -internal-isystem /usr/include/wasm32-wasip1/c++/v1 -internal-isystem /usr/include/c++/v1
  -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION`);
const GUARDED = splitOptions(`-fsanitize=${CHECKS} -fsanitize-recover=${CHECKS.replace(",return", "")}
  -fsanitize-ignorelist=judge/unchecked.txt -ftrivial-auto-var-init=zero -fno-strict-float-cast-overflow`);
/** The types of x86-64 Linux. There is no library to link with, and the headers assert that. */
const AS_AT_JUDGE = splitOptions(`-triple wasm64-unknown-wasip1 -D_Static_assert(...)=
  -U__INT64_TYPE__ -D__INT64_TYPE__=long`);
const JUDGES_TYPES = ["int64_t", "intmax_t"]
  .flatMap((name) => [
    `typedef long ${name};\n#define __DEFINED_${name}`,
    `typedef unsigned long u${name};\n#define __DEFINED_u${name}`,
  ])
  .join("\n");
const LINK = splitOptions(`wasm-ld -m wasm32 -L${LIBRARIES} ${LIBRARIES}/crt1-command.o program.o -o -
  -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-process-clocks
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a --strip-all --fatal-warnings --import-undefined
  --wrap=abort --wrap=free --wrap=realloc --export-if-defined=__call_line --export-if-defined=__garbage --export=__set_first_values
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MEMORY_BYTES}`);

/** The tools print their results: they write tiny pieces, and the package would copy a whole file at each. */
export async function build(project: Project, tool: Tool) {
  const isCpp = project.language === "cpp";
  const [usual, newer] = isCpp ? ["gnu++17", "gnu++20"] : ["gnu11", "gnu11"];

  async function clang(
    options: string[],
    action: string,
    standard: string,
    { usesExceptions }: Translation,
    tree: Tree,
  ) {
    // The library cannot unwind, so a `throw` ends the run.
    const exceptions = usesExceptions
      ? splitOptions("-fcxx-exceptions -fexceptions -fignore-exceptions")
      : [];
    const language = isCpp ? [...CPP, ...exceptions] : ["-xc"];
    const command = [...CLANG, ...options, ...COMMON, ...language, ...C_HEADERS, `-std=${standard}`];
    const headers = await precompiled(tool, command, tree.judge as Tree);
    const { files, printed, log } = await tool(
      [...command, ...splitOptions(`${action} -fno-validate-pch -include-pch start.pch`), project.entry],
      { ...tree, "start.pch": headers },
    );
    const diagnostics = diagnosticsIn(log);
    const error = diagnostics.find(({ kind }) => kind === "error");
    if (!files && !error) throw new Refusal("unsupported", log);
    return { printed, diagnostics, error };
  }
  const toIr = (translation: Translation, standard: string) =>
    clang(
      [...TARGET, ...GUARDED],
      "-emit-llvm -disable-llvm-passes -o -",
      standard,
      translation,
      translation.files,
    );
  const errorAtJudge = async (translation: Translation, standard: string) => {
    const { unwidened } = translation;
    const ours = unwidened.judge as Tree;
    const judge = { ...ours, "start.h": `${JUDGES_TYPES}\n${ours["start.h"]}` };
    return (await clang(AS_AT_JUDGE, "-fsyntax-only", standard, translation, { ...unwidened, judge })).error;
  };
  async function step(command: string[], tree: Tree) {
    const { files, printed, log } = await tool(command, tree);
    if (!files) throw new Refusal("unsupported", log);
    return printed;
  }

  let quick = translate(project);
  let result = await toIr(quick, usual);
  const arrayLines = result.diagnostics.flatMap(({ text, line }) =>
    text.startsWith("variable-sized") ? line : [],
  );
  if (arrayLines.length > 0) {
    quick = translate(project, { arrayLines });
    result = await toIr(quick, usual);
  }
  if (result.error) {
    // The error may come from our changes, from a header that was left out, or from C++20.
    const thorough = translate(project, {
      arrayLines,
      isThorough: !result.error.text.startsWith("expected"),
    });
    const error = await errorAtJudge(thorough, newer);
    const isInBoth = result.diagnostics.some(({ kind, line }) => kind === "error" && line === error?.line);
    if (error) throw refusalFor(project, error, isInBoth && quick.hasOnlyStandardHeaders);
    result = await toIr(thorough, newer);
    if (result.error) throw refusalFor(project, result.error, false);
  } else if (quick.mixesLongs) {
    const error = await errorAtJudge(quick, usual);
    if (error) throw refusalFor(project, error, true);
  }
  refuseUndefined(project, result.diagnostics);

  const { ir, end } = withArraysPlaced(
    withX86Conversions(withVariableGarbage(new TextDecoder().decode(result.printed))),
    STACK_BYTES,
  );
  if (end >= MEMORY_BYTES) {
    const [asked, most] = [end - STACK_BYTES, DATA_BYTES].map((bytes) => Math.ceil(bytes / 2 ** 20));
    throw new Refusal("unsupported", `The global arrays take ${asked} MB, and this page has ${most} MB.`);
  }
  const object = await step([...CLANG, ...TARGET, ...splitOptions("-emit-obj -o - -x ir program.ll")], {
    "program.ll": ir,
  });
  return step([...LINK, `--global-base=${end}`], { "program.o": object });
}
