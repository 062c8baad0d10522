import init, { judge } from "../../pkg/index.js";
import { scrambled } from "../../scripts/bench/measure.js";
import { boardText, button, expect, part, read, settle, soakTest, test } from "./fixtures.js";

test.beforeAll(() => init());

test("a long search shows progress, can be stopped, and then says that it proved nothing", async ({
  page,
  open,
}) => {
  const clocks = await open("?puzzle=clocks");
  await button(page, "39×39: a long search").click();
  await expect(part(clocks, "answer")).toHaveText(/^≤ \d+$/);
  await expect(clocks.getByRole("progressbar")).toBeVisible();
  await button(clocks, "Stop").click();
  await settle(clocks);
  await expect(clocks.getByRole("progressbar")).toHaveCount(0);
  await expect(clocks.getByText("Not proven to be the fewest")).toBeVisible();
  await expect(clocks.locator("canvas")).toBeVisible();
  expect(await read(clocks, "answer")).toBeNull();
});

for (const hasWorkers of [true, false])
  soakTest(
    `a search is stopped, resumed and replaced, ${hasWorkers ? "in a worker" : "on the main thread"}`,
    async ({ page, blog }) => {
      if (!hasWorkers)
        await page.addInitScript(() => {
          window.Worker = class {
            constructor() {
              throw new DOMException("refused", "SecurityError");
            }
          };
        });
      const input = boardText(scrambled(64).board);
      const clocks = await blog(
        `{widget}<puzzle-clocks input="${boardText(scrambled(39).board)}"></puzzle-clocks>`,
      );
      await expect(part(clocks, "answer")).toHaveText(/^≤/);
      await button(clocks, "Stop").click();
      await expect(clocks.getByRole("progressbar")).toHaveCount(0);
      await button(clocks, "Resume").click();
      await expect(clocks.getByRole("progressbar")).toBeVisible();
      expect(page.workers()).toHaveLength(hasWorkers ? 1 : 0);
      await clocks.evaluate((element, input) => element.setAttribute("input", input), input);
      await settle(clocks);
      expect(await read(clocks, "answer")).toBe(judge("clocks", input));
    },
  );

soakTest("Lights Out on 61×61, with 2^40 solutions, ends in a proof", async ({ open }) => {
  const input = boardText(scrambled(61, 2).board);
  const clocks = await open(`?puzzle=clocks&positions=2&input=${input}`);
  await settle(clocks);
  expect(await read(clocks, "answer")).toBe(judge("clocks", input, { positions: 2 }));
});

soakTest("a stale answer is dropped", async ({ blog }) => {
  const [first, second] = [39, 64].map((side) => boardText(scrambled(side).board));
  const clocks = await blog(`{widget}<puzzle-clocks input="${first}"></puzzle-clocks>`);
  await expect(part(clocks, "answer")).toHaveText(/^≤/);
  await clocks.evaluate((element, input) => element.setAttribute("input", input), second);
  await settle(clocks);
  expect(await read(clocks, "answer")).toBe(judge("clocks", second));
});

soakTest("quick clicks on a hard board end in the fewest turns of the board as played", async ({ open }) => {
  const { board } = scrambled(32);
  const clocks = await open(`?puzzle=clocks&input=${boardText(board)}`);
  for (const [row, column] of [
    [3, 3],
    [3, 3],
    [9, 20],
    [30, 1],
    [3, 3],
  ]) {
    await part(clocks, "clock")
      .nth(32 * row + column)
      .click();
    for (const [r, c] of [
      [0, 0],
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])
      board[row + r][column + c] = (board[row + r][column + c] + 1) % 4;
  }
  await settle(clocks);
  expect(String(await read(clocks, "remaining"))).toBe(judge("clocks", boardText(board)));
});

soakTest("the showpieces are what they say", async ({ page, open }) => {
  const clocks = await open("?puzzle=clocks");
  for (const [name, answer] of [
    ["Lights Out 5×5", "15"],
    ["12 positions", /^\d$/],
    ["30×30: a billion solutions", /^\d{3,4}$/],
  ]) {
    await button(page, name).click();
    await expect(part(clocks, "answer")).toHaveText(answer);
  }
});
