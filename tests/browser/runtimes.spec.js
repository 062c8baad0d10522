// Where the runtimes come from. The CDNs' addresses are answered from local files.

import { join } from "node:path";
import { root } from "../../scripts/project.js";
import { obtainRuntimeOf } from "../../scripts/runtimes.js";
import { checkInPage, editor, paste } from "../support/in-page.js";
import { button, expect, test } from "./fixtures.js";

const WRONG = "print(input())";
const [SITE, CDN] = [/\/repo\/runtimes\//, /^https:/];

// A service worker would take the requests out of the test's hands.
test.use({ serviceWorkers: "block" });
test.beforeEach(async ({ page, open }) => {
  await page.route(CDN, (route) => route.abort());
  await open("?puzzle=digits&check=1");
});

test("a site without its own copy uses a CDN and names it, and the files are kept", async ({ page }) => {
  let asked = 0;
  let release;
  const named = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(SITE, (route) => route.fulfill({ status: 404 }));
  await page.route("https://cdn.jsdelivr.net/npm/**", async (route) => {
    asked++;
    const file = new URL(route.request().url()).pathname.replace("/npm/", "runtimes/");
    await Promise.all([obtainRuntimeOf(file), named]);
    await route.fulfill({ path: join(root, file), headers: { "access-control-allow-origin": "*" } });
  });
  const checking = checkInPage(page, WRONG);
  await expect(page.locator(".progress")).toContainText("Downloading from cdn.jsdelivr.net: 0 of 14 MB");
  release();
  await expect(await checking).toHaveAttribute("data-verdict", "wrong");
  const first = asked;

  await page.reload();
  await expect(editor(page)).toHaveText(WRONG);
  await expect(page.getByTestId("run")).toHaveText("Find a counter-example");
  await page.getByTestId("run").click();
  // The sandbox is made once every file is at hand.
  await expect(page.locator("iframe[sandbox]")).toBeAttached();
  expect(asked).toBe(first);
});

test("a failed, altered or stopped download says so, and keeps the code", async ({ page }) => {
  await page.route(SITE, (route) => route.fulfill({ status: 503 }));
  const card = await checkInPage(page, WRONG);
  await expect(card).toHaveText(/The download failed.*HTTP 503.*cdn\.jsdelivr\.net/s);
  await expect(card).toHaveAttribute("data-verdict", "error");

  await page.route(SITE, (route) => route.fulfill({ body: "postMessage('altered')" }));
  await expect(await checkInPage(page, WRONG)).toContainText("The download was altered");

  await page.route(SITE, () => {});
  await paste(page, WRONG);
  await page.getByTestId("run").click();
  await button(page, "Stop").click();
  await expect(card).toContainText("No case was finished");
  await expect(editor(page)).toHaveText(WRONG);
  await expect(page.getByTestId("run")).toHaveText(/Download 14 MB/);
});
