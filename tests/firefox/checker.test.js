import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { click, errors, expectText, open, page } from "../support/firefox.js";
import { wrongProgram } from "../support/programs.js";
import { triedFromSandbox } from "../support/sandbox.js";
import { listen } from "../support/servers.js";

/** Starting a runtime on a busy machine takes long. */
const PATIENCE_SECONDS = 180;

async function run(code, language = "python") {
  await open("digits");
  await click("#mode-check");
  await click("[data-testid=code]");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  // Firefox empties the clipboard of a paste event that a script made.
  await page.evaluate((code) => document.execCommand("insertText", false, code), code);
  await page.select("code-checker select", language);
  await click("[data-testid=run]");
}

async function expectCounterExample(language) {
  await run(wrongProgram("digits", language), language);
  await expectText("[data-verdict]", /Wrong answer.*The tie/s, PATIENCE_SECONDS);
  // Firefox logs the rejection by which a worker learns of the program's own, though it is handled.
  for (const error of errors.splice(0)) assert.match(error, /Symbol\(marker\)/);
}

for (const language of ["javascript", "cpp"])
  test(`a wrong program gets its counter-example: ${language}`, () => expectCounterExample(language));

test("a wrong Python program gets its counter-example, after recursion too deep for the browser", async () => {
  await run(`import functools, sys
sys.setrecursionlimit(10**6)
depth = functools.cache(lambda n: n and depth(n - 1) + 1)
assert depth(20000) == 20000
${wrongProgram("digits", "python")}`);
  await expectText("[data-verdict]", /Wrong answer.*The tie/s, PATIENCE_SECONDS);
});

test("a worker in the sandbox reaches no server", async (t) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  const { origin, close } = await listen(server);
  t.after(close);
  await expectCounterExample("javascript");

  const statuses = await triedFromSandbox(page, origin);
  assert.deepEqual(statuses, Array(7).fill("rejected"));
  assert.equal(connections, 0);

  await page.evaluate((origin) => fetch(origin, { mode: "no-cors" }).then(() => {}), origin);
  assert.ok(connections > 0, "the page itself does reach it");
  // Firefox reports each blocked attempt as an error of the page.
  for (const error of errors.splice(0)) assert.ok(error.includes(new URL(origin).host), error);
});
