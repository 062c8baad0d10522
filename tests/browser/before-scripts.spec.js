// The site before its scripts arrive, and without them.

import { core } from "../faults/core.js";
import { expect, hold, PUZZLES, read, settle, soakTest, soakUnless, TAGS, test } from "./fixtures.js";

const LATE_SCRIPTS = /pkg\/(widget|page|page-(?!start).*)\.js/;

/** Holds back the scripts that do not block the first paint. */
const holdScripts = (page) => hold(page, LATE_SCRIPTS);

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the front door has its drawings, and leads to every lesson and to their list", async ({
    page,
    site,
  }) => {
    await page.goto(site);
    for (const lang of ["en", "ko"]) {
      const door = page.locator(`.prebuilt[lang=${lang}]`);
      await expect(door.locator(".door-object > svg:visible")).toHaveCount(4);
      for (const topic of [...PUZZLES, "lessons"])
        await expect(door.locator(`a[href="post/${topic}.${lang}.html"]`)).toBeVisible();
    }
    await expect(page.getByText("did not load")).toBeHidden();
  });

  test("every figure of every lesson holds its picture, and the table is the core's traps", async ({
    page,
    site,
  }) => {
    for (const puzzle of PUZZLES) {
      for (const lang of ["en", "ko"]) {
        await page.goto(`${site}post/lessons.${lang}.html`);
        await page.locator(`a[href="${puzzle}.${lang}.html"]`).click();
        await expect(page.locator("h1")).toHaveText(/\d{4}.*(counter-examples|풀이와 반례)$/);
        // The heading is there before the rest has been parsed.
        await page.waitForLoadState();
        const figures = page.locator(TAGS);
        await expect(figures.locator("svg:visible")).toHaveCount(await figures.count());
        const cells = (column) => page.locator(`#counter-examples td:nth-child(${column})`);
        const inputs = await cells(1).locator("code").allTextContents();
        const traps = core.traps(puzzle);
        if (puzzle !== "clocks") expect(inputs).toEqual(traps.map(({ input }) => input));
        expect(inputs.map((input) => core.judge(puzzle, input).trim())).toEqual(
          traps.map(({ answer }) => answer),
        );
        await expect(cells(2)).toHaveText(traps.map(({ answer }) => answer));
      }
    }
  });
});

test("on a phone, two taps copy a counter-example, before the widget has loaded", async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 360, height: 640 });
  await holdScripts(page);
  await page.goto(`${site}post/remote.ko.html`, { waitUntil: "commit" });
  const [jump, copy] = [page.locator('a[href="#counter-examples"]'), page.locator("td button").nth(1)];
  await expect(jump).toBeInViewport();
  await jump.click();
  await expect(copy).toBeInViewport();
  await copy.click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("101\n1\n5\n");
});

test("taps on the pictures are made once the puzzles arrive", async ({ page, site }) => {
  let release = await holdScripts(page);
  await page.goto(site, { waitUntil: "commit" });
  for (const key of "42")
    await page.locator(`.door-card:has-text("The broken remote") [data-cell="${key}"]`).click();
  release();
  await expect(page.locator(".door-card.won")).toContainText("The broken remote");

  release = await holdScripts(page);
  await page.goto(`${site}post/digits.en.html`, { waitUntil: "commit" });
  await page.locator('#first [data-cell="3"]').click();
  release();
  await expect.poll(() => read(page.locator("#first"), "state")).toContain("moves=3&");

  // This figure has a picture for each width.
  release = await holdScripts(page);
  await page.goto(`${site}post/clocks.en.html`, { waitUntil: "commit" });
  await page.locator('#map .wide-only [data-cell="3333"]').click();
  release();
  await expect.poll(() => read(page.locator("#map"), "state")).toContain("step=map@3333");
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the first paint has the right language, and no front door on another screen", async ({
    page,
    site,
  }) => {
    await holdScripts(page);
    for (const [link, shown] of [
      ["", ["ko"]],
      ["?lang=en", ["en"]],
      ["?puzzle=remote", []],
      ["#puzzle=clocks&level=chase", []],
      ["?embed=1", []],
    ]) {
      await page.goto("about:blank");
      await page.goto(site + link, { waitUntil: "commit" });
      await page.locator(".unstarted").waitFor({ state: "attached" });
      const languages = () =>
        page.locator("div.prebuilt:visible").evaluateAll((all) => all.map(({ lang }) => lang));
      await expect.poll(languages, link).toEqual(shown);
    }
  });
});

for (const puzzle of PUZZLES) {
  for (const width of [360, 1280]) {
    soakUnless(puzzle === "remote" && width === 360)(
      `${puzzle} at ${width} px: each live figure takes the box and the words of its picture`,
      async ({ page, site }) => {
        await page.setViewportSize({ width, height: 800 });
        const release = await holdScripts(page);
        await page.goto(`${site}post/${puzzle}.en.html`, { waitUntil: "commit" });
        await page.locator("footer").waitFor();
        const look = () =>
          page.locator("[figure]").evaluateAll((figures) =>
            figures.map((figure) => {
              const drawings = [...(figure.shadowRoot ?? figure).querySelectorAll("svg")];
              const svg = drawings.find((svg) => svg.getClientRects().length > 0);
              const words = [...svg.querySelectorAll("text")].map((text) => text.textContent.trim());
              return { height: figure.getBoundingClientRect().height, words: words.join("") };
            }),
          );
        const pictures = await look();
        release();
        await page.waitForFunction(() => customElements.get("puzzle-clocks"));
        for (const figure of await page.locator(TAGS).all()) await settle(figure);
        expect(await look()).toEqual(
          pictures.map(({ height, words }) => ({ height: expect.closeTo(height, -0.5), words })),
        );
      },
    );
  }
}

soakTest("the editor is there before the full core, and runs once that has come", async ({ page, site }) => {
  let release;
  await page.route(/page-full-wasm/, (route) =>
    new Promise((resolve) => (release = resolve)).then(() => route.continue()),
  );
  await page.goto(`${site}?puzzle=digits&check=1`);
  await page.locator("code-checker .cm-content").fill("console.log(1);");
  await expect(page.getByTestId("run")).toHaveCount(0);
  await expect.poll(() => Boolean(release)).toBe(true);
  release();
  await page.getByTestId("run").click();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "wrong");
});
