import { readFileSync } from "node:fs";
import axe from "axe-core";
import { button, expect, part, read, soakTest, test } from "./fixtures.js";

const node = (digits, number) => digits.locator(`[data-cell="${number}"][aria-pressed]`);
const stepOf = async (digits) => new URLSearchParams(await read(digits, "state")).get("step");

test("the sample goes from the tree to the answer, which stays hidden until then", async ({ open }) => {
  const digits = await open("?puzzle=digits&hide-answer=1&step=tree");
  for (const [step, said, drawn] of [
    ["tree", "depth first", "N = 333"],
    ["follow", "3 starts like N", "3: 330 away"],
    ["prune", "32 does not start like N", "32: 301 away"],
    ["dead-end", "340 is N or more", "340: 7 away"],
    ["plan", "Only two numbers", "N ="],
    ["copy", "as far as you can: 3.", "Below"],
    ["break:below", /place 2 must be smaller.* is 2/, "Below"],
    ["fill:below", "329", "Below"],
    ["break:above", /place 2 must be larger.* is 4/, "Above"],
    ["fill:above", "340", "Above"],
    ["compare", "4 away and the one above 7", "7 away"],
    ["work", "and 5 to build", "Walking the tree"],
  ]) {
    expect(await stepOf(digits)).toBe(step);
    await expect(digits.locator(".sentence")).toContainText(said);
    await expect(digits.locator(".learning .object").last()).toContainText(drawn);
    await expect(part(digits, "answer")).toHaveText("?");
    await button(digits, "Next step").click();
  }
  await expect(part(digits, "answer")).toHaveText("329");
  await digits.locator(".stage .piles .numeral").nth(5).click({ force: true });
  expect(await stepOf(digits)).toBe("answer");
});

soakTest(
  "the tree is walked by clicks and keys, and a closed branch changes nothing",
  async ({ page, open }) => {
    const digits = await open("?puzzle=digits&step=tree");
    await node(digits, 3).click();
    await node(digits, 32).click();
    await expect(node(digits, 323)).toHaveAccessibleName("32 → 3: no tile");
    await expect(node(digits, 325)).toHaveAccessibleName("32 → 5: skipped");
    for (const closed of [323, 325]) await node(digits, closed).click({ force: true });
    expect(await stepOf(digits)).toBe("tree@32");

    await page.keyboard.press("9");
    expect(await stepOf(digits)).toBe("tree@329");
    await page.keyboard.press("Backspace");
    expect(await stepOf(digits)).toBe("tree@32");
    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run("puzzle-digits"))).violations).toEqual([]);
    await page.keyboard.press("Home");
    await page.keyboard.press("Enter");
    await expect(digits.locator(".sentence")).toContainText("0 is a number");
  },
);

for (const [link, said, drawn] of [
  ["input=11&step=compare", "On a tie, the smaller", "✓ Below"],
  ["input=120&step=dead-end", "120 is N or more", "120: 0 away"],
  ["input=2100&step=back-up:below", "back up and keep only 2.", /Below\s*2\s*1\s*0/],
  ["input=1000000000000&step=dead-end", "uses every tile", "9876543210"],
  ["input=11&tiles=1&step=work", "1 to walk the tree, and 2 to build", "Building directly"],
  [
    `input=${"12".repeat(500)}&step=other-length:below`,
    "9876543210",
    /9\s*8\s*7\s*6\s*5\s*4\s*3\s*2\s*1\s*0/,
  ],
  [`input=${"5".repeat(40)}&tiles=${"0123456789".repeat(9)}&step=work`, "at least 100,000", "at least"],
]) {
  soakTest(`${link.slice(0, 20)}… says “${said}”, and draws it`, async ({ open }) => {
    const digits = await open(`?puzzle=digits&${link}`);
    await expect(digits.locator(".sentence")).toContainText(said);
    await expect(digits.locator(".aside .object")).toContainText(drawn);
  });
}

soakTest("the lessons count the search as the product does", async ({ open }) => {
  const digits = await open("?puzzle=digits&input=1000000000000&step=work");
  const visited = await digits.locator(".figure-text").first().textContent();
  for (const language of ["en", "ko"])
    expect(readFileSync(`post/digits.${language}.html`, "utf8")).toContain(visited);
});
