import { readFileSync } from "node:fs";
import { button, expect, expectInBox, part, pasteBox, read, settle, soakTest, test } from "./fixtures.js";

const stored = JSON.parse(readFileSync(new URL("stored-v1.json", import.meta.url), "utf8"));

for (const { link, answer, canonical, properties = {} } of stored.links) {
  test(`version 1 link ${link}`, async ({ page, site, open }) => {
    const element = await open(link);
    for (const [name, value] of Object.entries({ answer, ...properties }))
      expect(await read(element, name)).toBe(value);
    await expect(page.getByRole("navigation")).toHaveCount(link.includes("embed=1") ? 0 : 1);
    await expect(part(element, "error")).toHaveCount(0);
    if (canonical) expect(page.url()).toBe(`${site}index.html${link}`);
  });
}

for (const { html, answer } of stored.snippets) {
  test(`version 1 snippet ${html}`, async ({ blog }) => {
    const element = await blog(`{widget}${html}`);
    await settle(element);
    expect(await read(element, "answer")).toBe(answer);
    await expect(part(element, "error")).toHaveCount(0);
  });
}

test("the address follows edits, and reload, Back and Forward follow the address", async ({ page, open }) => {
  await open("?puzzle=digits");
  await page.getByLabel("Target N").clear();
  await page.getByLabel("Target N").pressSequentially("2100");
  await expect(page).toHaveURL(/\?puzzle=digits&input=2100$/);
  await page.getByRole("link", { name: "Clocks" }).click();
  await expect(part(page, "answer")).toHaveText("3");
  await page.goBack();
  await expect(part(page, "answer")).toHaveText("2098");
  await page.goBack();
  await expect(part(page, "answer")).toHaveText("329");
  await page.goForward();
  await page.reload();
  await expect(part(page, "answer")).toHaveText("2098");
});

soakTest("a long puzzle moves into the fragment, and survives a reload", async ({ page, open }) => {
  const clocks = await open("?puzzle=clocks");
  await button(page, "255×255: a fractal").click();
  await expect(page).toHaveURL(/index\.html#puzzle=clocks&input=111/);
  await page.reload();
  expect(await read(clocks, "input")).toHaveLength(255 * 256 - 1);
});

test("a damaged link gives a message and keeps its text, as text", async ({ page, open }) => {
  const text = '03/3<img src=x onerror="alert(1)">';
  await open(`?puzzle=clocks&input=${encodeURIComponent(text)}`);
  await expect(page.getByRole("alert").first()).toContainText("This link is damaged");
  await expectInBox(page, text);
  await expect(page.locator("main img")).toHaveCount(0);
  expect(decodeURIComponent(page.url())).toContain(text);
  await pasteBox(page).fill("03/33");
  await expect(part(page, "answer")).toHaveText("1");
  await open("?puzzle=sudoku&input=%E0%A4%A");
  await expect(page.getByRole("alert").first()).toContainText("There is no puzzle called “sudoku”.");
});

soakTest("mending a damaged link keeps its variant", async ({ page, open }) => {
  await open("?puzzle=clocks&input=111/111/11&positions=2");
  await expect(page.locator(".variant span")).toHaveText("Judged by a variant: 2 positions.");
  await pasteBox(page).press("End");
  await page.keyboard.type("1");
  await expect(part(page, "answer")).toHaveText("5");
  await expect(page).toHaveURL(/input=111\/111\/111&positions=2$/);
});
