// A deploy arrives whole or not at all, and a failure names its cause.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { serveSite } from "../support/servers.js";
import { soakVariantsOf } from "../support/soak.js";
import { test as base, button, chooseMode, expect, part } from "./fixtures.js";

const { stamp, parts } = JSON.parse(readFileSync(join(root, "pkg/parts.json"), "utf8"));

/** A copy of the site, which `deploy` turns into another release. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires a pattern here.
  copy: async ({}, use, { outputDir: folder }) => {
    for (const file of ["index.html", "sw.js", "favicon.svg", "pkg"])
      cpSync(join(root, file), join(folder, file), { recursive: true });
    const { site, close } = await serveSite(folder);
    const deploy = () => {
      const names = readdirSync(join(folder, "pkg")).filter((name) => /^(page|parts)/.test(name));
      for (const file of ["index.html", ...names.map((name) => `pkg/${name}`)])
        writeFileSync(
          join(folder, file),
          readFileSync(join(root, file), "utf8").replaceAll(stamp, "0dd0dd00"),
        );
    };
    await use({
      address: `${site}?puzzle=digits&input=115`,
      close,
      deploy,
      remove: (file) => rmSync(join(folder, file)),
    });
    close();
  },
});
const { soakTest } = soakVariantsOf(test);

async function expectRelease(page, expected) {
  await expect(part(page, "answer")).toHaveText("120");
  await expect(page.locator('script[src^="pkg/page.js"]')).toHaveAttribute("src", `pkg/page.js?${expected}`);
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(async ({ page, copy }) => {
    await page.goto(copy.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });

  test("an open tab keeps its release, a new visit gets the new one, and that works offline", async ({
    page,
    context,
    copy,
  }) => {
    copy.deploy();
    const other = await context.newPage();
    // On a slow machine, it arrives at a later visit.
    await expect(async () => {
      await other.goto(copy.address);
      expect(await other.content()).toContain("page.js?0dd0dd00");
    }).toPass();
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    copy.close();
    await other.reload();
    await expectRelease(other, "0dd0dd00");
  });

  soakTest(
    "a deploy that cannot be had whole leaves the old release, online and offline",
    async ({ page, copy }) => {
      copy.deploy();
      copy.remove("pkg/page-app.js");
      await page.reload();
      await expectRelease(page, stamp);
      copy.close();
      await page.reload();
      await expectRelease(page, stamp);
    },
  );

  soakTest("with storage full, the new release is still shown", async ({ page, context, copy }) => {
    await context.serviceWorkers()[0].evaluate(() => {
      Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError"));
    });
    copy.deploy();
    await expect(async () => {
      await page.reload();
      expect(await page.content()).toContain("page.js?0dd0dd00");
    }).toPass();
    await expectRelease(page, "0dd0dd00");
  });
});

soakTest(
  "a part that is missing, of another release or out of reach is told apart",
  async ({ page, copy }) => {
    await page.goto(copy.address);
    await page.locator("#rules td").first().waitFor({ state: "attached" });
    const expectAlert = async (text) => {
      await chooseMode(page, "check");
      await expect(page.getByRole("alert")).toContainText(text);
      await chooseMode(page, "solve");
    };
    copy.remove("pkg/page-checker.js");
    await expectAlert("The site answered 404 for pkg/page-checker.js");
    cpSync(join(root, "pkg/page-checker.js"), join(test.info().outputDir, "pkg/page-checker.js"));
    copy.deploy();
    await expectAlert("is not of this version");
    copy.close();
    await expectAlert("Check the connection");
  },
);

soakTest("neither a missing page.js nor an old browser gives a blank page", async ({ page, copy, blog }) => {
  await page.addInitScript(() => delete CSSStyleSheet.prototype.replaceSync);
  await page.goto(copy.address);
  await expect(page.getByRole("alert")).toContainText("This browser lacks constructable style sheets");
  await expect(await blog("{widget}<puzzle-digits></puzzle-digits>")).toContainText("It runs in Chrome");
  copy.remove("pkg/page.js");
  await page.goto(copy.address);
  await expect(page.getByText("pkg/page.js did not load")).toBeVisible();
});

test("every chunk has a name, which an error can show", () => {
  expect(parts).toContain("pkg/page-python.js");
  expect(parts.filter((file) => /page-\d+\.js$/.test(file))).toEqual([]);
});
