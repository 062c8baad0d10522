import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildLessons } from "../../scripts/build/lessons.js";
import { loadSite } from "../../scripts/build/site.js";
import { root } from "../../scripts/project.js";
import { expectAccessible } from "../support/accessible.js";
import { solutionFile } from "../support/lessons.js";
import { expect, PUZZLES, settle, soakTest, soakUnless, TAGS, test } from "./fixtures.js";

const PROGRAMS = ["python", "cpp", "java"].flatMap((language) => [
  [language, "simple"],
  [language, "fast"],
]);

test("the pages in post/ are built from today's sources", async () => {
  const pages = await buildLessons(await loadSite());
  expect(pages).toHaveLength(12);
  for (const { path, html } of pages) expect(readFileSync(path, "utf8"), path).toBe(html);
});

test.describe("from disk and without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("each lesson shows its six programs, with comments in its own language", async ({ page }) => {
    for (const puzzle of PUZZLES) {
      for (const spoken of ["en", "ko"]) {
        await page.goto(pathToFileURL(join(root, `post/${puzzle}.${spoken}.html`)).href);
        for (const [language, method] of PROGRAMS) {
          const listing = page.locator(`.solution.${method} .language-${language}`);
          await expect(listing).toBeVisible();
          await expect(page.locator(`.excerpt .language-${language} .current`).first()).toBeVisible();
          const shown = `${await listing.textContent()}\n`;
          const file = solutionFile(puzzle, language, method);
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

/** In the page: what the reader cannot see after a click on `link`, and what its figure's caption wrongly quotes. */
async function faultsAfterClick(link) {
  await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
  const figure = document.getElementById(link.dataset.puzzle);
  const [words, drawing] = [link.getBoundingClientRect(), figure.getBoundingClientRect()];
  const twoLines = 2 * Number.parseFloat(getComputedStyle(link).lineHeight);
  const inSight = Math.min(drawing.bottom, innerHeight) - Math.max(drawing.top, 0);
  // biome-ignore lint/performance/useDomNodeTextContent: only the part of the caption that shows counts.
  const caption = figure.closest("figure")?.querySelector("figcaption").innerText ?? "";
  const drawn = figure.shadowRoot.textContent.replace(/\s/g, "");
  return [
    (words.top < twoLines || words.bottom > innerHeight - twoLines) && "the sentence is off the screen",
    inSight < Math.min(drawing.height, innerHeight) / 2 && `only ${inSight} px of the figure is in sight`,
    ...(caption.match(/(?<=[“‘]).+?(?=[”’])/g) ?? []).filter(
      (label) => !drawn.includes(label.replace(/\s/g, "")),
    ),
  ].filter(Boolean);
}

for (const language of ["en", "ko"]) {
  for (const puzzle of PUZZLES) {
    soakUnless(language === "ko" && puzzle === "digits")(
      `the ${language} lesson on ${puzzle}: every figure and link works, from 320 px`,
      async ({ page, site, request }) => {
        await page.setViewportSize({ width: 320, height: 700 });
        await page.emulateMedia({
          colorScheme: language === "ko" ? "dark" : "light",
          reducedMotion: "reduce",
        });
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
          await link.evaluate((link) => link.scrollIntoView({ block: "center" }));
          await link.click();
          const state = await page
            .locator(`#${id}`)
            .evaluate((figure) => figure.settled.then(() => figure.state));
          expect(new URLSearchParams(state).get("step"), address).toBe(
            new URL(address).searchParams.get("step"),
          );
          expect(await errors.count(), address).toBe(0);
          expect.soft(await link.evaluate(faultsAfterClick), address).toEqual([]);
        }
        const addresses = await page
          .locator("a")
          .evaluateAll((links) => links.map(({ href }) => href.split(/[?#]/)[0]));
        for (const address of new Set(addresses.filter((address) => address.startsWith(site))))
          expect((await request.get(address)).ok(), address).toBe(true);
      },
    );
  }
}

soakTest("a caption explains only the step that is drawn", async ({ page, site }) => {
  await page.goto(`${site}post/elevator.en.html`);
  const caption = page.locator("figure:has(#table) figcaption");
  await settle(page.locator("#table"));
  await expect(caption).toContainText("“< 4”", { useInnerText: true });
  await page.getByRole("link", { name: "add N itself" }).click();
  await expect(caption).toHaveText(/^The table for [\d ]+\. N itself joins the last row\.\s*$/, {
    useInnerText: true,
  });
});

soakTest("lessons take the theme that was chosen in the playground", async ({ page, site, open }) => {
  for (const [system, chosen] of [
    ["light", "dark"],
    ["dark", "light"],
  ]) {
    await page.emulateMedia({ colorScheme: system });
    await open(`?puzzle=digits&lang=en&theme=${system}`);
    await page.locator("header").getByRole("button").last().click();
    for (const name of ["digits.en.html", "ko.html"]) {
      await page.goto(`${site}post/${name}`);
      await expect(page.locator("html")).toHaveCSS("color-scheme", chosen);
      await expect(page.locator(TAGS).first().locator(".frame")).toHaveAttribute("data-theme", chosen);
    }
  }
});

soakTest(
  "a figure's lines follow its step, in a language that lasts into the next lesson and Learn",
  async ({ page, site, open }) => {
    await page.goto(`${site}post/digits.en.html`);
    await settle(page.locator("#tree"));
    const figure = page.locator("figure:has(#tree)");
    await figure.getByRole("button", { name: "Java" }).click();
    await page.locator('a[href*="step=dead-end"]').click();
    await expect(figure.locator(".current:visible")).toHaveText([/return; \/\/ a dead end/]);
    await expect(page.locator("main a").nth(-2)).toHaveAttribute("href", /puzzle=digits&check=1/);
    await page.locator("main a").last().click();
    await expect(page).toHaveURL(/clocks.en.html/);
    await expect(page.locator(".solution.simple code:visible")).toHaveClass("language-java");
    await open("?puzzle=remote&step=route:direct&lang=en");
    await expect(page.locator("code-pane [aria-current=true]")).toHaveText("Java");
  },
);
