// Learn on the remote and the tiles, which build their numbers in the same way.

import axe from "axe-core";
import { button, expect, read, soakTest, test } from "./fixtures.js";

const press = (element, place) => element.locator(`.stage [data-cell="${place}"]`).click();
const stepOf = async (element) => new URLSearchParams(await read(element, "state")).get("step");

for (const [link, wrong, playedOut, right] of [
  ["digits&step=copy", [1], "at best to 319, which is 14 away", [2]],
  ["digits&step=copy", [3], "You have no 3", [2]],
  ["digits&step=break:above", [9], "349", [0]],
  ["digits&input=2100&step=copy", ["place2"], "No digit that you can use in place 3", ["place1"]],
  ["digits&input=1000&step=copy", [0], "cannot start with 0", [9]],
  ["digits&input=11&step=break:above", ["above"], "the smaller one wins", ["below"]],
  ["remote&step=copy", [9], "5459, which is above N", [5]],
  ["remote&step=work", ["direct"], "5357 presses", ["above"]],
  ["remote&step=route:direct", [5, 4, 5, 7], "7 is broken", [5, 4, 5, 9, "done"]],
  ["remote&step=route:direct", [5, 4, 4, 4, "done"], "5444 is 13 away", [5, 4, 5, 5, "done"]],
]) {
  soakTest(`${link}: ${wrong} is played out, and ${right} is right`, async ({ page, open }) => {
    const element = await open(`?puzzle=${link}`);
    const question = element.getByTestId("question");
    const answer = async (places) => {
      for (const place of places)
        await (place === "done" ? button(question, "That’s my answer").click() : press(element, place));
    };
    await answer(wrong);
    await expect(question).toContainText(new RegExp(`Not quite.*${playedOut}`));
    await expect(page.locator(".candidate.mistaken")).toBeVisible();
    await answer(right);
    await expect(question).toContainText("Right.");
  });
}

test("a tile is chosen by keyboard, and the same tile slides into the rack", async ({ page, open }) => {
  const digits = await open("?puzzle=digits&step=copy");
  const tile = await digits.locator(".sliding").nth(2).elementHandle();
  const before = await tile.boundingBox();
  await digits.locator('.stage [data-cell="0"]').press("2");
  await expect(digits.getByTestId("question")).toContainText("Right.");
  await expect.poll(async () => (await tile.boundingBox()).y).toBeLessThan(before.y - 50);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run("puzzle-digits"))).violations).toEqual([]);
});

for (const link of ["remote", "remote&input=12345678901 3 2 6 7", "digits&input=5000000000"]) {
  soakTest(`${link}: the object keeps its size, and no number is cut`, async ({ open }) => {
    const element = await open(`?puzzle=${link}&explain=1`);
    const count = Number(await element.getByRole("slider").getAttribute("max"));
    const sizes = new Set();
    for (let step = 1; step <= count; step++) {
      await element.getByRole("slider").fill(String(step));
      await expect(element.locator(".count")).toHaveText(`${step}/${count}`);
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
  for (const node of [1, 12, 123, 1234, 12345, 123456]) await digits.locator(`[data-cell="${node}"]`).click();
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
    const element = await open(`?puzzle=${puzzle}&step=plan&mark=5&note=5%3Dlook here`);
    const stage = element.locator(".learning .stage");
    await expect(stage.locator(".note-text")).toHaveText("look here");
    const place = await stage.getByLabel(name, { exact: true }).boundingBox();
    const mark = await stage.locator(".mark").boundingBox();
    expect(Math.hypot(mark.x - place.x, mark.y - place.y)).toBeLessThan(place.width / 4);
  }
});
