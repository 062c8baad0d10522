import { checkInPage, paste } from "../support/in-page.js";
import { button, expect, soakTest, test } from "./fixtures.js";

test("a link's output gets its clue and its step, and goes when the puzzle changes", async ({
  page,
  open,
}) => {
  await open("?puzzle=digits&input=2100&check=1&got=2103");
  const card = page.locator(".card.linked");
  await expect(card).toContainText(/came with the link.*2103 is the nearest number above 2100/s);
  await button(card, "Explain this input").click();
  await expect(page.locator("puzzle-digits")).toHaveAttribute("step", "back-up:below");
  await expect(page).toHaveURL(/got=2103/);
  await page.locator("puzzle-digits").getByRole("textbox").first().fill("2101");
  await expect(page).toHaveURL(/input=2101/);
  expect(page.url()).not.toContain("got=");
  await expect(card).toHaveCount(0);
  await page.goBack();
  await expect(card).toContainText("2103");
});

soakTest(
  "a link's output is only text, and may be right, too long or for no judge's input",
  async ({ page, open }) => {
    for (const [query, text] of [
      ["got=<b>329</b>", /<b>329<\/b>.*digits 0 to 9 alone/s],
      ["got=329", "It is 329, which is the right answer."],
      ["got=", "The output is empty."],
      [`got=${"1".repeat(201)}`, "more than 200 characters"],
      [`input=${"1".repeat(20)}&got=1`, "outside the original problem’s limits"],
    ]) {
      await open(`?puzzle=digits&check=1&${query}`);
      await expect(page.locator(".card.linked")).toContainText(text);
    }
  },
);

soakTest("a check and the reader's own run both show the clue", async ({ page, open }) => {
  await open("?puzzle=remote&check=1");
  await paste(page, "console.log(4);");
  await page.getByTestId("run-input").click();
  await expect(page.locator(".own .clue")).toContainText("typing 5457, but 7 is broken");
  await expect(page.locator(".own .clue .broken")).toHaveText("7");
  await page.getByTestId("run").click();
  await expect(page.locator(".result [data-verdict=wrong] .clue")).toContainText("prints 4 for every input");
});

test("the reader's own run tells the same story as the check", async ({ page, open }) => {
  await open("?puzzle=elevator&check=1");
  const countsFloorZero = `const [n, k, p, x] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
const lit = (floor) => [...String(floor).padStart(k, "0")].map((d) => [63, 6, 91, 79, 102, 109, 125, 7, 127, 111][d]);
const flips = (floor) => lit(floor).map((each, at) => (each ^ lit(x)[at]).toString(2)).join("").split("1").length - 1;
console.log([...Array(n + 1).keys()].filter((floor) => floor !== x && flips(floor) <= p).length);`;
  await expect(await checkInPage(page, countsFloorZero)).toContainText("if floor 0 were counted");
  const own = page.locator(".own-run");
  await page.getByTestId("run-input").click();
  await expect(own).toContainText(/if floor 0 were counted.*Likely mistake/s);
  await page.getByTestId("input").fill("2 1 4 1");
  // The run before stays in sight until this one ends, and its right answer is 0 too.
  const outdated = page.locator(".outdated-run");
  await expect(outdated).toBeVisible();
  await page.getByTestId("run-input").click();
  await expect(outdated).toHaveCount(0);
  await expect(own.locator(".right pre")).toHaveText("0");
  await expect(own.locator(".clue")).toHaveText(/Likely mistake.*floor 0/i);
  await expect(own).not.toContainText("X itself");
});

soakTest("a blank line before the answer is wrong in a check and in a run", async ({ page, open }) => {
  await open("?puzzle=digits&check=1");
  await paste(page, "console.log(); console.log(329);");
  await page.getByTestId("run-input").click();
  await expect(page.locator(".own-run")).toContainText(/Wrong answer.*a blank line or a space comes first/s);
  const card = await checkInPage(
    page,
    'console.log(" " + require("fs").readFileSync(0, "utf8").replace("333", "329"));',
  );
  await expect(card).toContainText("a space comes first");
});

test("a clue shows the puzzle's own drawing, in that puzzle's styles", async ({ page, open }) => {
  await open("?puzzle=elevator&input=48 2 5 35&check=1&got=31");
  const lit = page.locator(".card.linked figure.wrong .on .led");
  // 3 and 5 each light five segments.
  await expect(lit).toHaveCount(10);
  await expect(lit.first()).toHaveCSS("fill", "rgb(255, 177, 43)");
});
