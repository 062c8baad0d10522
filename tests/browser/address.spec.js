// The screen, the state and the address say the same, whatever the reader does.

import { rounds } from "../support/soak.js";
import {
  button,
  chooseMode,
  expect,
  PUZZLES,
  part,
  read,
  seeded,
  settle,
  soakTest,
  TAGS,
  test,
} from "./fixtures.js";

test("the address tells whether the steps are open, and which", async ({ page, open }) => {
  const digits = await open("?puzzle=digits");
  await chooseMode(page, "learn");
  await expect(page).toHaveURL(/input=333&explain=1$/);
  await button(digits, "Next step").click();
  const sentence = await digits.locator(".sentence").textContent();
  await page.reload();
  await expect(digits.locator(".sentence")).toHaveText(sentence);
  await chooseMode(page, "solve");
  await expect(page).toHaveURL(/input=333$/);
});

soakTest("Back keeps the language", async ({ page, open }) => {
  await open("?puzzle=digits&lang=en");
  await page.getByRole("link", { name: "Clocks" }).click();
  await button(page, "한국어").click();
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("숫자 조각");
  await expect(page).toHaveURL(/lang=ko$/);
});

test("Back returns to a puzzle that was played, with its moves", async ({ page, open }) => {
  const digits = await open("?puzzle=digits");
  await digits.getByLabel("Target N").fill("2100");
  await part(digits, "tile").nth(2).click();
  await digits.getByLabel("Target N").fill("77");
  await page.goBack();
  expect(await read(digits, "state")).toBe("puzzle=digits&input=2100&moves=2");
});

test("a reload keeps the moves, and Reset still returns to the link's own", async ({ page, open }) => {
  const clocks = await open("?puzzle=clocks&moves=r2c2");
  await part(clocks, "clock").nth(6).click();
  await page.reload();
  await expect(clocks.locator(".left")).toHaveText("1");
  await button(clocks, "Reset").click();
  await expect(page).toHaveURL(/moves=r2c2$/);
  await button(clocks, "Undo").click();
  await button(clocks, "Undo").click();
  await button(clocks, "Undo").click();
  await expect(clocks.locator(".left")).toHaveText("3");
});

soakTest("a tab keeps its puzzle and play, through Back and a reload", async ({ page, open }) => {
  await open("?puzzle=remote");
  await page.getByRole("link", { name: "Digits", exact: true }).click();
  await page.getByLabel("Target N").fill("2100");
  await part(page, "tile").nth(2).click();
  await page.getByRole("link", { name: "Remote" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Digits", exact: true }).click();
  await expect(page).toHaveURL(/input=2100&moves=2$/);
});

/** What the element and a new one, opened from the address, each show. It runs in the page. */
async function screenAndTwin(element) {
  await element.settled;
  // Learn draws a step in its own way, so there only the words can be compared.
  const selector = element.shadowRoot.querySelector(".learning")
    ? ".sentence"
    : '.stage [data-cell], .stage text, [part="answer"], .sentence, .tally';
  const shown = ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(selector)].map((node) =>
      node.matches("[data-cell]")
        ? node.ariaLabel + (node.matches(".on, .broken") ? "!" : "")
        : node.textContent,
    );
  const twin = document.createElement(element.localName);
  for (const [name, value] of new URLSearchParams(element.state)) twin.setAttribute(name, value);
  element.after(twin);
  await twin.settled;
  const result = { screen: shown(element), twin: shown(twin), states: [element.state, twin.state] };
  twin.remove();
  return result;
}

const ACTIONS = rounds(30, 120);
const KEYS = "Backspace Backspace 1 2 5 Enter ArrowRight Control+z".split(" ");

for (const [index, puzzle] of PUZZLES.entries()) {
  soakTest(
    `${puzzle}: a random walk holds the screen, the state and the address equal`,
    async ({ page, open }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      // Time stands still, so that nothing plays on between two looks.
      await page.addInitScript(() => Object.assign(window, { setInterval: () => 0 }));
      await open(`?puzzle=${puzzle}`);
      const [random, seen] = [seeded(index + 7), new Set()];
      const element = page.locator(TAGS).first();
      for (let action = 0; action < ACTIONS; action++) {
        const choice = random();
        // No link holds the checkboxes, the zoom or Edit.
        const targets = element.locator(
          choice < 0.4
            ? "[data-cell]"
            : "button:visible:not(:text-is('Edit')), .field:not(.rows, .columns) input:visible",
        );
        const target = targets.nth(Math.floor(random() * (await targets.count())));
        if (choice < 0.75 && (await target.count())) await target.click({ force: true });
        else if (choice < 0.9) await page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
        else if (choice < 0.94) await button(page, "Random puzzle").click();
        else if (choice < 0.97) await page.reload();
        else if (await page.evaluate(() => navigation.currentEntry.index > 1)) await page.goBack();
        await settle(element);
        await expect(async () => {
          const { screen, twin, states } = await element.evaluate(screenAndTwin);
          expect(twin).toEqual(screen);
          expect(states.map((state) => `?${state}`)).toEqual(Array(2).fill(new URL(page.url()).search));
          seen.add(states[0]);
        }).toPass({ timeout: 15_000 });
      }
      expect(seen.size).toBeGreaterThan(ACTIONS / 5);
    },
  );
}
