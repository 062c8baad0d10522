import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { button, expect, PUZZLES, part, read, soakTest, test, unfoldVariant } from "./fixtures.js";

test("clocks: the three dials take the turns left from 3 to 0", async ({ open }) => {
  const clocks = await open("?puzzle=clocks");
  expect(await read(clocks, "remaining")).toBe(3);
  for (const [dial, left] of [
    [5, 2],
    [6, 1],
    [14, 0],
  ]) {
    await part(clocks, "clock").nth(dial).click();
    await expect(clocks.locator(".left")).toHaveText(String(left));
    expect(await read(clocks, "remaining")).toBe(left);
  }
  await expect(clocks.locator(".status")).toHaveText("Solved in 3 turns: the fewest possible!");
  expect([await read(clocks, "answer"), await read(clocks, "input")]).toEqual(["3", "0330/3223/0320/0333"]);
  await button(clocks, "Undo").click();
  expect(await read(clocks, "remaining")).toBe(1);
  await button(clocks, "Redo").click();
  expect(await read(clocks, "remaining")).toBe(0);
  await button(clocks, "Reset").click();
  expect(await read(clocks, "remaining")).toBe(3);
  await button(clocks, "Play the solution").click();
  await expect(clocks.locator(".status")).toContainText("Solved in 3 turns");
});

soakTest("clocks: Edit moves one hand, and typing a size is one step to undo", async ({ open }) => {
  const clocks = await open("?puzzle=clocks");
  await button(clocks, "Edit").click();
  await part(clocks, "clock").first().click();
  await expect(clocks).toHaveAttribute("input", "1330/3223/0320/0333");
  await expect(part(clocks, "answer")).toHaveText("-1");
  await unfoldVariant(clocks);
  await clocks.getByLabel("Rows").clear();
  await clocks.getByLabel("Rows").pressSequentially("12");
  await expect(part(clocks, "clock")).toHaveCount(48);
  expect(await read(clocks, "input")).toMatch(/^1330\/3223\/0320\/0333\/0000/);
  await button(clocks, "Undo").click();
  await expect(clocks).toHaveAttribute("input", "1330/3223/0320/0333");
  await clocks.getByLabel("Positions").fill("12");
  await expect(clocks).toHaveAttribute("positions", "12");
});

test("elevator: flips are counted, and a listed floor shows its flips", async ({ open }) => {
  const elevator = await open("?puzzle=elevator&input=9 1 2 5");
  await expect(part(elevator, "answer")).toHaveText("4");
  await button(elevator, "Digit 1, lower left").click();
  await expect(elevator.locator(".readout")).toHaveText("1 flip left");
  await expect(elevator.locator(".status")).toContainText("Floor 6 exists, so it counts.");
  await button(elevator, "Digit 1, top").click();
  await expect(elevator.locator(".status")).toContainText("no number");
  await button(elevator, "Floor 3, 2 flips").click();
  await expect(elevator.locator(".flipped")).toHaveCount(2);
  await expect(elevator.locator(".status")).toContainText("Floor 3 exists");
  await elevator.getByLabel("Flips P").fill("7");
  await expect(part(elevator, "answer")).toHaveText("8");
});

soakTest("wrong input keeps the typed text and the last good puzzle", async ({ open }) => {
  const elevator = await open("?puzzle=elevator");
  await elevator.getByLabel("Floors N").fill("480");
  await expect(part(elevator, "error")).toHaveText("The top floor N does not fit a 2-digit display.");
  await expect(elevator.getByLabel("Floors N")).toHaveValue("480");
  await expect(part(elevator, "answer")).toHaveText("30");
  await elevator.getByLabel("Digits K").fill("3");
  await expect(part(elevator, "error")).toHaveCount(0);
  await expect(elevator).toHaveAttribute("input", "480 3 5 35");
});

test("remote: keys drive the TV, and Edit breaks and mends them", async ({ open }) => {
  const remote = await open("?puzzle=remote");
  await button(remote, "Key 7, broken").click();
  await expect(remote.locator(".status")).toContainText("Key 7 is broken");
  for (const key of "5454+++") await button(remote, `Key ${key}`).click();
  await expect(remote.locator(".status")).toHaveText("There in 7 presses: 1 more than the best.");
  await button(remote, "Play the best route").click();
  await expect(remote.locator(".status")).toContainText("the fewest possible");
  await button(remote, "Edit").click();
  await button(remote, "Key 7, broken").click();
  await expect(part(remote, "answer")).toHaveText("4");
  await button(remote, "Key +").click();
  await expect(remote).toHaveAttribute("input", "5457 3 6 8 +");
  await unfoldVariant(remote);
  await remote.getByLabel("Start channel").fill("5,458");
  await expect(part(remote, "answer")).toHaveText("1");
});

soakTest("remote: a long way can be held down", async ({ open }) => {
  const remote = await open("?puzzle=remote&input=500000 8 0 2 3 4 6 7 8 9");
  for (const key of "511111-") await button(remote, `Key ${key}`).click();
  await button(remote, "Press - ×11110").click();
  await expect(remote.locator(".status")).toHaveText("There in 11117 presses: the fewest possible!");
});

test("digits: tiles are placed and taken back, and the tray can change", async ({ open }) => {
  const digits = await open("?puzzle=digits");
  for (const tile of [3, 4, 0]) await part(digits, "tile").nth(tile).click();
  await expect(digits.locator(".status")).toHaveText("340 is 7 away from N. The best is 3 closer.");
  for (const tile of [4, 0]) await button(digits, `Take back ${tile} from place 2`).click();
  for (const tile of [2, 9]) await part(digits, "tile").nth(tile).click();
  await expect(digits.locator(".status")).toContainText("Nothing beats that!");
  await digits.getByText("Change the tiles").click();
  await digits.getByLabel("Tiles of 3").fill("3");
  await expect(part(digits, "answer")).toHaveText("333");
  await expect(digits).toHaveAttribute("tiles", "012333456789");
  await expect(digits.getByText("Beyond the original")).toBeVisible();
});

soakTest("digits: a used tile and a tile beyond the last slot are ignored", async ({ page, open }) => {
  const digits = await open("?puzzle=digits&input=33");
  await part(digits, "tile").nth(1).click();
  await page.keyboard.type("1203");
  await expect(digits.locator(".status")).toContainText("120 is 87 away from N.");
});

for (const puzzle of PUZZLES) {
  soakTest(`${puzzle}: random puzzles and examples open with a click`, async ({ page, open }) => {
    const element = await open(`?puzzle=${puzzle}`);
    const sample = await read(element, "input");
    await button(page, "Random puzzle").click();
    await expect(element).not.toHaveAttribute("input", sample);
    await expect(part(element, "answer")).toHaveText(/^\d+$/);
    const random = await read(element, "input");
    await page.locator(".examples button").nth(1).click();
    await expect(element).not.toHaveAttribute("input", random);
    await expect(page.locator(".examples button").nth(1)).toHaveAttribute("aria-current", "true");
  });
}

test("the page works straight from disk, worker and all", async ({ page }) => {
  await page.goto(`${pathToFileURL(root)}index.html?puzzle=clocks`);
  await button(page, "39×39: a long search").click();
  await expect(part(page, "answer")).toHaveText(/^(≤ )?\d{4}$/);
  expect(page.workers()).toHaveLength(1);
});
