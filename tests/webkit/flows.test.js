// The main flows in WebKit, and the checker, whose sandbox differs most there.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { wrongProgram } from "../support/programs.js";
import { triedFromSandbox } from "../support/sandbox.js";
import { listen } from "../support/servers.js";
import { click, evaluate, evaluateOn, expectText, open, waitFor } from "../support/webkit.js";

/** Starting a runtime on a busy machine takes long. */
const PATIENCE_SECONDS = 300;

test("the front door is played, and leads to a level", async () => {
  await open("");
  // The driver loses hold of a static picture when its puzzle replaces it.
  await waitFor("puzzle-clocks:defined:not(:has(svg))");
  await click('[data-cell="r2c2"]');
  await expectText(".door-card:has(puzzle-clocks)", /Solved at par/);
  await click('.door-card:has(puzzle-clocks) a[href*="level=corners"]');
  await waitFor("[data-won]");
});

test("Learn opens the steps", async () => {
  await open("?puzzle=remote");
  await click("#mode-learn");
  await expectText(".count", /^1\//);
});

async function run(code) {
  await open("?puzzle=digits&check=1");
  await evaluateOn(
    "[data-testid=code]",
    (editor, code) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", code);
      editor.focus();
      editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    code,
  );
  await click("[data-testid=run]");
}

for (const language of ["javascript", "python", "cpp"]) {
  test(`a wrong program gets its counter-example: ${language}`, async () => {
    await run(wrongProgram("digits", language));
    await waitFor("[data-verdict]", PATIENCE_SECONDS);
    await expectText("[data-verdict]", /Wrong answer.*The tie/s);
    assert.equal(await evaluateOn("code-checker select", (select) => select.value), language);
  });
}

test("a worker in the sandbox reaches no server", async (t) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  const { origin, close } = await listen(server);
  t.after(close);
  await run("console.log(require('fs').readFileSync(0, 'utf8'));");
  await waitFor("[data-verdict]", PATIENCE_SECONDS);

  assert.deepEqual(await triedFromSandbox({ $eval: evaluateOn }, origin), Array(7).fill("rejected"));
  assert.equal(connections, 0);

  await evaluate((origin) => fetch(origin, { mode: "no-cors" }).then(() => {}), origin);
  assert.ok(connections > 0, "the page itself does reach it");
});
