// Learn as a whole: its layout, its programs, and where it starts.

import { button, chooseMode, expect, PUZZLES, part, read, soakTest, soakUnless, test } from "./fixtures.js";

/** In the page: what is wrong with the layout of the open step. */
function layoutFaults() {
  const root = document.querySelector(".puzzle > *").shadowRoot;
  const boxes = (selector) =>
    [...root.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  const [[learning], [sentence], drawings] = [".learning", ".sentence", ".learning .object"].map(boxes);
  const listing = document.querySelector("code-pane pre");
  const isBeside = innerWidth > 1240;
  return [
    (learning.top < 0 || learning.bottom > innerHeight || scrollY > 0) && `it ends at ${learning.bottom}`,
    sentence.top - Math.max(...drawings.map(({ bottom }) => bottom)) > 80 &&
      "the sentence is far from the drawing",
    drawings.some(({ height }) => height < 125) && "a drawing is tiny",
    isBeside && listing.scrollWidth > listing.clientWidth && "the code is cut off",
    isBeside && listing.getBoundingClientRect().bottom > innerHeight + 4 && "the code runs off the screen",
  ].filter(Boolean);
}

for (const [width, height] of [
  [1920, 1080],
  [1366, 768],
  [390, 844],
]) {
  for (const [index, puzzle] of PUZZLES.entries()) {
    for (const lang of ["en", "ko"]) {
      soakUnless(index === 1 && width === 390 && lang === "en")(
        `${puzzle}, ${lang}: every step fits at ${width}×${height}`,
        async ({ page, open }) => {
          await page.setViewportSize({ width, height });
          const element = await open(`?puzzle=${puzzle}&explain=1&lang=${lang}`);
          await page.locator("code-pane pre").waitFor();
          const count = Number(await element.getByRole("slider").getAttribute("max"));
          for (let step = 1; step <= count; step++) {
            await expect(element.locator(".count")).toHaveText(`${step}/${count}`);
            expect.soft(await page.evaluate(layoutFaults), `step ${step}`).toEqual([]);
            await page.keyboard.press("PageDown");
          }
        },
      );
    }
  }
}

test("the program is that of the step's method, with the step's lines marked", async ({ page, open }) => {
  await page.setViewportSize({ width: 1440, height: 800 });
  const marked = page.locator("code-pane .marked");
  const remote = await open("?puzzle=remote&step=route:direct&lang=en");
  const place = await remote.boundingBox();
  await expect(marked).toHaveText([/best = abs\(target - 100\)/]);
  await page.getByRole("button", { name: "C++" }).click();
  await expect(marked).toHaveText([/int best = abs\(target - 100\)/]);
  expect(await remote.boundingBox()).toMatchObject({ x: place.x, y: place.y, width: place.width });
  await open("?puzzle=remote&input=5700+3+0+1+8&step=back-up:below");
  await expect(page.locator("code-pane h2")).toContainText("fast method");
  await expect(marked.last()).toContainText("place--");
  await expect(marked.last()).toBeInViewport();
  await open("?puzzle=remote&start=7&step=plan");
  await expect(page.locator("code-pane p")).toContainText("outside");
  await expect(marked).toHaveCount(0);
});

soakTest("a comment waits for its step, so that it answers no question", async ({ page, open }) => {
  const clocks = await open("?puzzle=clocks&explain=1");
  const comment = page.locator("code-pane").getByText("Only the clock below");
  await page.locator("code-pane pre").waitFor();
  for (const isShown of [false, false, true]) {
    await expect(comment).toBeVisible({ visible: isShown });
    await button(clocks, "Next step").click();
  }
});

test("without an input, Learn starts on one that backs up and changes length", async ({ page, open }) => {
  for (const puzzle of ["remote", "digits"]) {
    const element = await open(`?puzzle=${puzzle}&explain=1`);
    const input = await read(element, "input");
    for (const step of ["back-up:below", "other-length:below", "fill:above"]) {
      await open(`?puzzle=${puzzle}&input=${input}&step=${step}`);
      await expect(page.locator("code-pane .marked").first()).toBeAttached();
      await expect(part(page, "error")).toHaveCount(0);
    }
  }
  expect(await read(await open("?puzzle=digits&step=copy"), "input")).toBe("333");
});

soakTest("Learn keeps its step through Solve, and names a bad move", async ({ page, open }) => {
  const elevator = await open("?puzzle=elevator&step=loop");
  await chooseMode(page, "solve");
  await chooseMode(page, "learn");
  await expect(elevator.locator(".count")).toHaveText(/^5\//);
  await expect(part(await open("?puzzle=elevator&moves=9z&explain=1"), "error")).toBeInViewport();
});

soakTest("the elevator's question shows the prices that its reply uses", async ({ open }) => {
  const elevator = await open("?puzzle=elevator&input=2051+4+7+1890&step=branch:1");
  await expect(elevator.getByTestId("question")).toBeVisible();
  const price = await elevator.locator(".aside .cell.new .caption").textContent();
  await elevator.locator('[data-cell="cell:0"]').click();
  await expect(elevator.getByTestId("question")).toContainText(`takes ${price.slice(1)} more`);
});

for (const [link, place] of [
  ["digits&input=44718&step=break:above", "5"],
  ["remote&step=answer", "5"],
  ["elevator&step=segments", "a"],
  ["elevator&step=price", "1a"],
  ["clocks&step=last-row", "r1c1"],
]) {
  soakTest(`${link} shows the author's mark and note`, async ({ open }) => {
    const element = await open(`?puzzle=${link}&mark=${place}&note=${place}%3Dlook`);
    await expect(element.locator(".learning .mark")).toHaveCount(1);
    await expect(element.locator(".learning .note-text")).toHaveText("look");
  });
}

soakTest("a step that the input lacks opens the first one, with a message", async ({ open }) => {
  const digits = await open("?puzzle=digits&input=333&step=back-up:above");
  await expect(part(digits, "error")).toContainText("has no step");
  await button(digits, "Next step").click();
  await expect(digits.locator(".count")).toContainText("2/");
  await expect(part(digits, "error")).toHaveCount(0);
});

soakTest("a step's figure stays, and can be shared, while Learn's layout loads", async ({ page, open }) => {
  const layout = /page-learn\.js/;
  await page.route(layout, () => {});
  const [elevator] = await Promise.all([
    open("?puzzle=elevator&step=pair&figure=1"),
    page.waitForRequest(layout),
  ]);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(elevator).toBeVisible();
});
