import { button, chooseMode, expect, part, read, soakTest, test } from "./fixtures.js";

const LESSONS = {
  "elevator&input=48 2 5 35": "The answer is 30.",
  [`elevator&input=${"9".repeat(200)} 200 9 1`]: "The answer is",
  "remote&input=5457 3 6 7 8": "4 + 2 = 6 presses",
  "remote&input=7 3 7 %2B -": "the answer is -1",
  "digits&input=2100": "The answer is 2098.",
  [`digits&input=${"12".repeat(500)}`]: "The answer is 9876543210.",
  "clocks&input=0330/3223/0320/0333": "takes 3 turns",
  "clocks&input=1000/0000/0000/0000": "The answer is -1.",
  [`clocks&positions=2&input=${Array(100).fill("1".repeat(100)).join("/")}`]: "That is the answer.",
};

for (const [link, ending] of Object.entries(LESSONS)) {
  soakTest(`the steps of ${link.slice(0, 40)} run both ways`, async ({ page, open }) => {
    const element = await open(`#puzzle=${link}`);
    await chooseMode(page, "learn");
    const count = Number(await element.getByRole("slider").getAttribute("max"));
    expect(count).toBeLessThanOrEqual(16);
    const sentences = [await element.locator(".sentence").textContent()];
    for (let step = 2; step <= count; step++) {
      await button(element, "Next step").click();
      await expect(element.locator(".count")).toHaveText(`${step}/${count}`);
      sentences.push(await element.locator(".sentence").textContent());
    }
    expect(new Set(sentences).size).toBe(count);
    expect(sentences.pop()).toContain(ending);
    while (sentences.length > 0) {
      await button(element, "Previous step").click();
      await expect(element.locator(".sentence")).toHaveText(sentences.pop());
    }
  });
}

test("the steps play, pause and scrub", async ({ page, open }) => {
  await page.clock.install();
  const digits = await open("?puzzle=digits&input=2100&explain=1");
  await button(digits, "Play the steps").click();
  await page.clock.runFor(20_000);
  await button(digits, "Pause").click();
  const paused = await digits.locator(".count").textContent();
  expect(Number.parseInt(paused, 10)).toBeGreaterThanOrEqual(3);
  await page.clock.runFor(9000);
  await expect(digits.locator(".count")).toHaveText(paused);
  await digits.getByRole("slider").press("End");
  await expect(digits.locator(".racked .numeral")).toHaveText(["0", "2", "8", "9"]);
  await expect(digits.locator(".sentence")).toHaveText("The answer is 2098.");
});

soakTest("clocks: the reader's first row decides the last", async ({ open }) => {
  const clocks = await open("?puzzle=clocks&step=first-row");
  await clocks.getByRole("slider").fill("8");
  await expect(clocks.locator(".sentence")).toContainText("This first row fails");
  await part(clocks, "clock").first().click({ clickCount: 3 });
  await expect(clocks.locator(".sentence")).toContainText("This first row works, with 3 turns.");
  expect(await read(clocks, "remaining")).toBe(3);
});

soakTest("clocks: no click changes the witness's sum", async ({ open }) => {
  const clocks = await open("?puzzle=clocks&input=1000/0000/0000/0000&explain=1");
  await clocks.getByRole("slider").fill("13");
  const [, sum] = (await clocks.locator(".sentence").textContent()).match(/that is (\d)/);
  for (const dial of [5, 0, 11]) {
    const before = await part(clocks, "clock").nth(dial).getAttribute("aria-label");
    await part(clocks, "clock").nth(dial).click();
    await expect(part(clocks, "clock").nth(dial)).not.toHaveAttribute("aria-label", before);
    await expect(clocks.locator(".sentence")).toContainText(`The sum is still ${sum}.`);
  }
});

for (const [link, answer] of [
  ["elevator&input=9 1 2 5", "4"],
  ["remote", "6"],
  ["digits", "329"],
  ["clocks", "3"],
]) {
  soakTest(`${link}: a hidden answer stays hidden until the hints have led to it`, async ({ open }) => {
    const element = await open(`?puzzle=${link}&hide-answer=1&embed=1`);
    expect(await read(element, "answer")).toBe(answer);
    await expect(element.locator(".badge, .left, .routes, .bars, .line")).toHaveCount(0);
    for (let hints = 0; (await part(element, "answer").textContent()) === "?"; hints++) {
      expect(hints).toBeLessThan(20);
      await button(element, "Hint").click();
      await element.locator(".hinted").click();
    }
    await expect(part(element, "answer")).toHaveText(answer);
    await expect(element.locator(".status.finished")).toBeVisible();
  });
}

soakTest("asking for the answer says how far the reader was", async ({ open }) => {
  const digits = await open("?puzzle=digits&hide-answer&embed=1");
  for (const tile of [3, 4, 0]) await part(digits, "tile").nth(tile).click();
  await expect(digits.locator(".status")).toHaveText("340 is 7 away from N.");
  await button(digits, "Show the answer").click();
  await expect(digits.locator(".status")).toContainText("The best is 3 closer.");
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });
  test("everything is Korean, errors too, until it is switched", async ({ page, open }) => {
    const digits = await open("?puzzle=digits");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("숫자 조각");
    await digits.getByLabel("목표 N").fill("1.5");
    await expect(part(digits, "error")).toContainText("0 이상의 정수여야 합니다");
    await button(page, "English").click();
    await expect(part(digits, "error")).toContainText("must be a whole number");
    await expect(digits.getByLabel("Target N")).toHaveValue("1.5");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

soakTest(
  "the presenter's keys step without a click, through a question too, and end at the whole method",
  async ({ page, open }) => {
    const clocks = await open("?puzzle=clocks&explain=1");
    await page.keyboard.press("PageDown");
    await expect(page.getByTestId("question")).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await expect(clocks.locator(".count")).toHaveText(/^3\//);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("PageUp");
    await expect(clocks.locator(".count")).toHaveText(/^1\//);
    await clocks.getByRole("slider").press("End");
    await expect(clocks.locator(".recap")).toContainText("Solve the last row’s equations");
  },
);

soakTest(
  "on a phone, Next stays under the thumb; on a laptop, the code is beside the step",
  async ({ page, open }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const next = button(await open("?puzzle=digits&step=dead-end"), "Next step");
    await expect(next).toBeInViewport({ ratio: 1 });
    const { x, y, width, height } = await next.boundingBox();
    for (const count of ["5/13", "6/13", "7/13", "8/13"]) {
      await page.mouse.click(x + width / 2, y + height / 2);
      await expect(page.locator(".count")).toHaveText(count);
    }
    await page.setViewportSize({ width: 1280, height: 800 });
    await open("?puzzle=remote&step=cost");
    await expect(page.locator("code-pane .marked").first()).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".sentence").first()).toBeInViewport({ ratio: 1 });
  },
);

soakTest("the board in Learn grows to fill a projector", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open("?puzzle=clocks&explain=1");
  expect((await page.locator(".learning > .stage .object").boundingBox()).width).toBeGreaterThan(580);
});

soakTest(
  "the steps that play by themselves wait at a question, and go on when it is skipped",
  async ({ page, open }) => {
    await page.clock.install();
    const clocks = await open("?puzzle=clocks&step=guess");
    await expect(page.getByTestId("question")).toBeVisible();
    await button(clocks, "Play the steps").click();
    await page.clock.runFor(20_000);
    await expect(clocks.locator(".count")).toHaveText(/^2\//);
    await button(clocks, "Skip").click();
    await page.clock.runFor(12_000);
    await expect(clocks.locator(".count")).not.toHaveText(/^[23]\//);
  },
);
