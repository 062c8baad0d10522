// Nothing moves under the reader's eyes while a page starts.

import { button, expect, PUZZLES, settle, soakTest, TAGS, test } from "./fixtures.js";

const SCREENS = { phone: { width: 390, height: 844 }, wide: { width: 1280, height: 800 } };
/** A twentieth of what counts as good on the web. */
const UNSEEN = 0.005;

/** The layout shift of a visit whose large scripts arrive only after the first paint. */
async function shiftOf(page, visit) {
  await page.route(/pkg\/(widget|page-(?!start).*)\.js/, async (route) => {
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
    await route.continue();
  });
  await visit();
  await settle(page.locator(TAGS).first());
  const shift = await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  await page.unrouteAll({ behavior: "ignoreErrors" });
  return shift;
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({ viewport });

    soakTest("the page and the lessons start without a layout shift", async ({ page, site }) => {
      const language = screen === "phone" ? "ko" : "en";
      const addresses = PUZZLES.flatMap((puzzle) => [
        `index.html?puzzle=${puzzle}&lang=${language}`,
        `post/${puzzle}.${language}.html`,
      ]);
      for (const address of [
        ...addresses,
        `index.html?lang=${language}`,
        `index.html?puzzle=clocks&level=chase`,
        `post/${language}.html`,
      ])
        expect.soft(await shiftOf(page, () => page.goto(site + address)), address).toBeLessThan(UNSEEN);
    });

    soakTest(
      "Share's snippet keeps its room in a post, which a bare tag does not",
      async ({ page, site, open, blog }) => {
        await open("?puzzle=clocks&figure=1");
        await button(page, "Share").click();
        await page.getByRole("radio", { name: "Tistory" }).check();
        await page.locator(".site input").fill("https://example.org/");
        const box = page.locator(".snippet textarea");
        await expect(box).toHaveValue(/min-height:(?!clamp\(560px)/);
        const snippet = (await box.inputValue()).replaceAll("https://example.org/", site);
        const shiftAbove = (html) =>
          shiftOf(page, () => blog(html + "<p>The next paragraph.</p>".repeat(20)));
        expect(await shiftAbove(snippet)).toBeLessThan(UNSEEN);
        expect(await shiftAbove(snippet.replace(/ style="[^"]*"/, ""))).toBeGreaterThan(UNSEEN);
      },
    );
  });
}
