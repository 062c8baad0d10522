// The page's C and C++, below the browser: clang is loaded once. The soak holds each verdict against g++.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/project.js";
import { obtain, RUNTIMES } from "../../scripts/runtimes.js";
import { checker, search } from "../faults/core.js";
import { CPP_ENDINGS, MORE_PROGRAMS, PROGRAMS, programEnding } from "../support/c-programs.js";
import { checkFile } from "../support/command.js";
import { rounds } from "../support/soak.js";

const clang = RUNTIMES.find((runtime) => runtime.package.includes("clang"));
await obtain(clang);
const bundle = join(root, "runtimes", `${clang.package}@${clang.version}`, "gen/bundle.js");
const tool = checker.toolOf(await import(pathToFileURL(bundle)));

const { signal } = new AbortController();
const LIMIT_MS = 600_000;

async function compile(language, code) {
  const project = checker.projectOf({ language, code });
  const runCase = await checker.prepareC({ ...project, bytes: await checker.compileC(project, tool) });
  const run = async (input) => ({ ...(await runCase({ input })), ms: 0 });
  return { ...checker.withBothFillings({ lanes: 1, run }, code), code };
}

/** `run` gives a verdict, or throws a refusal. */
async function assertOutcome(run, { verdict, says, isGuarded, isRefused }) {
  const outcome = await run().catch((error) => {
    if (!error.reason) throw error;
    return { verdict: error.reason === "compile" ? "error" : "refused", detail: error.detail };
  });
  assert.equal(outcome.verdict, isRefused ? "refused" : isGuarded ? "crash" : verdict, outcome.detail);
  assert.equal(outcome.cause, isGuarded ? "outOfRange" : undefined);
  if (says) assert.match(outcome.hint ?? outcome.detail, says);
}

async function assertNativeVerdict(language, code, verdict) {
  const cases = verdict === "agreed" ? ["--cases", "6"] : [];
  const native = await checkFile("digits", `a.${language}`, code, ["--json", "--timeout", "120", ...cases]);
  assert.equal(native.verdict, verdict, native.stdout);
}
const asksGcc = rounds(false, true);

for (const expected of [...PROGRAMS, ...rounds([], MORE_PROGRAMS)])
  test(expected.name, async () => {
    const { language = "cpp", code, verdict } = expected;
    await assertOutcome(async () => {
      const program = await compile(language, code);
      const cases = verdict === "agreed" ? 6 : 100;
      const options = { puzzle: "digits", seed: 1, budgetMs: Infinity, limitMs: LIMIT_MS, signal };
      const { found, hint, agreed } = await search({ ...options, program, cases });
      return { verdict: agreed === cases && "agreed", ...found, hint };
    }, expected);
    if (asksGcc && verdict) await assertNativeVerdict(language, code, verdict);
  });

test("C++ that stops short is a crash at its own line, or is refused", async () => {
  const program = await compile("cpp", programEnding(CPP_ENDINGS));
  for (const [index, expected] of CPP_ENDINGS.entries()) {
    const run = () =>
      program.run(`${index}\n`, LIMIT_MS, signal).then((run) => ({ ...run, verdict: run.ending }));
    await assertOutcome(run, expected);
    if (asksGcc && expected.verdict)
      await assertNativeVerdict("cpp", programEnding([expected]), expected.verdict);
  }
});
