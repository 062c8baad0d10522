// The front door, the levels and the endless puzzles, played through the interface.

import { expectAccessible } from "../support/accessible.js";
import {
  button,
  chooseMode,
  expect,
  PUZZLES,
  part,
  read,
  soakTest,
  soakUnless,
  TAGS,
  test,
} from "./fixtures.js";
import { hint, press, win, winByHints } from "./playing.js";

/** The first level's moves. */
const FIRST = { elevator: ["1a"], remote: "42", digits: "98", clocks: ["r2c2"] };

test("the front door has four live objects in sight, and each leads on to its levels", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open("");
  await expectAccessible(page);
  await expect(part(page, "answer")).toHaveCount(0);
  for (const puzzle of PUZZLES) {
    const card = page.locator(".door-card", { has: page.locator(`puzzle-${puzzle}`) });
    await expect(card.locator(".object")).toBeInViewport({ ratio: 1 });
    await expect(card.getByRole("link", { name: "Check my code" })).toHaveAttribute(
      "href",
      `?puzzle=${puzzle}&check=1`,
    );
    await press(card, FIRST[puzzle]);
    await expect(card).toContainText("Solved at par!");
  }
  await page.getByRole("link", { name: "Next level" }).first().click();
  await expect(page).toHaveURL(/\?puzzle=clocks&level=corners$/);
  await expect(page.locator("[data-won]")).toHaveCount(1);
  await page.goBack();
  await expect(page.locator(TAGS)).toHaveCount(4);
});

/** Links hold these names: add to the lists, and never change or remove one. */
const NAMES = {
  elevator:
    "one-flip tails at-most no-floor-zero top-floor not-itself leading-zero shared-flips whole-method",
  remote:
    "type-it type-then-step no-typing from-above only-zero other-length tie past-the-limit whole-method",
  digits: "one-of-each tie fill-high fill-low shorter longer back-up largest whole-method",
  clocks:
    "one-turn corners clockwise-only any-order chase first-row more-than-once cheaper no-way whole-method",
};

for (const puzzle of PUZZLES) {
  soakUnless(puzzle === "digits")(
    `${puzzle}: every level is won at par, and endless puzzles follow`,
    async ({ page, open }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      const names = NAMES[puzzle].split(" ");
      await open(`?puzzle=${puzzle}&level=${names[0]}`);
      for (const name of names) {
        await expect(page).toHaveURL(new RegExp(`level=${name}$`));
        const controls = page.locator(":is(a, button, input, select, summary):visible:not(level-list ol *)");
        expect(await controls.count()).toBeLessThanOrEqual(20);
        await winByHints(page);
        await expect(win(page)).toContainText(
          /(Solved at par!|Right: it can’t be done)\s+You used \d+ hints? on/,
        );
        await win(page).locator(".primary").click();
      }
      await expect(page).toHaveURL(/hide-answer=1$/);
      await page.reload();
      await expect(page.locator('[data-won="won"]')).toHaveCount(names.length);
    },
  );
}

test("a win over par says so, and a better one replaces its grade", async ({ page, open }) => {
  await open("?puzzle=remote&level=no-typing");
  await press(page, "102");
  await expect(win(page)).toContainText("Solved, 1 over par");
  await expect(page.locator("[data-won]")).toHaveAttribute("data-won", "won");
  await button(page, "Try for par").click();
  await press(page, "++");
  await expect(page.locator("[data-won]")).toHaveAttribute("data-won", "par");
  await button(page, "Clear progress").click();
  await expect(page.locator("[data-won]")).toHaveCount(0);
  await button(page, "Progress cleared. Undo").click();
  await expect(page.locator("[data-won]")).toHaveCount(1);
});

test("saying that it cannot be done wins only where that is true", async ({ page, open }) => {
  await open("?puzzle=clocks&level=whole-method");
  await button(page, "It can’t be done").click();
  await expect(page.locator(".status")).toContainText("There is a way");
  await expect(win(page)).toHaveCount(0);
});

for (const isBlocked of [false, true]) {
  soakTest(
    `help is not forgotten by a reload, Back or another mode${isBlocked ? ", without storage" : ""}`,
    async ({ page, open }) => {
      if (isBlocked)
        await page.addInitScript(() => {
          for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get: () => window.undefinedFunction() });
        });
      await open("?puzzle=clocks&level=corners");
      await hint(page).click();
      await expect(page.locator(".nudge")).toContainText("corner");
      await expect(page.locator(".hinted")).toHaveCount(0);
      await press(page, ["r1c1"]);
      await chooseMode(page, "learn");
      await expect(page.locator(".sentence")).toBeVisible();
      await page.goBack();
      await page.reload();
      await press(page, ["r3c3"]);
      await expect(win(page).locator(".help")).toHaveText(
        "You used 1 hint on this puzzle. You had seen the answer or the explanation.",
      );
      await expect(page.locator("[data-won]")).toHaveCount(1);
    },
  );
}

soakTest(
  "the puzzle goes along from mode to mode, and Back shows each screen as it was",
  async ({ page, open }) => {
    const clocks = await open("?puzzle=clocks&input=03/33");
    await chooseMode(page, "play");
    await expect(page).toHaveURL(/input=03\/33&hide-answer=1$/);
    await expect(part(clocks, "answer")).toHaveText("?");
    await page.goBack();
    await expect(part(clocks, "answer")).toHaveText("1");
    await page.goForward();
    await button(clocks, "Show the answer").click();
    await expect(page.locator("#mode-solve")).toHaveAttribute("aria-current", "page");
    await expect(page).toHaveURL(/input=03\/33$/);
  },
);

soakTest(
  "the difficulty outlives a reload, and the next puzzle keeps the keyboard's place",
  async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const clocks = await open("?puzzle=clocks&level=one-turn");
    await button(page, "Easy").click();
    await expect(page).toHaveURL(/hide-answer=1/);
    await page.reload();
    const first = await read(clocks, "input");
    await button(page, "Copy a challenge link").click();
    await expect(page.locator(".side copy-box")).toContainText("Only you can open this link");
    expect(await page.locator(".side textarea").inputValue()).toContain(`input=${first}&hide-answer=1`);
    await winByHints(page);
    await button(page, "Next puzzle").press("Enter");
    await expect(win(page)).toHaveCount(0);
    await expect(part(clocks, "clock")).toHaveCount(9);
    await page.keyboard.press("Tab");
    await expect(clocks.locator(":focus")).toHaveAttribute("part", "clock");
  },
);

soakTest(
  "a challenge's goal fits its board, and its link takes the address given to Share",
  async ({ page, open }) => {
    await open("?puzzle=clocks");
    await page.locator("button.share").click();
    await page.locator(".site input").fill("https://example.org/puzzles/");
    await open("?puzzle=clocks&input=01/11&positions=2&hide-answer=1");
    await expect(page.locator(".goal")).toContainText("Switch every lamp off");
    expect(await page.locator(".side textarea").inputValue()).toMatch(
      /^https:\/\/example\.org\/puzzles\/.*hide-answer=1/,
    );
  },
);

soakTest("a link hands nobody a win, and an unknown level is named", async ({ page, open }) => {
  await open("?puzzle=clocks&level=one-turn&moves=r2c2");
  await expect(page.locator(".win, [data-won]")).toHaveCount(0);
  await open("?puzzle=digits&input=333&moves=32&hide-answer=1");
  await press(page, "9");
  await expect(win(page)).toContainText("2 moves came with the link.");
  await open("?puzzle=digits&level=<b>");
  await expect(page.getByRole("alert")).toContainText("no level called “<b>”");
});

soakTest(
  "the object grows with the window, and a phone has goal, object and action on one screen",
  async ({ page, open }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    for (const link of ["?puzzle=clocks", "?puzzle=clocks&level=any-order"])
      expect((await (await open(link)).locator(".board").boundingBox()).width).toBeGreaterThanOrEqual(600);
    await page.setViewportSize({ width: 360, height: 640 });
    for (const puzzle of PUZZLES) {
      await open(`?puzzle=${puzzle}&level=&lang=ko`);
      for (const selector of ["p.goal", ".object", ".side .buttons"])
        await expect(page.locator(selector), `${puzzle} ${selector}`).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await press(page, FIRST[puzzle]);
      await expect(win(page).locator(".primary")).toBeInViewport({ ratio: 1 });
    }
  },
);
