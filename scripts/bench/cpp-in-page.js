// What cpp.js bundles and gives to the page: the checker's own way from a source to a run.

import { open } from "../../www/check/clang/index.js";
import { download } from "../../www/check/runtimes/download.js";
import { Sandbox } from "../../www/check/sandbox/frame.js";
import { projectOf } from "../../www/check/source.js";

const LIMIT_MS = 120_000;

/** @param {{ code: string, input: string }} task */
export async function compileAndRun({ code, input }) {
  const closing = new AbortController();
  const files = await download("clang", closing.signal, () => {});
  const start = performance.now();
  const program = await open(
    projectOf({ language: "cpp", code }, undefined),
    new Sandbox(closing.signal),
    files,
  );
  const readyMs = performance.now() - start;
  const { output } = await program.run(input, LIMIT_MS, closing.signal);
  // The whole wait, with the run that looks for unset variables.
  const ms = performance.now() - start - readyMs;
  closing.abort();
  return { readyMs, output, ms };
}
