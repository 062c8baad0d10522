// The page's JavaScript runner without the page round it: no editor, no wasm and no search.
// A test bundles this file and evaluates it in a browser.

import { open } from "../../www/check/node/index.js";
import { trialOf } from "../../www/check/program.js";
import { Refusal } from "../../www/check/refusal.js";
import { Sandbox } from "../../www/check/sandbox/frame.js";
import { projectOf } from "../../www/check/source.js";

const LIMIT_MS = 60_000;

/** Runs the cases one after another, as far as the first that does not agree. */
export async function check(code, cases, limitMs = LIMIT_MS) {
  const closing = new AbortController();
  const project = projectOf({ language: "javascript", code }, undefined);
  try {
    const program = await open(project, new Sandbox(closing.signal), {});
    for (const testCase of cases) {
      const run = await program.run(testCase.input, limitMs, closing.signal);
      const { verdict, got, detail } = trialOf(testCase, run, project.answersLast);
      if (verdict !== "agreed") return { verdict, detail: detail ?? got.slice(0, 100), got: got.slice(0, 9) };
    }
    return { verdict: "agreed" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { verdict: error.reason, detail: error.detail };
  } finally {
    closing.abort();
  }
}
