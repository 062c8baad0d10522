import { readFileSync } from "node:fs";
import { button, expect, part, read, settle, test } from "./fixtures.js";

const PUBLIC = "https://example.org/dd/";

async function share(page, place) {
  await button(page, "Share").click();
  await page.getByRole("radio", { name: place }).check();
  await page.locator(".site input").fill(`${PUBLIC}index.html?old=1`);
  return page.locator(".snippet textarea");
}

test("on localhost it asks for a public address, and takes no private one", async ({ page, open }) => {
  await open("?puzzle=digits");
  await button(page, "Share").click();
  for (const address of [
    "",
    "http://localhost:8080/",
    "192.168.0.7/dd",
    "javascript:alert(1)",
    "file:///home/index.html",
  ]) {
    await page.locator(".site input").fill(address);
    await expect(page.locator(".snippet")).toHaveCount(0);
  }
  await page.locator(".site input").fill('example.org/{{"><b>');
  await expect(page.locator(".snippet textarea")).toHaveValue(
    /^<script src="https:\/\/example.org\/%7B%7B%22%3E%3Cb%3E\/pkg\/widget.js"/,
  );
});

test("the element snippet works in a post, with the chosen options", async ({ page, site, open, blog }) => {
  await open("?puzzle=remote&input=12 2 1 %2B&start=14");
  const box = await share(page, "Tistory");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Language").selectOption("ko");
  await dialog.getByLabel("Theme").selectOption("dark");
  await dialog.getByLabel("Hide the answer").check();
  await expect(button(dialog, "정답 보기")).toBeVisible();
  const snippet = await box.inputValue();
  expect(snippet.split("\n")).toHaveLength(2);

  const remote = await blog(snippet.replaceAll(PUBLIC, site));
  await settle(remote);
  expect(await read(remote, "answer")).toBe("2");
  await expect(button(remote, "정답 보기")).toBeVisible();
  await page.goto(await remote.locator("a").getAttribute("href"));
  await button(page, "정답 보기").click();
  await expect(part(page, "answer")).toHaveText("2");
});

test("the iframe snippet has a title and a height that fits", async ({ page, site, open, blog }) => {
  await open("?puzzle=clocks&explain=1");
  const box = await share(page, "takes an iframe");
  await expect(box).not.toHaveValue(/height="560"/);
  await blog(`<div style="width:680px">${(await box.inputValue()).replaceAll(PUBLIC, site)}</div>`);
  const frame = page.frameLocator('iframe[title="The grid of clocks"]');
  await expect(frame.locator(".sentence")).toBeVisible();
  const spare = await frame.locator("main").evaluate((main) => innerHeight - main.offsetHeight);
  expect(spare).toBeGreaterThanOrEqual(0);
  expect(spare).toBeLessThan(60);
});

test("where the clipboard is blocked, the text is selected", async ({ page, open }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await open("?puzzle=digits");
  const box = await share(page, "Notion");
  await button(page.getByRole("dialog"), "Copy").click();
  expect(await box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    `${PUBLIC}index.html?puzzle=digits&input=333&embed=1`,
  );
});

test("the picture is of the step on screen, as SVG, PNG and on the clipboard", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const digits = await open("?puzzle=digits&input=2100&explain=1");
  await digits.getByRole("slider").fill("3");
  await expect(await share(page, "velog")).toHaveValue(
    `${PUBLIC}index.html?puzzle=digits&input=2100&step=back-up:below`,
  );
  const save = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFileSync(await download.path());
  };
  expect(String(await save("SVG"))).toContain("back up to");
  const png = await save("PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1280]);
  await button(page, "Copy image").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});
