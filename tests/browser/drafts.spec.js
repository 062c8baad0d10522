// No work is lost.

import { editor, paste } from "../support/in-page.js";
import { button, expect, soakTest, test } from "./fixtures.js";

test("a key in an older tab keeps the newer tab's draft, and each tab reloads to its own", async ({
  page,
  open,
  context,
}) => {
  await open("?puzzle=digits&check=1");
  await paste(page, "old = 1");
  const newer = await context.newPage();
  await newer.goto(page.url());
  await paste(newer, "an_hour = 60");
  await editor(page).press("End");
  await editor(page).pressSequentially("23");
  await expect(page.locator(".other-draft pre")).toHaveText(["an_hour = 60"]);

  await Promise.all([page.reload(), newer.reload()]);
  await expect(editor(newer)).toHaveText("an_hour = 60");
  await expect(editor(page)).toHaveText("old = 123");
  await page.locator(".other-draft summary").click();
  await button(page, "Swap it with this one").click();
  await expect(editor(page)).toHaveText("an_hour = 60");
  await editor(page).press("x");
  await expect(page.locator(".other-draft pre").last()).toHaveText("old = 123");
});

soakTest("a draft that cannot be stored is said to be unsaved at once", async ({ page, open }) => {
  await open("?puzzle=digits&check=1");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await paste(page, "answer = 1234567890 # longer than any room that is left");
  await expect(page.getByRole("alert")).toContainText("Your code is not saved");
  await page.evaluate(() => localStorage.clear());
  await editor(page).press("x");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

soakTest("damaged entries in storage are skipped, and the rest are kept", async ({ page, open }) => {
  await open("?puzzle=digits");
  const stored = {
    "solution:digits": "mine = 1",
    "solutions-aside:digits": JSON.stringify({ "": 7, a: { code: 1 }, b: "other = 2" }),
    "figure:1": JSON.stringify({ query: "puzzle=digits", caption: 5 }),
    "figure:2": JSON.stringify({ query: 5 }),
    "figure:3": JSON.stringify({ query: "puzzle=digits", caption: "Whole" }),
  };
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`digits-and-dials:${key}`, value);
  }, Object.entries(stored));
  await open("?puzzle=digits&check=1");
  await expect(editor(page)).toHaveText("mine = 1");
  await expect(page.locator(".other-draft pre")).toHaveText(["other = 2"]);
  await open("?puzzle=digits");
  await button(page, "Share").click();
  await page.getByText("My figures (1)").click();
  await expect(page.locator("figure-list .title")).toHaveText(["Whole"]);
});
