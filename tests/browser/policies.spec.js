// The page on a host that sends a Content-Security-Policy. The two that work are read from the docs.

import { readFileSync } from "node:fs";
import { codeBlocks } from "../support/docs.js";
import { checkInPage } from "../support/in-page.js";
import { wrongProgram } from "../support/programs.js";
import { button, chooseMode, expect, part, pasteBox, soakTest, test, unfold } from "./fixtures.js";

const [PLAYGROUND, CHECKER] = codeBlocks("docs/embedding.md", "http").map((header) =>
  header.replace("Content-Security-Policy:", "").replace(/\s+/g, " ").trim(),
);

/** Returns what the policy goes on to refuse. */
async function hostWith(page, policy) {
  const refused = [];
  await page.exposeFunction("onRefused", (what) => refused.push(what));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      globalThis.onRefused(`${event.effectiveDirective} ${event.blockedURI} ${event.sourceFile}`),
    ),
  );
  await page.route(/^https:/, (route) => route.abort());
  await page.route(/index\.html/, async (route) => {
    const headers = { "content-type": "text/html; charset=utf-8", "content-security-policy": policy };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  return refused;
}

test("the playground's policy allows a level, the paste box, Learn, and Share with a PNG", async ({
  page,
  open,
}) => {
  const refused = await hostWith(page, PLAYGROUND);
  await open("?puzzle=clocks&level=one-turn");
  await page.locator('[data-cell="r2c2"]').click();
  await expect(page.locator(".win")).toBeVisible();

  const digits = await open("?puzzle=digits");
  await unfold(page, "paste");
  await pasteBox(page).fill("2,100");
  await expect(part(digits, "answer")).toHaveText("2098");
  await chooseMode(page, "learn");
  await expect(digits.locator(".sentence")).toBeVisible();

  await button(page, "Share").click();
  await page.getByRole("radio", { name: "velog" }).check();
  await page.locator(".site input").fill("example.org");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "PNG").click()]);
  expect(readFileSync(await download.path()).toString("latin1", 1, 4)).toBe("PNG");
  expect(refused).toEqual([]);
});

for (const language of ["javascript", "python", "cpp"]) {
  soakTest(`the checker's policy allows ${language}`, async ({ page, open }) => {
    const refused = await hostWith(page, CHECKER);
    await open("?puzzle=digits&check=1");
    await expect(await checkInPage(page, wrongProgram("digits", language))).toContainText("The tie");
    expect(refused).toEqual([]);
  });
}

const without = (directive, source) => CHECKER.replace(new RegExp(`(${directive}[^;]*) ${source}`), "$1");

for (const [policy, named] of [
  [PLAYGROUND, "script-src 'unsafe-inline'\nscript-src data:\nworker-src data:"],
  [without("script-src", "'unsafe-inline'"), "script-src 'unsafe-inline'"],
  [CHECKER.replace("'unsafe-eval'", "'wasm-unsafe-eval'"), "script-src 'unsafe-eval'"],
  [without("script-src", "data:"), "script-src data:"],
  [without("worker-src", "data:"), "worker-src data:"],
]) {
  soakTest(
    `a policy is named before any download, if it lacks ${named.replaceAll("\n", ", ")}`,
    async ({ page, open }) => {
      await hostWith(page, policy);
      const asked = [];
      page.on("request", (request) => asked.push(request.url()));
      await open("?puzzle=digits&check=1");
      const card = await checkInPage(page, "print(input())");
      await expect(card).toContainText("security policy does not let code run");
      await expect(card.locator(".detail")).toHaveText(named);
      expect(asked.join()).not.toContain("runtimes/");
    },
  );
}

soakTest("connect-src is named, whether it refuses the site's copy or a CDN's", async ({ page, open }) => {
  await page.route(/\/runtimes\//, (route) => route.fulfill({ status: 404 }));
  await hostWith(page, CHECKER);
  const says = /security policy refuses the download.*Content-Security-Policy: connect-src/s;
  await open("?puzzle=digits&check=1");
  // The bare number may be part of the site's port, which the card shows.
  const missing = "HTTP 404";
  const first = await checkInPage(page, "print(input())");
  await expect(first).toHaveText(says);
  await expect(first).toContainText(missing);

  await page.evaluate(() => {
    const policy = { httpEquiv: "Content-Security-Policy", content: "connect-src 'none'" };
    document.head.append(Object.assign(document.createElement("meta"), policy));
  });
  const card = await checkInPage(page, "print(input(), 1)");
  await expect(card).toHaveText(says);
  await expect(card).not.toContainText(missing);
});
