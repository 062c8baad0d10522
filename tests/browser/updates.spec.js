// A deploy arrives whole or not at all, and a failure names its cause.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { releasedFolder } from "../../scripts/bench/released.js";
import { root } from "../../scripts/shell.js";
import { editor } from "../support/in-page.js";
import { serveSite } from "../support/servers.js";
import { soakVariantsOf } from "../support/soak.js";
import { test as base, button, chooseMode, expect, part } from "./fixtures.js";

const { stamp, parts } = JSON.parse(readFileSync(join(root, "pkg/parts.json"), "utf8"));

/** A copy of the site, which `deploy` turns into another release. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires a pattern here.
  copy: async ({}, use, { outputDir: folder }) => {
    const install = (source) => {
      rmSync(folder, { recursive: true, force: true });
      for (const file of ["index.html", "sw.js", "favicon.svg", "pkg", "post"])
        cpSync(join(source, file), join(folder, file), { recursive: true });
    };
    install(root);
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
      site,
      close,
      install,
      write: (file, text) => writeFileSync(join(folder, file), text),
      deploy,
      remove: (file) => rmSync(join(folder, file), { recursive: true }),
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

  soakTest("a site that was replaced by a blog is forgotten", async ({ page, copy }) => {
    for (const file of ["pkg", "post", "sw.js"]) copy.remove(file);
    copy.write("index.html", "<h1>My blog</h1>");
    await page.goto(copy.site);
    await expect(page.locator("h1")).toHaveText("My blog");
    const remains = async () => [
      ...(await navigator.serviceWorker.getRegistrations()),
      ...(await caches.keys()),
    ];
    await expect.poll(() => page.evaluate(remains)).toEqual([]);
  });

  soakTest("after the caches are cleared, a visit restores the lessons too", async ({ page, copy }) => {
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await page.reload();
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match("post/remote.ko.html"))))
      .toBe(true);
    copy.close();
    await page.goto(`${copy.site}post/remote.ko.html`);
    await expect(page.locator("h1")).toContainText("1107");
  });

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

test.describe("from an earlier release", () => {
  test.use({ serviceWorkers: "allow" });
  for (const commit of ["b8cb4ee", "b5ed760", "4eb2391"]) {
    soakTest(
      `${commit}: the checker loads after a return by the front door, with its draft`,
      async ({ page, copy }) => {
        copy.install(releasedFolder(commit));
        await page.goto(`${copy.site}?puzzle=digits&check=1`);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await page.evaluate(() => localStorage.setItem("digits-and-dials:solution:digits", "print(329)"));
        copy.install(root);
        await page.goto(copy.site);
        await page.evaluate(async () => {
          const registration = await navigator.serviceWorker.getRegistration();
          await registration.update();
          while (registration.installing || registration.waiting)
            await new Promise((resume) => setTimeout(resume, 50));
        });
        copy.close();
        await page.goto(`${copy.site}?puzzle=digits&check=1`);
        await expect(editor(page)).toHaveText("print(329)");
        await expect(page.locator('script[src^="pkg/page.js"]')).toHaveAttribute(
          "src",
          `pkg/page.js?${stamp}`,
        );
      },
    );
  }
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
