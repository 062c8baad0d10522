import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { strFromU8, unzipSync } from "fflate";
import init, { judge } from "../../pkg/index.js";
import { expectAccessible } from "../support/accessible.js";
import { checkInPage, editor, paste } from "../support/in-page.js";
import { triedFromSandbox } from "../support/sandbox.js";
import { listen } from "../support/servers.js";
import { clocks, digits, program } from "../support/solutions.js";
import { button, chooseMode, expect, part, soakTest, test, unfold } from "./fixtures.js";

test.describe("on digits", () => {
  test.beforeEach(async ({ page, open }) => {
    await open("?puzzle=digits");
    await chooseMode(page, "check");
  });

  soakTest(
    "a right solution agrees, and its draft survives a reload but is never in the link",
    async ({ page }) => {
      const code = `const solution = ${digits}`;
      await expect(await checkInPage(page, code, 100)).toContainText(/Agreed on (the )?\d{3,} cases/);
      await page.reload();
      await expect(editor(page)).toContainText(code.split("\n")[0]);
      expect(await page.evaluate(() => localStorage["digits-and-dials:solution:digits"])).toBe(code);
      expect(page.url()).toMatch(/input=333&check=1$/);
    },
  );

  test("a wrong one gets a small input, both answers and the trap's name", async ({ page }) => {
    const card = await checkInPage(page, program("digits", "tie-goes-up"));
    await expect(card).toHaveText(/Wrong answer.*11\s+Right answer\s*10\s*Your output\s*12.*The tie/s);
    await expect(part(page, "answer")).toHaveText("10");
    await expect(card.locator(".number-line")).toHaveAccessibleName("N = 11; ✓ 10 · 1 away; ✕ 12 · 1 away");
  });

  soakTest("the explanation opens with both outputs still in sight, on a phone too", async ({ page }) => {
    const card = await checkInPage(page, program("digits", "tie-goes-up"));
    for (const [width, height] of [
      [1280, 800],
      [320, 700],
    ]) {
      await page.setViewportSize({ width, height });
      await button(card, "Explain this input").click();
      await expect(page.locator(".stepper")).toBeVisible();
      await expect(card.locator(".sides")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".stage")).toBeInViewport({ ratio: 0.9 });
    }
    await expectAccessible(page);
  });

  test("a verdict goes stale when the code changes, and returns with Undo", async ({ page }) => {
    const card = await checkInPage(page, "function solution() {\n  return 7;\n}");
    await editor(page).press("x");
    await expect(card).toHaveCount(0);
    await expect(page.locator(".result")).toContainText("The code has changed");
    await editor(page).press("Backspace");
    await expect(card).toHaveAttribute("data-verdict", "wrong");
  });

  soakTest("readline programs run too", async ({ page }) => {
    const reader = 'const rl = require("readline").createInterface({ input: process.stdin });';
    await expect(
      await checkInPage(page, `${reader} rl.on("line", (n) => { console.log(n); process.exit(); })`),
    ).toHaveText(/Input \(N\)\s*11\s.*Your output\s*11/s);
    await expect(
      await checkInPage(page, `${reader} (async () => { for await (const n of rl) console.log(-n); })()`),
    ).toHaveText(/Your output\s*-1/);
  });

  soakTest(
    "a crash, a syntax error and a flood are told apart, and errors lead to their line",
    async ({ page }) => {
      const card = await checkInPage(page, "function solution() {\n  throw new Error('<b>oops')\n}");
      await expect(card).toContainText("Error: <b>oops");
      await expect(page.locator(".faulty")).toContainText("throw");
      await button(card, "Go to line 2").click();
      await expect(editor(page)).toBeFocused();
      await expect(await checkInPage(page, "function solution( {")).toContainText("SyntaxError");
      await expect(card).toHaveAttribute("data-verdict", "error");
      await expect(await checkInPage(page, "for (;;) console.log(1)")).toContainText("far too much");
    },
  );

  soakTest("an endless loop is too slow, and not wrong", async ({ page }) => {
    await page.clock.install();
    await paste(page, "function solution() { for (;;); }");
    await page.getByTestId("run").click();
    await expect(page.locator(".progress")).toContainText("0 of 40 agree");
    const card = page.locator("[data-verdict]");
    await expect(async () => {
      await page.clock.runFor(3000);
      await expect(card).toBeVisible({ timeout: 1 });
    }).toPass({ intervals: [400] });
    await expect(card).toHaveAttribute("data-verdict", "timeout");
    await expect(card).toContainText(
      /no answer after [\d.]+ s.*The baseline solution .* in the same language/,
    );
  });

  soakTest("Stop leaves what is known, and removes the sandbox", async ({ page }) => {
    const slow = `for (const end = Date.now() + 200; Date.now() < end; ); ${program("digits")}`;
    const card = await checkInPage(page, slow, 2);
    await expect(card).toContainText(/Stopped. Only \d+ of the first 40 cases finished/);
    await expect(card).not.toContainText("good evidence");
    await expect(page.locator("iframe")).toHaveCount(0);
    await expect(button(page, "Find a counter-example")).toBeVisible();
  });

  test("an early Stop is inconclusive, and the check continues with its results so far", async ({ page }) => {
    const slow = `for (const end = Date.now() + 200; Date.now() < end; ); ${program("digits")}`;
    const card = await checkInPage(page, slow, 8);
    await expect(card).toHaveAttribute("data-verdict", "inconclusive");
    await expect(card.getByRole("heading", { level: 2 })).toHaveText("No verdict yet");
    const agreedSoFar = async () => Number((await card.innerText()).match(/Only (\d+) of/)[1]);
    const before = await agreedSoFar();
    await button(card, "Continue the check").click();
    await button(page, "Stop").click();
    expect(await agreedSoFar()).toBeGreaterThanOrEqual(before);

    await button(card, "Continue the check").click();
    await expect(page.locator(".progress")).toContainText("cases agree", { timeout: 60_000 });
    await button(page, "Stop").click();
    await expect(card).toHaveAttribute("data-verdict", "agreed");
  });

  soakTest("the opening cases outlast the budget, and a longer search is offered", async ({ page }) => {
    await page.clock.install();
    await paste(page, `for (const end = Date.now() + 300; Date.now() < end; ); ${program("digits")}`);
    await page.getByTestId("run").click();
    const progress = page.locator(".progress");
    await expect(progress).toContainText(/[1-9] of 40 agree/);
    await page.clock.fastForward(21_000);
    const card = page.locator("[data-verdict=agreed]");
    await expect(card).toContainText("Agreed on the 40 cases tried", { timeout: 60_000 });
    await button(card, "Search for 2 minutes").click();
    await expect(progress).toContainText(/1\d\d s left/);
  });

  soakTest("the code has no network, no page and no storage", async ({ page }) => {
    let requests = 0;
    const { origin, close } = await listen(createServer((_, response) => response.end(String(++requests))));
    await expect(await checkInPage(page, `require("fs"); fetch("${origin}")`)).toContainText(
      "cannot run that",
    );
    await paste(page, "function solution() { for (;;); }");
    await page.getByTestId("run").click();
    await expect(page.locator(".progress")).toContainText("0 of 40 agree");
    expect(await triedFromSandbox(page, origin)).toEqual(Array(7).fill("rejected"));
    close();
    expect(requests).toBe(0);
  });

  soakTest("the cases come as a zip of .in and .out files", async ({ page }) => {
    await unfold(page, "command");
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

soakTest("the clocks' solution gets the grid, and the starter runs", async ({ page, open }) => {
  await open("?puzzle=clocks");
  await chooseMode(page, "check");
  await page.getByLabel("Language", { exact: true }).selectOption("JavaScript");
  await button(page, "Find a counter-example").click();
  await expect(page.locator("[data-verdict]")).toContainText("Wrong answer");
  const code = `function solution(grid) { return (${clocks})([grid.length, ...grid.flat()].join(" "), "takes-first-solution") }`;
  await expect(await checkInPage(page, code)).toContainText("Taking the first solution");
});
