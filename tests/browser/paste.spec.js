import { button, expect, expectInBox, part, pasteBox, soakTest, test, unfold } from "./fixtures.js";

const status = (page) => page.locator("paste-box [role=status]");
const tinted = (page, role) => pasteBox(page).locator(`.as-${role}`);
const choose = (page, name, content) =>
  page
    .getByLabel("Choose a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const skip = (page) => button(page, "Skip the unreadable lines").click();
const visit = async (page, tab) => {
  await page.getByRole("link", { name: tab, exact: true }).click();
  await unfold(page, "paste");
};

test.beforeEach(async ({ page, open }) => {
  await open("?puzzle=remote");
  await unfold(page, "paste");
});

test("one case opens at once, and a wrong one leaves the puzzle and the text", async ({ page }) => {
  const box = page.getByLabel("Input to read");
  await box.fill("예제 입력 1\n80,000\n2\n8 9");
  await expect(part(page, "answer")).toHaveText("2228");
  await box.press("x");
  await expect(page.getByRole("alert")).toHaveText(
    "Line 4: Expected a number or a known label, but found “x”.",
  );
  await expect(page.locator(".readable pre")).toHaveText("5457 3 6 7 8 -> 6");
  await expectInBox(page, "예제 입력 1\n80,000\n2\n8 9x");
  await expect(part(page, "answer")).toHaveText("2228");
});

test("many cases become a table, and a click opens a row", async ({ page }) => {
  await page.getByLabel("Input to read").fill("101 0 -> 1\n6 9 1 2 3 4 5 6 7 8 9 -> 6\n5 1 12\n14124 0");
  await skip(page);
  await expect(status(page)).toHaveText("Read 3 cases. 1 stated answer is wrong. Skipped 1 unreadable part.");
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

soakTest(
  "each part is marked as what it was read as, and errors and rows lead to their lines",
  async ({ page }) => {
    await pasteBox(page).fill("😀 반례\n１０１ 0 -> 1\n5 1 12\n14124 0");
    await expect(tinted(page, "input")).toHaveText(["１０１ 0", "14124 0"]);
    await expect(tinted(page, "answer")).toHaveText(["1"]);
    await expect(tinted(page, "unread")).toHaveText(["5 1 12"]);
    await page.getByRole("button", { name: /^Line 3:/ }).click();
    await page.keyboard.type("5 1 2");
    await button(page, "Go to line 2").click();
    await page.keyboard.type("7 0");
    await expectInBox(page, "😀 반례\n7 0\n5 1 2\n14124 0");
    await expect(status(page)).toHaveText("Read 3 cases.");
  },
);

test("one click skips the unreadable lines and shows which, and it can be undone", async ({ page }) => {
  await pasteBox(page).fill("14124 0 -> 5\ntook 12 ms");
  await expect(page.getByRole("alert")).toContainText("Line 2:");
  await expect(page.locator("paste-box table")).toHaveCount(0);
  await skip(page);
  await expect(part(page, "answer")).toHaveText("5");
  await expect(tinted(page, "unread")).toHaveText("took 12 ms");
  await expect(tinted(page, "unread")).toHaveCSS("text-decoration-line", "line-through");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Line 2:");
  await skip(page);
  await pasteBox(page).fill("101 0\nexit 1");
  await expect(page.getByRole("alert")).toContainText("“exit”");
});

soakTest("a .csv file's commas never group thousands, so two columns need headings", async ({ page }) => {
  await visit(page, "Digits");
  await choose(page, "cases.CSV", "333,329\r\n100,102\r\n");
  await expect(page.getByRole("alert")).toContainText("Line 1: “329” is left over");
  await choose(page, "cases.csv", "N,answer\r\n333,329\r\n100,102\r\n");
  await expect(status(page)).toHaveText("Read 2 cases. 1 stated answer is wrong.");
});

soakTest(
  "it judges by the original problem until the reader asks for the shown variant",
  async ({ page, open }) => {
    await open("?puzzle=clocks&input=0b/11&positions=12");
    await unfold(page, "paste");
    await pasteBox(page).fill("[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]] -> 3");
    await expect(page.locator(".variant span")).toHaveText("Judged by the original problem: 4 positions.");
    await expect(page.locator("paste-box tr").last()).toContainText("3 ✓");
    await button(page, "Judge by 12 positions").click();
    await expect(page.locator(".variant span")).toHaveText("Judged by a variant: 12 positions.");
    await expect(page.locator("paste-box tr").last()).toContainText("3 ✕ wrong");
    await expect(page).toHaveURL(/positions=12/);
    await button(page, "Judge by the original problem").click();
    await expect(page.locator("paste-box tr").last()).toContainText("3 ✓");
  },
);

soakTest("Notepad's five encodings open, however short the file", async ({ page }) => {
  const TEXTS = {
    "입력\r\n101 0\r\n출력\r\n3": "\xc0\xd4\xb7\xc2\r\n101 0\r\n\xc3\xe2\xb7\xc2\r\n3",
    "101 0 답 3": "101 0 \xb4\xe4 3",
    // CP949 has this syllable, and EUC-KR lacks it.
    "똠\r\n101 0 답 3": "\x8c\x63\r\n101 0 \xb4\xe4 3",
  };
  for (const [text, ansi] of Object.entries(TEXTS)) {
    const files = {
      ansi: Buffer.from(ansi, "latin1"),
      utf8: text,
      utf8bom: `\ufeff${text}`,
      utf16le: Buffer.from(`\ufeff${text}`, "utf16le"),
      utf16be: Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    };
    for (const [name, content] of Object.entries(files)) {
      await choose(page, name, content);
      await expect(button(page, name)).toHaveAttribute("aria-current", "true");
      await expectInBox(page, text.replaceAll("\r", ""));
      await expect(page.locator("paste-box .bad")).toHaveText(/101 0\s+3 ✕ wrong\s+1/);
    }
  }
});

soakTest("no file destroys what was typed, in the box or in an earlier file", async ({ page }) => {
  await pasteBox(page).fill("14124 0");
  await choose(page, "cases.xlsx", "PK\x03\x04\0");
  await expect(page.getByRole("alert")).toContainText("Save it as CSV");
  await choose(page, "a.txt", "101 0");
  await expect(part(page, "answer")).toHaveText("1");
  await pasteBox(page).fill("102 0");
  await choose(page, "b.txt", "103 0");
  await expect(part(page, "answer")).toHaveText("3");
  await visit(page, "Digits");
  await visit(page, "Remote");
  await button(page, "a.txt").click();
  await expectInBox(page, "102 0");
  await button(page, "Your text").click();
  await expectInBox(page, "14124 0");
});

for (const hasWorkers of [true, false]) {
  soakTest(
    `a long text is read and marked to its end, ${hasWorkers ? "in a worker" : "where workers are refused"}`,
    async ({ page }) => {
      // A worker that fails would go unnoticed, since the page then reads by itself.
      await page.evaluate((hasWorkers) => {
        window.replies = 0;
        window.Worker = class extends Worker {
          constructor(url) {
            if (!hasWorkers) throw new DOMException("refused", "SecurityError");
            super(url);
            this.addEventListener("message", () => window.replies++);
          }
        };
      }, hasWorkers);
      await choose(page, "long.txt", `${`101 0 -> 1${"\n".repeat(25)}`.repeat(999)}\f5 1 12`);
      await expect(page.getByRole("alert")).toContainText("Line 24977:");
      expect(await page.evaluate(() => window.replies)).toBe(hasWorkers ? 2 : 0);
      await skip(page);
      await expect(status(page)).toHaveText("Read 999 cases. Skipped 1 unreadable part.");
      await page.getByLabel("Show only the problems").check();
      await page.getByRole("button", { name: /^Line 24977:/ }).click();
      await expect(tinted(page, "unread")).toHaveText("5 1 12");
      await page.keyboard.type("5 1 2");
      await expect(status(page)).toHaveText("Read 1000 cases.");
    },
  );
}

soakTest("its script is loaded only when its fold is opened", async ({ page, open }) => {
  const isDefined = () => page.evaluate(() => customElements.get("paste-box") !== undefined);
  await open("?puzzle=digits");
  expect(await isDefined()).toBe(false);
  await unfold(page, "paste");
  await expect.poll(isDefined).toBe(true);
});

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
  await pasteBox(page).fill("7 0");
  await drop("14124 0", 1);
  await expect(part(page, "answer")).toHaveText("5");
  await drop("101 0 -> 2\n", 6000);
  await expect(status(page)).toHaveText("Read 6000 cases. 6000 stated answers are wrong.");
  await drop("1", 40e6);
  await expect(page.getByRole("alert")).toContainText("too large");
  await drop("\0\0\u0001", 9);
  await expect(page.getByRole("alert")).toContainText("not text");
  await expect(status(page)).toContainText("Read 6000 cases.");
  await button(page, "Your text").click();
  await expectInBox(page, "7 0");
});
