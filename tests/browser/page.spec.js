import { button, chooseMode, expect, PUZZLES, part, read, settle, TAGS, test } from "./fixtures.js";

for (const [width, height] of [
  [390, 844],
  [1280, 800],
]) {
  test(`at ${width}×${height}, the three things to do, the object and its answer are in sight`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    for (const puzzle of PUZZLES) {
      for (const lang of ["en", "ko"]) {
        const element = await open(`?puzzle=${puzzle}&lang=${lang}`);
        for (const shown of [page.locator(".modes"), element.locator(".object"), part(element, "answer")])
          await expect(shown, `${puzzle}, ${lang}`).toBeInViewport({ ratio: 1 });
      }
      await page.locator(".examples button").nth(3).click();
      await expect(part(page, "answer")).toBeInViewport({ ratio: 1 });
    }
  });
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
  await expect(page.locator("#mode-check")).toHaveAttribute("aria-pressed", "true");
  await chooseMode(page, "play");
  await expect(remote.locator(".sentence")).toHaveCount(0);
  await expect(page).not.toHaveURL(/check=|explain=/);
});

test("practice hides the answer, counts the hints, and offers a challenge and the next puzzle", async ({
  page,
  open,
}) => {
  const clocks = await open("?puzzle=clocks");
  await button(page, "Easy").click();
  await settle(clocks);
  await expect(part(clocks, "answer")).toHaveText("?");
  const [input, turns] = [await read(clocks, "input"), Number(await read(clocks, "answer"))];
  for (let turn = 0; turn < turns; turn++) {
    await button(clocks, "Hint").click();
    await clocks.locator(".hinted").click();
  }
  await expect(page.locator(".win")).toContainText(`You used ${turns} hint`);
  const challenge = await page.locator(".win textarea").inputValue();
  await button(page, "Next puzzle").click();
  await expect(page.locator(".win")).toHaveCount(0);
  await expect(part(clocks, "answer")).toHaveText("?");
  await page.goto(challenge);
  await expect(part(page, "answer")).toHaveText("?");
  expect(await read(page.locator(TAGS), "input")).toBe(input);
});

test("a win says that no hint was used, and that the answer had been seen", async ({ page, open }) => {
  for (const peeks of [false, true]) {
    const digits = await open("?puzzle=digits&input=333&hide-answer=1");
    if (peeks) await button(digits, "Show the answer").click();
    for (const tile of "329") await digits.locator(`[data-cell="${tile}"]`).click();
    await expect(page.locator(".win p")).toHaveText(
      `You used no hints.${peeks ? " You had seen the answer or the explanation." : ""}`,
    );
  }
});
