// What core.js bundles.

export { build as compileC } from "../../www/check/clang/build.js";
export { withBothFillings } from "../../www/check/clang/garbage.js";
export { toolOf } from "../../www/check/clang/llvm.js";
export { prepare as prepareC } from "../../www/check/clang/run.js";
export { memoryNoteOf, timeNoteOf } from "../../www/check/findings.js";
export { search } from "../../www/check/search.js";
export { baselineProjectOf, projectOf } from "../../www/check/source.js";
export { Trials } from "../../www/check/trials.js";
export { ABOUT } from "../../www/puzzles/about.js";
export { describeClue } from "../../www/puzzles/clues.js";
export { start, withCore } from "../../www/wasm/instance.js";
