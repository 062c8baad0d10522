import { button, chooseMode, expect, PUZZLES, part, read, soakTest, test } from "./fixtures.js";

for (const [width, height] of [
  [390, 844],
  [1280, 800],
]) {
  soakTest(
    `at ${width}×${height}, the four things to do, the object and its answer are in sight`,
    async ({ page, open }) => {
      await page.setViewportSize({ width, height });
      for (const puzzle of PUZZLES) {
        for (const lang of ["en", "ko"]) {
          const element = await open(`?puzzle=${puzzle}&lang=${lang}`);
          for (const shown of [page.locator(".modes"), element.locator(".object"), part(element, "answer")])
            await expect(shown, `${puzzle}, ${lang}`).toBeInViewport({ ratio: 1 });
        }
        await page.locator(".examples button").last().click();
        await expect(part(page, "answer")).toBeInViewport({ ratio: 1 });
      }
    },
  );
}

test("Learn opens the steps and leads to the lesson, and the address keeps the mode", async ({
  page,
  open,
}) => {
  const remote = await open("?puzzle=remote");
  await chooseMode(page, "learn");
  await expect(remote.locator(".sentence")).toBeVisible();
  await expect(page.locator("a.lesson")).toHaveAttribute("href", "post/remote.en.html");
  await chooseMode(page, "check");
  await page.reload();
  await expect(page.locator("#mode-check")).toHaveAttribute("aria-current", "page");
  await chooseMode(page, "solve");
  await expect(remote.locator(".sentence")).toHaveCount(0);
  await expect(page).not.toHaveURL(/check=|explain=/);
});

soakTest(
  "after a hint on a large board, the view still moves when it is asked to",
  async ({ page, open }) => {
    const board = Array(40).fill("1".repeat(40)).join("/");
    const clocks = await open(`#puzzle=clocks&positions=2&input=${board}&embed=1`);
    await button(clocks, "Hint").click();
    const shown = clocks.locator(".pan .note");
    const before = await shown.textContent();
    await button(page, "Move right").click();
    await expect(shown).not.toHaveText(before);
  },
);

soakTest("Edit without a change keeps the turns, through a reload", async ({ page, open }) => {
  const clocks = await open("?puzzle=clocks");
  for (const dial of [5, 6]) await part(clocks, "clock").nth(dial).click();
  await button(clocks, "Edit").click();
  await page.reload();
  expect(await read(clocks, "remaining")).toBe(1);
});

soakTest("no number in the list of routes is broken across lines", async ({ page, open }) => {
  for (const width of [320, 1000]) {
    await page.setViewportSize({ width, height: 800 });
    const remote = await open("?puzzle=remote&input=123456789012+3+1+2+3");
    const linesOfNumbers = await remote.locator(".routes li > :not(svg)").evaluateAll((cells) =>
      cells
        .flatMap((cell) => [...cell.childNodes].filter((node) => node instanceof Text))
        .flatMap((node) =>
          [...node.data.matchAll(/\d+/g)].map(({ 0: digits, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + digits.length);
            return range.getClientRects().length;
          }),
        ),
    );
    expect(new Set(linesOfNumbers)).toEqual(new Set([1]));
  }
});
