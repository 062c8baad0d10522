import axe from "axe-core";
import { button, chooseMode, expect, part, read, soakTest, test } from "./fixtures.js";

const TRAP = "?puzzle=clocks&input=0130/1200/3022/0200";
const lightsOut = (side) =>
  `?puzzle=clocks&positions=2&input=${Array(side).fill("1".repeat(side)).join("/")}`;
const cell = (element, name) => element.locator(`[data-cell="${name}"]`);
const stepOf = async (element) => new URLSearchParams(await read(element, "state")).get("step");

soakTest("the sample is chased dial by dial, fails, works, and is then solved faster", async ({ open }) => {
  const clocks = await open("?puzzle=clocks&input=0330/3223/0320/0333&explain=1");
  for (const [step, words, arrows] of [
    ["guess", "row 1 takes no more turns", 0],
    ["chase:r1c1", "must take 3 turns", 1],
    ["chase:r1c2", "at twelve already", 1],
    ["chase:r1", "row 2 must take just the turns on its badges, 4", 2],
    ["chase:r2", "row 3 must take just the turns on its badges, 4", 3],
    ["chase:r3", "row 4 must take just the turns on its badges, 8", 4],
    ["last-row", "2 dials off twelve. This first row fails", 0],
    ["works", "a solution of 3 turns", 0],
    ["map", "try all 256. Of them, 64 work. Totals run from 3 to 35", 0],
    ["effect", "turn dial 1", 0],
    ["sum", "Effects add", 0],
    ["count", "4 equations", 0],
    ["work", "5 chases set them up", 0],
    ["answer", "takes 3 turns", 0],
  ]) {
    await button(clocks, "Next step").click();
    await expect(clocks.locator(".sentence")).toContainText(words);
    await expect(clocks.locator(".arrow")).toHaveCount(arrows);
    expect(await stepOf(clocks)).toBe(step);
  }
});

soakTest("a click outside row 1 leaves the explanation as it is", async ({ open }) => {
  const clocks = await open(`${TRAP}&step=chase:r2c3`);
  await cell(clocks, "r3c3").click();
  expect([await stepOf(clocks), await read(clocks, "remaining")]).toEqual(["chase:r2c3", 8]);
  await cell(clocks, "r1c3").click();
  expect(await stepOf(clocks)).toBe("chase:r2c3@0010");
});

test("a cell of the map chases its first row, by pointer and by keys", async ({ page, open }) => {
  const clocks = await open(`${TRAP}&step=map`);
  await expect(clocks.locator(".best")).toHaveAttribute("aria-label", "2100: 8 turns");
  await cell(clocks, "0010").click();
  await expect(clocks.locator(".sentence")).toContainText("0010, takes 16");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(clocks.locator(".sentence")).toContainText("0110, fails");
  await clocks.getByRole("slider").fill("8");
  expect(await stepOf(clocks)).toBe("last-row@0110");
});

soakTest("Lights Out has lamps, and four equal totals", async ({ page, open }) => {
  const clocks = await open(`${lightsOut(5)}&step=map`);
  await expect(clocks.locator(".sentence")).toContainText("all 32. Of them, 4 work. Each takes 15 turns.");
  await expect(clocks.locator(".best")).toHaveCount(4);
  await chooseMode(page, "solve");
  await part(clocks, "clock").first().click();
  await expect(cell(clocks, "r1c2")).toHaveAttribute("aria-label", /column 2, off/);
  await expect(clocks.locator(".rays")).toHaveCount(22);
  await expect(clocks.locator(".hand")).toHaveCount(0);
});

soakTest("the work is not called less where it is not", async ({ open }) => {
  const clocks = await open("?puzzle=clocks&positions=2&input=11&step=work");
  await expect(clocks.locator(".figure-text")).toHaveText(["4", "5"]);
  await expect(clocks.locator(".sentence")).toContainText("saves nothing");
});

soakTest("a zoomed board follows the step, even after the reader has moved it", async ({ open }) => {
  const clocks = await open(`${lightsOut(40)}&step=chase:r30c35`);
  await expect(cell(clocks, "r31c35")).toBeVisible();
  await expect(clocks.locator(".arrow")).toHaveCount(1);
  await button(clocks, "Move up").click();
  await expect(cell(clocks, "r31c35")).toHaveCount(0);
  await button(clocks, "Next step").click();
  await expect(cell(clocks, "r40c1")).toBeVisible();
});

soakTest(
  "on a phone the map and the sum are legible and accessible, and the stepper stays put",
  async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 800 });
    const clocks = await open(`${TRAP}&step=first-row`);
    const stepperTop = async () => (await clocks.getByRole("slider").boundingBox()).y;
    const top = await stepperTop();
    await page.evaluate(axe.source);
    for (const step of ["10", "12"]) {
      await clocks.getByRole("slider").fill(step);
      expect(await stepperTop()).toBe(top);
      const pixels = (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
      expect(await clocks.locator(".digit").first().evaluate(pixels)).toBeGreaterThanOrEqual(11);
      expect((await page.evaluate(() => axe.run("puzzle-clocks"))).violations).toEqual([]);
    }
  },
);

soakTest("the chosen first row is neither contradicted nor lost", async ({ open }) => {
  const clocks = await open("?puzzle=clocks&step=first-row");
  await cell(clocks, "r1c1").click();
  await clocks.getByRole("slider").fill("8");
  await expect(clocks.locator(".sentence")).toContainText("This first row works, with 19 turns");
  await button(clocks, "Next step").click();
  await expect(clocks.locator(".sentence")).toContainText("a solution of 19 turns");
  for (let step = 0; step < 2; step++) await button(clocks, "Next step").click();
  await cell(clocks, "r1c3").click();
  expect(await stepOf(clocks)).toBe("effect@2000,r1c3");
  await button(clocks, "Previous step").click();
  expect(await stepOf(clocks)).toBe("map@2000");
});

/** Presses `dials` in Learn's question, hands the answer in if it is still open, and gives the question. */
async function answer(clocks, dials) {
  const question = clocks.getByTestId("question");
  await expect(question).toBeVisible();
  for (const dial of dials.split(" ")) await cell(clocks, dial).click();
  const done = button(question, "That’s my answer");
  if (await done.count()) await done.click();
  return question;
}

for (const [step, answers] of Object.entries({
  guess: [
    ["r3c3", "Not quite. A turn at row 3, column 3 moves only the lit cross"],
    ["r1c2", "Not quite. That changes the guess"],
    ["r2c1", "Not quite. After 1 turn, the ringed dial is still off twelve"],
    ["r2c1 r2c1 r2c1", "Right."],
  ],
  "chase:r1": [
    ["r2c2", "Not quite. That also moved the dial above it"],
    ["r3c1", "Not quite. Row 2 still has"],
    ["r3c1 r3c2 r3c2 r3c3", "Right."],
  ],
  effect: [
    ["r4c1", "Not quite. You set"],
    ["r4c2 r4c2 r4c3 r4c3", "Right."],
  ],
})) {
  soakTest(`the question at ${step} plays wrong answers out and accepts the right one`, async ({ open }) => {
    const clocks = await open(`?puzzle=clocks&step=${step}`);
    for (const [dials, reply] of answers) await expect(await answer(clocks, dials)).toContainText(reply);
    expect(await stepOf(clocks)).toBe(step);
  });
}

soakTest("in Learn the board keeps its nodes and its size through every step", async ({ open }) => {
  const clocks = await open("?puzzle=clocks&explain=1");
  const dial = await clocks.locator('.stage [data-cell="r4c4"] .face').elementHandle();
  const { width } = await dial.boundingBox();
  for (let step = 2; step <= 15; step++) {
    await button(clocks, "Next step").click();
    await expect(clocks.locator(".count")).toHaveText(`${step}/15`);
    // It gives up a little room to a table beside it, or to the recap.
    expect(Math.abs((await dial.boundingBox()).width / width - 1)).toBeLessThan(0.1);
  }
});

soakTest("a clue draws the same dials as the puzzle, with the best turns on them", async ({ page, open }) => {
  await open("?puzzle=clocks&input=03/33&check=1&got=0");
  const picture = page.locator(".card.linked figure.right");
  await expect(picture.locator("[part=clock]")).toHaveCount(4);
  await expect(picture.locator("[data-cell]:has(.badge)")).toHaveAttribute("data-cell", "r2c2");
});
