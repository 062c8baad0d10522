import axe from "axe-core";
import { button, expect, read, soakTest, test } from "./fixtures.js";

const at = (input, step) => `?puzzle=elevator&input=${input}&step=${step}`;
const sentence = (element) => element.locator(".sentence");

soakTest(
  "the sample is told from a pair of digits to the table, and no click ends that",
  async ({ page, blog }) => {
    await page.setViewportSize({ width: 320, height: 700 });
    const elevator = await blog(
      '{widget}<puzzle-elevator input="48 2 5 35" step="segments"></puzzle-elevator>',
    );
    const stepperOffsets = new Set();
    for (const words of [
      "seven segments",
      "3 → 4 takes 3 flips",
      "Row 3, column 4 holds 3",
      "48 takes 3 + 2 = 5 flips. It counts.",
      "try every floor",
      "call the digits so far a prefix",
      "this table will count",
      "N begins with 4, so each smaller digit",
      "followed by a digit below 8",
      "N itself takes 5 flips, so add it.",
      "so it was never counted",
      "so it does less",
      "The answer is 30.",
    ]) {
      await expect(sentence(elevator)).toContainText(words);
      const [stage, stepper] = await Promise.all(
        [".stage", ".stepper"].map((it) => elevator.locator(it).boundingBox()),
      );
      stepperOffsets.add(Math.round(stepper.y - stage.y));
      await elevator.locator(".object").click({ position: { x: 5, y: 60 } });
      await expect(elevator.locator('[part="segment"]')).toHaveCount(0);
      if (!words.includes("answer")) await button(elevator, "Next step").click();
    }
    expect([...stepperOffsets]).toHaveLength(1);
  },
);

test("a pair, a floor and a cell are chosen by click and by key", async ({ page, open }) => {
  const elevator = await open(at("48 2 5 35", "pair"));
  await button(elevator, "1 → 4").click();
  await button(elevator, "1 → 6").click();
  await expect(sentence(elevator)).toContainText("takes 6 flips.");
  // Until Tab is pressed, Left and Right step through Learn.
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(sentence(elevator)).toContainText("takes 1 flip.");
  await button(elevator, "Next step").click();
  expect(await read(elevator, "state")).toContain("step=flips@17");

  await elevator.getByRole("slider").fill("5");
  await elevator.getByRole("button", { name: /Floor 35,/ }).click();
  await expect(sentence(elevator)).toContainText("It is X itself");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(sentence(elevator)).toContainText("45 takes 3 + 0 = 3 flips. It counts.");

  await elevator.getByRole("slider").fill("9");
  await button(elevator, "1 flip: 2").click();
  await expect(sentence(elevator)).toContainText("The cell of 1 flip holds 1×2 = 2 (prefixes");
});

for (const [input, step, words] of [
  ["305 3 4 127", "branch:2", "N has 0 here, and no digit is smaller"],
  ["20 4 3 20", "price", "Floor 1 takes 0 + 0 + 3 + 4 = 7 flips. That is over P."],
  ["1 1 1 1", "price", "It is X itself, so it does not count."],
  ["1 1 4 1", "exclude", "There is no floor 0"],
  ["9 1 9 5", "work", "saves nothing"],
  ["48 2 5 35", "branch:2@4", "holds 1×2 + 1×2 + 2×2 + 1 = 9 (prefixes × digits that lead here)."],
  ["999999999 9 30 123456", "answer", "drawn as bars"],
]) {
  soakTest(`${input} is told truly at ${step}`, async ({ open }) => {
    await expect(sentence(await open(at(input, step)))).toContainText(words);
  });
}

soakTest("axe finds nothing in the steps that have choices", async ({ page, open }) => {
  const elevator = await open(`${at("48 2 5 35", "pair")}&embed=1`);
  await page.evaluate(axe.source);
  for (const step of ["2", "3", "5", "9"]) {
    await elevator.getByRole("slider").fill(step);
    const { violations } = await page.evaluate(() =>
      axe.run("puzzle-elevator", { resultTypes: ["violations"] }),
    );
    expect(violations.map(({ id }) => id)).toEqual([]);
  }
});

const question = (element) => element.getByTestId("question");
const cell = (element, place) => element.locator(`[data-cell="${place}"]`);

test("Learn asks which segments flip, and shows where a wrong answer differs", async ({ page, open }) => {
  const elevator = await open(at("48 2 5 35", "segments"));
  await expect(question(elevator)).toContainText("Turn the 3 into a 4");
  for (const segment of "ad") await cell(elevator, segment).click();
  await button(elevator, "That’s my answer").click();
  await expect(question(elevator)).toContainText("That does not read 4 yet");
  await expect(elevator.locator(".display .wrong")).toHaveAttribute("data-cell", "f");
  await button(elevator, "Try again").click();
  for (const segment of "ad") await cell(elevator, segment).click();
  await cell(elevator, "f").focus();
  await page.keyboard.press("Enter");
  await button(elevator, "That’s my answer").click();
  await expect(question(elevator)).toContainText("Right. 3 → 4 takes 3 flips.");
});

for (const [step, replies] of Object.entries({
  start: {
    "digit:4": "It could go on to 49, which is not below 48.",
    "digit:2": "a higher first digit is safe too",
    "digit:3": "Right. Even 39 is below 48.",
  },
  "branch:1": {
    "cell:2": "But 2 has spent 2, and 8 takes 2 more.",
    "cell:4": "Right. The flips add up: 2 + 2 = 4.",
  },
})) {
  soakTest(`Learn plays out each answer at ${step}`, async ({ open }) => {
    const elevator = await open(at("48 2 5 35", step));
    for (const [place, reply] of Object.entries(replies)) {
      await cell(elevator, place).click();
      await expect(question(elevator)).toContainText(reply);
    }
  });
}

for (const input of ["999999 6 20 123456", "999999 6 42 111111", "999999 6 42 888888"]) {
  soakTest(`the last row of ${input} adds up to the answer`, async ({ open }) => {
    const elevator = await open(at(input, "answer"));
    const counts = await elevator.locator(".aside .cell.new text:not(.caption)").allTextContents();
    expect(String(counts.reduce((sum, count) => sum + Number(count), 0))).toBe(
      await read(elevator, "answer"),
    );
  });
}

for (const [input, labels] of [
  ["999999 6 2 123456", ["< 9999", "<99999", "<999999"]],
  ["999999999 9 1 123456", ["#7", "#8", "#9"]],
]) {
  soakTest(`each row of ${input} has its own label`, async ({ open }) => {
    const elevator = await open(at(input, "branches"));
    await expect(elevator.locator(".aside .caption.end")).toHaveText(labels);
  });
}

soakTest(
  "on a phone, Learn keeps one display, and every drawing is in sight with its sentence",
  async ({ page, open }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const elevator = await open(at("48 2 5 35", "segments"));
    await expect(question(elevator)).toBeVisible();
    const segment = await elevator.locator(".stage .led").first().elementHandle();
    for (let step = 2; step <= 13; step++) {
      await page.keyboard.press("PageDown");
      await expect(elevator.locator(".count")).toHaveText(`${step}/13`);
      for (const selector of [".learning > .stage", ".narration"])
        await expect(elevator.locator(selector)).toBeInViewport({ ratio: 0.99 });
      expect((await elevator.locator(".stage .object").boundingBox()).height).toBeGreaterThanOrEqual(110);
    }
    expect(await segment.evaluate((node) => node.isConnected)).toBe(true);
  },
);

test("Learn draws a link's marks and notes on the display", async ({ open }) => {
  const elevator = await open(`${at("48 2 5 35", "segments")}&mark=f&note=2=ones`);
  await expect(question(elevator)).toBeVisible();
  await expect(elevator.locator(".stage .note-text")).toHaveText("ones");
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = await middleOf(cell(elevator, "f").locator(".led"));
  expect(await middleOf(elevator.locator(".stage .mark"))).toEqual([
    expect.closeTo(x, 0),
    expect.closeTo(y, 0),
  ]);
});
