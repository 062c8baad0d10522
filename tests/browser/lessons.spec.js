import { expectAccessible } from "../support/accessible.js";
import { expect, PUZZLES, settle, TAGS, test } from "./fixtures.js";

for (const language of ["en", "ko"]) {
  for (const puzzle of PUZZLES) {
    test(`the ${language} lesson on ${puzzle}: every figure and link works, from 320 px`, async ({
      page,
      site,
      request,
    }) => {
      await page.setViewportSize({ width: 320, height: 700 });
      await page.emulateMedia({ colorScheme: language === "ko" ? "dark" : "light", reducedMotion: "reduce" });
      await page.goto(`${site}post/${language}.html`);
      await page.locator(`a[href="${puzzle}.${language}.html"]`).click();
      await page.waitForFunction((tag) => customElements.get(tag), `puzzle-${puzzle}`);
      for (const figure of await page.locator(TAGS).all()) await settle(figure);
      const errors = page.locator('[part="error"]');
      await expect(errors).toHaveCount(0);
      await expectAccessible(page);

      // A caption stays when a link gives its figure another input, so it may quote none.
      const quoting = await page.locator("a[data-puzzle]").evaluateAll((links) =>
        links.flatMap(({ dataset, href }) => {
          const figure = document.getElementById(dataset.puzzle);
          const caption = figure.closest("figure")?.querySelector("figcaption").textContent ?? "";
          const isOther = new URL(href).searchParams.get("input") !== figure.getAttribute("input");
          return isOther && /\d/.test(caption) ? caption : [];
        }),
      );
      expect(quoting).toEqual([]);

      const links = await page.locator("a[data-puzzle]").all();
      expect(links.length).toBeGreaterThan(2);
      for (const link of links) {
        const [id, address] = await link.evaluate(({ dataset, href }) => [dataset.puzzle, href]);
        await link.click();
        const state = await page
          .locator(`#${id}`)
          .evaluate((figure) => figure.settled.then(() => figure.state));
        expect(new URLSearchParams(state).get("step"), address).toBe(
          new URL(address).searchParams.get("step"),
        );
        expect(await errors.count(), address).toBe(0);
      }
      const addresses = await page
        .locator("a")
        .evaluateAll((links) => links.map(({ href }) => href.split(/[?#]/)[0]));
      for (const address of new Set(addresses.filter((address) => address.startsWith(site))))
        expect((await request.get(address)).ok(), address).toBe(true);
    });
  }
}
