import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildLessons } from "../../scripts/build/lessons.js";
import { root } from "../../scripts/project.js";
import { expectAccessible } from "../support/accessible.js";
import { solutionFile } from "../support/lessons.js";
import { rounds } from "../support/soak.js";
import { expect, PUZZLES, settle, TAGS, test } from "./fixtures.js";

test("the pages in post/ are built from today's sources", () => {
  const pages = buildLessons();
  expect(pages).toHaveLength(10);
  for (const { path, html } of pages) expect(readFileSync(path, "utf8"), path).toBe(html);
});

test.describe("from disk and without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("each lesson shows its three solution files, with comments in its own language", async ({ page }) => {
    for (const puzzle of PUZZLES) {
      for (const spoken of ["en", "ko"]) {
        await page.goto(pathToFileURL(join(root, `post/${puzzle}.${spoken}.html`)).href);
        await expect(page.locator(".solution[open] code")).toBeVisible();
        for (const language of ["python", "cpp", "java"]) {
          const shown = `${await page.locator(`.solution .language-${language}`).textContent()}\n`;
          const file = solutionFile(puzzle, language);
          if (spoken === "en") expect(shown).toBe(file);
          else {
            const comment = language === "python" ? /# .+/g : /\/\/ .+/g;
            expect(shown.replace(comment, "")).toBe(file.replace(comment, ""));
            for (const text of shown.match(comment)) expect(text).toMatch(/[가-힣]/);
          }
        }
      }
    }
  });
});

for (const language of ["en", "ko"]) {
  for (const puzzle of rounds(language === "en" ? PUZZLES.slice(0, 2) : PUZZLES.slice(2), PUZZLES)) {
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
