import { expect, part, test, unfold } from "./fixtures.js";

test.beforeEach(async ({ page, open }) => {
  await open("?puzzle=remote");
  await unfold(page, "paste");
});

test("one case opens at once, and a wrong one leaves the puzzle and the text", async ({ page }) => {
  const box = page.getByLabel("Input to read");
  await box.fill("예제 입력 1\n80,000\n2\n8 9");
  await expect(part(page, "answer")).toHaveText("2228");
  await box.press("x");
  await expect(page.getByRole("alert")).toHaveText("Line 4: “9x” cannot be read here.");
  await expect(box).toHaveValue("예제 입력 1\n80,000\n2\n8 9x");
  await expect(part(page, "answer")).toHaveText("2228");
});

test("many cases become a table, and a click opens a row", async ({ page }) => {
  await page.getByLabel("Input to read").fill("101 0 -> 1\n6 9 1 2 3 4 5 6 7 8 9 -> 6\n5 1 12\n14124 0");
  await expect(page.locator("paste-box [role=status]")).toHaveText(
    "Read 3 cases. 1 stated answer is wrong. 1 could not be read.",
  );
  await expect(page.locator("paste-box tr")).toHaveText([
    /Input/,
    /101 0\s+1 ✓\s+1/,
    /6 ✕ wrong\s+7/,
    /Line 3: “12” is not a key/,
    /14124 0\s+–\s+5/,
  ]);
  await page.locator("paste-box tr").nth(2).click();
  await expect(part(page, "answer")).toHaveText("7");
});

const TEXT = "입력\r\n101 0\r\n출력\r\n3\r\n";
const FILES = {
  "UTF-8": Buffer.from(`\ufeff${TEXT}`),
  "UTF-16LE": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  "UTF-16BE without a mark": Buffer.from(TEXT, "utf16le").swap16(),
  "EUC-KR": Buffer.from("\xc0\xd4\xb7\xc2\r\n101 0\r\n\xc3\xe2\xb7\xc2\r\n3\r\n", "latin1"),
};
for (const [encoding, buffer] of Object.entries(FILES)) {
  test(`a chosen file in ${encoding}`, async ({ page }) => {
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "cases.txt", mimeType: "text/plain", buffer });
    await expect(page.locator("paste-box .bad")).toHaveText(/101 0\s+3 ✕ wrong\s+1/);
  });
}

test("a dropped file works the same, and a wrong one loses nothing", async ({ page }) => {
  const drop = async (content, times) => {
    const dataTransfer = await page.evaluateHandle(
      ([content, times]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content.repeat(times)], "cases.txt"));
        return transfer;
      },
      [content, times],
    );
    await page.getByLabel("Input to read").dispatchEvent("drop", { dataTransfer });
  };
  await drop("14124 0", 1);
  await expect(part(page, "answer")).toHaveText("5");
  await drop("101 0 -> 2\n", 6000);
  await expect(page.locator("paste-box [role=status]")).toHaveText(
    "Read 6000 cases. 6000 stated answers are wrong.",
  );
  await drop("1", 40e6);
  await expect(page.getByRole("alert")).toContainText("too large");
  await drop("\0\0\u0001", 9);
  await expect(page.getByRole("alert")).toContainText("not text");
  await expect(page.getByLabel("Input to read")).toHaveValue("14124 0");
});
