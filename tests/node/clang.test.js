// The page's C and C++, below the browser: clang is loaded once. Each verdict is compared with that of g++.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/project.js";
import { obtain, RUNTIMES } from "../../scripts/runtimes.js";
import { checker, search } from "../faults/core.js";
import { CPP_ENDINGS, MORE_PROGRAMS, PROGRAMS, programEnding } from "../support/c-programs.js";
import { checkFile } from "../support/command.js";
import { soakTest, test } from "../support/node-test.js";

const clang = RUNTIMES.find((runtime) => runtime.package.includes("clang"));
await obtain(clang);
const bundle = join(root, "runtimes", `${clang.package}@${clang.version}`, "gen/bundle.js");
const llvm = checker.toolOf(await import(pathToFileURL(bundle)));
const commands = [];
/** The last object file. */
let linked;
function tool(command, files) {
  commands.push(command);
  linked = files["program.o"];
  return llvm(command, files);
}

const { signal } = new AbortController();
const LIMIT_MS = 600_000;

async function compile(language, code) {
  const project = checker.projectOf({ language, code });
  const runCase = await checker.prepareC({ ...project, bytes: await checker.compileC(project, tool) });
  const run = async (input) => ({ ...(await runCase({ input })), ms: 0 });
  return { ...checker.withBothFillings({ workers: 1, run }, code), code };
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

for (const expected of [...PROGRAMS, ...MORE_PROGRAMS])
  soakTest(expected.name, async () => {
    const { language = "cpp", code, verdict } = expected;
    await assertOutcome(async () => {
      const program = await compile(language, code);
      const cases = verdict === "agreed" ? 6 : 100;
      const options = { puzzle: "digits", seed: 1, budgetMs: Infinity, limitMs: LIMIT_MS, signal };
      const { found, hint, agreed } = await search({ ...options, program, cases });
      return { verdict: agreed === cases && "agreed", ...found, hint };
    }, expected);
    if (verdict) await assertNativeVerdict(language, code, verdict);
  });

soakTest("C++ that stops short is a crash at its own line, or is refused", async () => {
  const program = await compile("cpp", programEnding(CPP_ENDINGS));
  for (const [index, expected] of CPP_ENDINGS.entries()) {
    const run = () =>
      program.run(`${index}\n`, LIMIT_MS, signal).then((run) => ({ ...run, verdict: run.ending }));
    await assertOutcome(run, expected);
    if (expected.verdict) await assertNativeVerdict("cpp", programEnding([expected]), expected.verdict);
  }
});

test("a case runs with both fillings at once, if a worker is free", async () => {
  const started = [];
  const run = async (input) => {
    started.push(input);
    return { ending: "finished", output: "1", ms: 0 };
  };
  const program = checker.withBothFillings({ workers: 2, run }, "");
  const runs = ["a", "b"].map((input) => program.run(input, LIMIT_MS, signal));
  assert.deepEqual(started, ["\0a", "Ua", "\0b"]);
  await Promise.all(runs);
  assert.deepEqual(started.slice(3), ["Ub"]);
});

soakTest("memory is what was written, and is absent where that cannot be told", async () => {
  const program = await compile(
    "c",
    `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char global[40 << 20], *volatile heap;
int main() {
    int inGlobal, onHeap;
    scanf("%d %d", &inGlobal, &onHeap);
    memset(global, 1, inGlobal << 20);
    heap = memset(malloc(onHeap << 20), 1, onHeap << 20);
    return global[40 << 19] > 1;
}`,
  );
  const megabytes = async (input) => (await program.run(input, LIMIT_MS, signal)).memoryBytes / 2 ** 20;
  for (const [input, used] of [
    ["40 0", 40],
    ["30 0", 30],
    ["0 100", 100],
  ]) {
    const found = await megabytes(input);
    assert.ok(Math.abs(found - used) < 1, `${input}: ${found} MB`);
  }
  assert.equal((await program.run("1 0", LIMIT_MS, signal)).memoryBytes, undefined);
});

soakTest("an edit is compiled without reading the headers again", async () => {
  const before = commands.length;
  const printed = [];
  for (const value of [1, 2]) {
    const program = await compile(
      "cpp",
      `#include <float.h>\n#include <cstdio>\nint main() { printf("%d", ${value}); }`,
    );
    printed.push((await program.run("", LIMIT_MS, signal)).output);
  }
  assert.deepEqual(printed, ["1", "2"]);
  assert.equal(commands.slice(before).filter((command) => command.includes("-emit-pch")).length, 1);
});

soakTest(
  "strings, sorting and hashing are compiled with the program, not taken from the slow library",
  async () => {
    await compile(
      "cpp",
      `#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> numbers(getchar());
    sort(numbers.begin(), numbers.end());
    string text = to_string(numbers[0]), longer = "0" + text;
    return stoi(longer.append(text).insert(0, "1")) + hash<string>()(text);
}`,
    );
    // A function that the object file leaves to the library is among its imports.
    const imported = WebAssembly.Module.imports(new WebAssembly.Module(linked)).map(({ name }) => name);
    assert.ok(imported.includes("getchar"));
    assert.deepEqual(
      imported.filter((name) => /string|sort|hash/.test(name)),
      [],
    );
  },
);
