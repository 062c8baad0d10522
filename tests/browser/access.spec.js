import { expectAccessible } from "../support/accessible.js";
import {
  button,
  chooseMode,
  expect,
  PUZZLES,
  part,
  pasteBox,
  soakTest,
  soakUnless,
  test,
} from "./fixtures.js";

const KEYS = {
  elevator: ["input=9 1 2 5", "segment", "ArrowDown ArrowDown ArrowDown ArrowDown Enter", "Floor 6 exists"],
  remote: [
    "",
    "key",
    "ArrowDown ArrowRight Enter ArrowLeft Enter ArrowRight Enter Space End Enter Enter",
    "the fewest possible",
  ],
  digits: [
    "",
    "tile",
    "ArrowRight ArrowRight ArrowRight Enter Enter 4 Backspace ArrowLeft Space End Enter",
    "Nothing beats that",
  ],
  clocks: [
    "",
    "clock",
    "ArrowDown ArrowRight Enter ArrowRight Enter Enter Control+z ArrowDown ArrowDown Space",
    "Solved in 3 turns",
  ],
};

for (const [puzzle, [input, name, keys, success]] of Object.entries(KEYS)) {
  soakUnless(puzzle === "clocks")(
    `${puzzle} is played by keyboard alone, from one tab stop`,
    async ({ page, open }) => {
      const element = await open(`?puzzle=${puzzle}&${input}`);
      const focused = element.locator(`[part="${name}"]:focus-visible`);
      for (let tabs = 0; (await focused.count()) === 0; tabs++) {
        expect(tabs).toBeLessThan(14);
        await page.keyboard.press("Tab");
      }
      await expect(focused.locator(".ring")).not.toHaveCSS("stroke", "none");
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      await expect(element.locator(".status")).toContainText(success);
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await page.keyboard.press("Tab");
      await expect(focused).toHaveCount(0);
    },
  );
}

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, reducedMotion: "reduce" });

  const LOOKS = ["lang=en&theme=light", "lang=en&theme=dark", "lang=ko&theme=light", "lang=ko&theme=dark"];
  for (const [index, puzzle] of PUZZLES.entries()) {
    for (const options of LOOKS) {
      soakUnless(options === LOOKS[index] && index < 2)(
        `axe finds nothing and nothing overflows: ${puzzle}, ${options}`,
        async ({ page, open }) => {
          const element = await open(`?puzzle=${puzzle}&${options}`);
          for (const summary of await page.locator("summary:visible").all()) await summary.click();
          await pasteBox(page).fill("x 1.5\n\n9 1 2 5 -> 1");
          await element.locator("[data-cell]").first().click();
          await expectAccessible(page);
          await chooseMode(page, "learn");
          await element.locator(".sentence").waitFor();
          await expectAccessible(page);
          await chooseMode(page, "check");
          await page.locator("#traps > summary").click();
          await page.locator("trap-list input").first().fill("77");
          await page.keyboard.press("Enter");
          await expectAccessible(page);
          await page.locator(".actions .share").click();
          await page.locator(".site input").fill("example.org");
          await expectAccessible(page);
        },
      );
    }
  }

  test("a hint shows its move on screen", async ({ page, open }) => {
    const elevator = await open("?puzzle=elevator&level=tails");
    for (const name of ["Hint", "Hint: show a move"]) await button(page, name).tap();
    await expect(elevator.locator(".hinted")).toBeInViewport();
  });

  const LARGEST = [
    `elevator&input=${"9".repeat(200)} 200 700 1`,
    `remote&input=${"7".repeat(1000)} 2 7 8&start=${"1".repeat(999)}`,
    `digits&input=${"12".repeat(500)}&tiles=${"0123".repeat(1000)}`,
    `clocks&input=${Array(512).fill("0".repeat(512)).join("/")}`,
  ];
  for (const link of LARGEST) {
    soakTest(`the largest ${link.slice(0, 6)} input fits`, async ({ page, open }) => {
      await expect(part(await open(`#puzzle=${link}`), "answer")).toHaveText(/^\d+$/);
      await expectAccessible(page);
    });
  }

  for (const path of ["post/en.html", "post/ko.html", "index.html?puzzle=remote&embed=1&hide-answer=1"]) {
    soakTest(`${path} is accessible`, async ({ page, site }) => {
      await page.goto(site + path);
      await page.evaluate(() =>
        Promise.all([...document.querySelectorAll("*")].map((element) => element.settled)),
      );
      await expectAccessible(page);
    });
  }

  const ORIGINAL_LIMITS = {
    segment: "elevator&input=999999 6 42 123456",
    key: "remote",
    tile: "digits&input=1000000000000",
    clock: `clocks&input=${Array(8).fill("00000000").join("/")}`,
  };
  for (const [name, link] of Object.entries(ORIGINAL_LIMITS)) {
    soakTest(`every ${name} is 24 px or more, and takes a tap`, async ({ page, open }) => {
      const element = await open(`?puzzle=${link}`);
      await part(element, name).nth(1).tap();
      await expect(button(element, "Undo")).toHaveAttribute("aria-disabled", "false");
      const sides = await element
        .locator("[data-cell], button")
        .evaluateAll((targets) =>
          targets
            .map((target) => target.getBoundingClientRect())
            .map(({ width, height }) => Math.min(width, height)),
        );
      expect(Math.min(...sides)).toBeGreaterThanOrEqual(24);

      const { x, y } = await part(element, name).nth(1).boundingBox();
      const touch = await page.context().newCDPSession(page);
      const before = await page.evaluate(() => scrollY);
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: x + 9, y: y + 9 }],
      });
      for (const up of [30, 60, 90])
        await touch.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: [{ x: x + 9, y: y - up }],
        });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    });
  }
});
