// Play as a new reader meets it: typing digit by digit, stopping, and changing one's mind.

import { scrambled } from "../../scripts/bench/measure.js";
import {
  boardText,
  button,
  chooseMode,
  expect,
  hold,
  part,
  read,
  settle,
  soakTest,
  test,
  unfoldVariant,
} from "./fixtures.js";

const retype = async (field, text) => {
  await field.press("Control+a");
  await field.pressSequentially(text);
};

soakTest(
  "a floor picked from the list is the only one found, also after a reload",
  async ({ page, open }) => {
    const elevator = await open("?puzzle=elevator&input=48 2 5 35");
    await elevator.getByRole("button", { name: /^Floor 20,/ }).click();
    await expect(elevator.locator(".status")).toContainText("found 1 of 30");
    await page.reload();
    await expect(elevator.locator(".status")).toContainText(
      "Floor 20 exists, so it counts. You have found 1 of 30",
    );
  },
);

test("a refused value leaves the puzzle, the play and the history as they were before the typing", async ({
  page,
  open,
}) => {
  await open("?puzzle=digits");
  await page.getByRole("link", { name: "Elevator" }).click();
  const elevator = page.locator("puzzle-elevator");
  await button(elevator, "Digit 1, top").click();
  const [state, address] = [await read(elevator, "state"), page.url()];
  await retype(elevator.getByLabel("Floors N"), "500");
  await expect(part(elevator, "error")).toBeVisible();
  await expect(elevator.getByLabel("Floors N")).toHaveValue("500");
  await expect(elevator.locator(".answer.stale")).toContainText("this is still the answer to 48 2 5 35");
  expect([await read(elevator, "state"), page.url()]).toEqual([state, address]);
  await page.goBack();
  await expect(part(page, "answer")).toHaveText("329");
});

soakTest("the size fields stay while the board passes 32 a side, both ways", async ({ page, open }) => {
  const clocks = await open("?puzzle=clocks");
  await button(page, "39×39: a long search").click();
  await unfoldVariant(clocks);
  await retype(clocks.getByLabel("Rows"), "20");
  await retype(clocks.getByLabel("Columns"), "20");
  expect(await read(clocks, "input")).toMatch(/^(\d{20}\/){19}\d{20}$/);
  await button(clocks, "Edit").click();
  await retype(clocks.getByLabel("Rows"), "40");
  await button(clocks, "Edit").click();
  await settle(clocks);
  const isPainted = (canvas) => canvas.getContext("2d").getImageData(0, 0, 20, 40).data.some(Boolean);
  expect(await clocks.getByRole("img", { name: /the solution’s turns/ }).evaluate(isPainted)).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });
  for (const side of [30, 100]) {
    soakTest(
      `any part of a ${side}×${side} board can be played, on dials that fit a finger`,
      async ({ open }) => {
        const clocks = await open(`#puzzle=clocks&input=${Array(side).fill("0".repeat(side)).join("/")}`);
        const map = clocks.locator(".map").first();
        const { width, height } = await map.boundingBox();
        await map.click({ position: { x: width - 1, y: height - 1 } });
        const corner = clocks.getByRole("button", { name: `row ${side}, column ${side},` });
        expect((await corner.boundingBox()).width).toBeGreaterThanOrEqual(24);
        await corner.click();
        await expect(corner).toHaveAccessibleName(/hand at 1/);
        await button(clocks, "Move up").click();
        await expect(corner).toHaveCount(0);
        await button(clocks, "Whole board").click();
        expect((await map.boundingBox()).width).toBeGreaterThan(320);
      },
    );
  }
});

soakTest(
  "Edit after a win tells of the board that it shows, and leaving it brings the win back",
  async ({ open }) => {
    const clocks = await open("?puzzle=clocks");
    for (const dial of [5, 6, 14]) await part(clocks, "clock").nth(dial).click();
    await button(clocks, "Edit").click();
    await expect(clocks.locator(".status")).toBeEmpty();
    expect(await read(clocks, "state")).toBe("puzzle=clocks&input=0330/3223/0320/0333");
    await button(clocks, "Edit").click();
    await expect(clocks.locator(".status")).toContainText("Solved in 3 turns");
  },
);

soakTest(
  "a search can be stopped beside the steps, and goes on from where it was, though the full core came since",
  async ({ page, open }) => {
    const release = await hold(page, /page-full-wasm/);
    const clocks = await open("?puzzle=clocks");
    await clocks.evaluate(
      (element, input) => element.setAttribute("input", input),
      boardText(scrambled(39).board),
    );
    const fraction = () => clocks.getByRole("progressbar").evaluate((bar) => bar.value);
    await expect.poll(fraction).toBeGreaterThan(0.01);
    await chooseMode(page, "learn");
    const before = await fraction();
    await button(clocks, "Stop").click();
    await expect(clocks.getByText("The search is stopped.")).toBeVisible();
    await settle(clocks);
    release();
    // The rules are drawn once the full core is in use.
    await page.locator("#rules td").first().waitFor({ state: "attached" });
    await button(clocks, "Resume").click();
    const stoppedAt = await fraction();
    await expect.poll(fraction, { intervals: [10] }).not.toBe(stoppedAt);
    expect(await fraction()).toBeGreaterThan(before);
  },
);

soakTest("a search that is stopped before its first result says so", async ({ page, blog }) => {
  // A worker that never answers holds the search before its first result.
  await page.addInitScript(() => Object.assign(Worker.prototype, { postMessage() {} }));
  const clocks = await blog(
    `{widget}<puzzle-clocks input="${boardText(scrambled(300).board)}"></puzzle-clocks>`,
  );
  await button(clocks, "Stop").click();
  await expect(part(clocks, "answer")).toHaveText("–");
  await expect(clocks.getByText("stopped before it found a solution")).toBeVisible();
  await expect(button(clocks, "Resume")).toBeVisible();
});

for (const [link, hint] of [
  ["elevator&input=1 1 1 1", "No other floor is within"],
  ["remote&input=7 3 7 %2B -", "No presses can reach"],
  ["digits&input=5&tiles=", "There are no tiles"],
  ["clocks&input=1000/0000/0000/0000", "No turns can solve"],
]) {
  soakTest(`${link}: Hint says that there is no solution`, async ({ open }) => {
    const element = await open(`?puzzle=${link}&hide-answer=1&embed=1`);
    await button(element, "Hint").click();
    await expect(element.locator(".status:not(.finished)")).toContainText(hint);
  });
}

soakTest("the lead is true of the variant", async ({ page, open }) => {
  await unfoldVariant(await open("?puzzle=remote"));
  await retype(page.getByLabel("Start channel"), "7");
  await expect(page.locator(".lead")).toContainText("on channel 7 ");
  await open("?puzzle=digits&tiles=112");
  await expect(page.locator(".lead")).not.toContainText("one tile of each");
});

soakTest("a shorter number lines up with N by its last digit", async ({ open }) => {
  const digits = await open("?puzzle=digits&input=1000");
  for (const tile of [9, 8, 7]) await part(digits, "tile").nth(tile).click();
  const middle = async (shape) => shape.boundingBox().then(({ x, width }) => Math.round(x + width / 2));
  expect(await middle(digits.locator(".placed").last())).toBe(await middle(digits.locator(".wanted").last()));
});
