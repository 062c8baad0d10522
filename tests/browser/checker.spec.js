import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { strFromU8, unzipSync } from "fflate";
import init, { judge } from "../../pkg/index.js";
import { listen } from "../support/servers.js";
import { clocks, digits, program } from "../support/solutions.js";
import { button, chooseMode, expect, part, test } from "./fixtures.js";

async function run(page, code) {
  await page.getByLabel("Your JavaScript solution").fill(code);
  await button(page, "Find a counter-example").click();
  return page.locator("script-checker [role=status]");
}

test.describe("on digits", () => {
  test.beforeEach(async ({ page, open }) => {
    await open("?puzzle=digits");
    await chooseMode(page, "check");
  });

  test("a right solution agrees, and its draft survives a reload but is never in the link", async ({
    page,
  }) => {
    const code = `const solution = ${digits}`;
    await expect(await run(page, code)).toContainText("Agreed on 5000 cases", { timeout: 120_000 });
    await page.reload();
    await expect(page.getByLabel("Your JavaScript solution")).toHaveValue(code);
    expect(page.url()).toMatch(/input=333&check=1$/);
  });

  test("a wrong one gets a small input, both answers and the trap's name", async ({ page }) => {
    await expect(await run(page, program("digits", "tie-goes-up"))).toHaveText(
      /Wrong answer.*11\s+Right answer\s*10\s*Your output\s*12.*The tie/s,
    );
    await expect(part(page, "answer")).toHaveText("10");
  });

  test("readline programs run too", async ({ page }) => {
    const reader = 'const rl = require("readline").createInterface({ input: process.stdin });';
    await expect(
      await run(page, `${reader} rl.on("line", (n) => { console.log(n); process.exit(); })`),
    ).toHaveText(/Input\s*11\s.*Your output\s*11/s);
    await expect(
      await run(page, `${reader} (async () => { for await (const n of rl) console.log(-n); })()`),
    ).toHaveText(/Your output\s*-1/);
  });

  test("a crash, a syntax error, a flood and an endless loop are told apart", async ({ page }) => {
    await expect(await run(page, "function solution() { throw new Error('<b>oops') }")).toContainText(
      "Error: <b>oops",
    );
    await expect(await run(page, "function solution( {")).toContainText("SyntaxError");
    await expect(await run(page, "for (;;) console.log(1)")).toContainText("far too much");
    await expect(await run(page, "for (;;);")).toContainText("No answer within 2 s");
  });

  test("Stop ends a run and removes its sandbox", async ({ page }) => {
    const result = await run(
      page,
      `for (const end = Date.now() + 200; Date.now() < end; ); ${program("digits")}`,
    );
    await button(page, "Stop").click();
    await expect(page.locator("iframe")).toHaveCount(0);
    await expect(button(page, "Find a counter-example")).toBeVisible();
    await expect(result).not.toContainText("good evidence");
  });

  test("the code has no network, no page and no storage", async ({ page }) => {
    let requests = 0;
    const { origin, close } = await listen(createServer((_, response) => response.end(String(++requests))));
    const attempts = [
      `fetch("${origin}", { mode: "no-cors" })`,
      `importScripts("${origin}")`,
      `import("${origin}")`,
      "document.title",
      "indexedDB.open('x')",
    ];
    const code = `async function solution() { let refused = 0; ${attempts.map((attempt) => `try { await ${attempt} } catch { refused++ }`).join("")} return "refused " + refused }`;
    await expect(await run(page, code)).toContainText("refused 5");
    close();
    expect(requests).toBe(0);
  });

  test("the cases come as a zip of .in and .out files", async ({ page }) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download the cases as a zip").click(),
    ]);
    const files = unzipSync(readFileSync(await download.path()));
    expect(Object.keys(files)).toHaveLength(10_000);
    await init();
    expect(strFromU8(files["5000.out"])).toBe(`${judge("digits", strFromU8(files["5000.in"]))}\n`);
  });
});

test("the clocks' solution gets the grid, and the starter runs", async ({ page, open }) => {
  await open("?puzzle=clocks");
  await chooseMode(page, "check");
  await button(page, "Find a counter-example").click();
  await expect(page.locator(".counter-example")).toContainText("Wrong answer");
  const code = `function solution(grid) { return (${clocks})([grid.length, ...grid.flat()].join(" "), "takes-first-solution") }`;
  await expect(await run(page, code)).toContainText("Taking the first solution");
});
