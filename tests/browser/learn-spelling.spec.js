// Learn on the remote and the tiles, which build their numbers in the same way.

import axe from "axe-core";
import { button, expect, read, soakTest, test } from "./fixtures.js";

const press = (element, place) => element.locator(`.stage [data-cell="${place}"]`).click();
const stepOf = async (element) => new URLSearchParams(await read(element, "state")).get("step");

for (const [link, wrong, playedOut, right] of [
  ["digits&step=plan", "4390", "4390 is 28 away", "4398"],
  ["digits&step=plan", "44", "You have no 4", "4398"],
  ["digits&step=plan", "04", "cannot start with 0", "4398"],
  ["digits&step=plan", "", "Nothing is entered yet. Enter the nearest", "4398"],
  ["remote&step=route:direct", "5457", "You have no 7", "5455"],
  ["remote&step=route:direct", "5459", "5459 is not below 5457", "5455"],
  ["remote&input=50 2 5 %2B&step=route:direct", "49", "49 is not above 50", "60"],
]) {
  soakTest(`${link}: "${wrong}" is played out, and ${right} is right`, async ({ open }) => {
    const element = await open(`?puzzle=${link}`);
    const question = element.getByTestId("question");
    const answer = async (digits) => {
      for (const digit of digits) await press(element, digit);
      if (await button(question, "That’s my answer").count())
        await button(question, "That’s my answer").click();
    };
    // It comes with the full core, after the drawing.
    await expect(question).toBeVisible();
    await answer(wrong);
    await expect(question).toContainText(new RegExp(`Not quite.*${playedOut}`));
    await button(question, "Try again").click();
    await answer(right);
    await expect(question).toContainText("Right.");
  });
}

test("a question is answered by keyboard alone, wherever the focus is, and keeps the focus", async ({
  page,
  open,
}) => {
  const remote = await open("?puzzle=remote&step=route:direct");
  const [question, focused] = [remote.getByTestId("question"), remote.locator(":focus")];
  await expect(question).toBeVisible();
  await page.keyboard.type("5454\n");
  await expect(question).toContainText("5454 is 3 away");
  await page.keyboard.press("Enter");
  await press(remote, 5);
  await page.keyboard.type("450");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("5\n");
  await expect(focused).toHaveText("Continue");
  await page.keyboard.press("Enter");
  await expect(focused).toHaveAccessibleName("Next step");
});

test("the large tiles walk the tree, slide into the rack, and mark the lines for their node", async ({
  page,
  open,
}) => {
  const digits = await open("?puzzle=digits&input=333&step=tree");
  const tile = await digits.locator(".sliding").nth(3).elementHandle();
  const before = await tile.boundingBox();
  for (const digit of "340") await press(digits, digit);
  await expect(digits.locator(".sentence")).toContainText("340 is N or more");
  await expect(page.locator("code-pane .marked").first()).toContainText("a dead end");
  await expect.poll(async () => (await tile.boundingBox()).y).toBeLessThan(before.y - 50);
  await button(digits, "↑ Up").click();
  await expect(page.locator("code-pane .marked").first()).toContainText("strays =");
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run("puzzle-digits"))).violations).toEqual([]);
});

for (const link of ["remote", "remote&input=12345678901 3 2 6 7", "digits&input=5000000000"]) {
  soakTest(`${link}: the object keeps its size, and no number is cut`, async ({ page, open }) => {
    const element = await open(`?puzzle=${link}&explain=1`);
    // The code waits for the full core, as the questions do.
    await page.locator("code-pane pre").waitFor();
    const count = Number(await element.getByRole("slider").getAttribute("max"));
    const sizes = new Set();
    for (let step = 1; step <= count; step++) {
      await element.getByRole("slider").fill(String(step));
      await expect(element.locator(".count")).toHaveText(`${step}/${count}`);
      // A question about a new case has its own N.
      if (!(await element.getByTestId("question").count()))
        sizes.add(await element.locator(".stage .object").getAttribute("viewBox"));
      await expect(element.locator(".learning")).not.toContainText(/\d…/);
    }
    expect(sizes.size).toBe(1);
  });
}

soakTest("a figure draws whole the channel that its sentence names", async ({ blog }) => {
  const remote = await blog(
    '{widget}<puzzle-remote figure input="12345678901 2 6 7" step="answer"></puzzle-remote>',
  );
  await expect(remote.locator(".object")).toContainText("12345599999");
  await expect(remote.locator(".object")).not.toContainText("…");
});

const [ONES, FOURS] = ["1".repeat(30), "4".repeat(30)];
for (const [link, kept] of [
  [`remote&input=${ONES}7${FOURS} 1 7`, "…1116999…"],
  [`digits&input=${ONES}7${FOURS}&tiles=${"0189".repeat(40)}`, "…1118000…"],
]) {
  soakTest(
    `${link.slice(0, 6)}: a number too long to show keeps the digits at which it leaves N`,
    async ({ open }) => {
      const element = await open(`?puzzle=${link}&step=answer`);
      await expect(element.locator(".sentence")).toContainText(kept);
      await expect(element.locator(".stage")).toContainText(link.startsWith("remote") ? /7\s*6/ : "7");
    },
  );
}

soakTest("deep in the tree its top stays in sight, and leads back", async ({ open }) => {
  const digits = await open("?puzzle=digits&input=123456789&step=tree");
  for (const node of [1, 12, 123, 1234, 12345, 123456])
    await digits.locator(`.aside [data-cell="${node}"]`).click();
  await button(digits, "↑ Up").click();
  expect(await stepOf(digits)).toBe("tree@12345");
  await button(digits, "Back to 1").click();
  expect(await stepOf(digits)).toBe("tree@1");
  await button(digits, "Root").click();
  expect(await stepOf(digits)).toBe("tree");
});

test("a step's link shows the author's mark and note on the remote and the tiles", async ({ open }) => {
  for (const [puzzle, name] of [
    ["remote", "Key 5"],
    ["digits", "Place 5, 1 left"],
  ]) {
    const element = await open(`?puzzle=${puzzle}&step=copy&mark=5&note=5%3Dlook here`);
    const stage = element.locator(".learning .stage");
    await expect(stage.locator(".note-text")).toHaveText("look here");
    const place = await stage.getByLabel(name, { exact: true }).boundingBox();
    const mark = await stage.locator(".mark").boundingBox();
    expect(Math.hypot(mark.x - place.x, mark.y - place.y)).toBeLessThan(place.width / 4);
  }
});
