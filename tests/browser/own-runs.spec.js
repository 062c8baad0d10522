// From a counter-example to a fix, without leaving the page.

import { checkInPage, editor, paste } from "../support/in-page.js";
import { button, expect, soakTest, test } from "./fixtures.js";

/** Digits by brute force, for the small inputs here. `beats` decides the tie. */
const program = (beats, extra = "") => `const n = Number(require("fs").readFileSync(0, "utf8"));
const canMake = (x) => x >= 0 && new Set(String(x)).size === String(x).length;
${extra}
let gap = 0;
if (n > 9876543210) console.log(9876543210);
else {
  while (!canMake(n - gap) && !canMake(n + gap)) gap++;
  console.log(canMake(n ${beats} gap) ? n ${beats} gap : n - (${beats}gap));
}`;

test("a wrong program goes from its counter-example, by a debugging print, to fixed", async ({
  page,
  open,
}) => {
  await open("?puzzle=digits&check=1");
  await expect(await checkInPage(page, program("+"))).toHaveAttribute("data-verdict", "wrong");
  await expect(page.getByTestId("input")).toHaveValue("11");

  await paste(page, program("+", 'console.log("n is", n); console.error("on stderr");'));
  await page.getByTestId("run-input").click();
  await expect(page.getByTestId("output")).toContainText(/n is 11\s+12\s+Standard error\s*on stderr/);
  await expect(page.locator(".own-run .right pre")).toHaveText("10");
  await page.getByTestId("run").click();
  await expect(page.locator(".retried li")).toContainText("still failing: it prints more than the answer");
  await expect(page.locator("[data-verdict]")).toContainText("send debugging output to standard error");

  await paste(page, program("-", 'console.error("on stderr");'));
  await page.getByTestId("run").click();
  await expect(page.locator(".retried li")).toHaveText([/11\s+✓ fixed/]);
});

soakTest(
  "counter-examples outlast a visit to another puzzle, and an edit greys a run",
  async ({ page, open }) => {
    await open("?puzzle=digits&check=1");
    await checkInPage(page, program("+"));
    await page.getByRole("link", { name: "Remote" }).click();
    await expect(page.getByTestId("input")).toHaveValue(/^5457/);
    await page.goBack();
    await button(page.locator(".own"), "Counter-example").click();
    await page.getByTestId("run-input").click();
    await expect(page.locator(".own-run .right pre")).toHaveText("10");
    await expect(page.locator(".outdated-run")).toHaveCount(0);
    await page.getByTestId("input").fill("2100");
    await expect(page.locator(".outdated-run")).toContainText("The input has changed");
    await paste(page, program("-"));
    await expect(page.locator(".outdated-run")).toContainText("The code has changed");
    await page.getByTestId("run").click();
    await expect(page.locator(".retried li")).toHaveText([/11\s+✓ fixed/]);
  },
);

soakTest("a counter-example names its numbers, and shows a function its argument", async ({ page, open }) => {
  await open("?puzzle=elevator&check=1&got=1");
  await expect(page.locator(".sides dt").first()).toHaveText("Input (N K P X)");
  await open("?puzzle=clocks&check=1");
  const card = await checkInPage(
    page,
    "function solution(board) { throw new Error(JSON.stringify(board)); }",
  );
  const [, argument] = (await card.locator(".call code").innerText()).match(/^solution\((.*)\)$/);
  await expect(card.locator(".detail")).toContainText(`Error: ${JSON.stringify(JSON.parse(argument))}`);
  await checkInPage(page, 'require("fs").readFileSync(0); console.log(-1);');
  await expect(card).toHaveAttribute("data-verdict", "wrong");
  await expect(card.locator(".call")).toHaveCount(0);
});

soakTest(
  "a function that only prints has not answered, and words alone are not more than an answer",
  async ({ page, open }) => {
    await open("?puzzle=clocks&check=1");
    await paste(page, "function solution(board) { console.log(0); }");
    await page.getByTestId("input").fill("00/00");
    await page.getByTestId("run-input").click();
    await expect(page.locator(".own-run b")).toHaveText("✕ Wrong answer");
    await expect(page.getByTestId("output")).toContainText("undefined");
    await open("?puzzle=digits&check=1");
    const card = await checkInPage(page, 'console.log("no solution");');
    await expect(card.locator(".clue")).toBeVisible();
    await expect(card).not.toContainText("more than an answer");
  },
);

soakTest("a pasted list is run case by case, and a bad line is named and kept", async ({ page, open }) => {
  await open("?puzzle=digits&check=1");
  await paste(page, program("+"));
  await page.getByTestId("input").fill("333 -> 329\n11 -> 10");
  await page.getByTestId("run-input").click();
  await expect(page.locator(".own-run b")).toHaveText(["✓ That is right.", "✕ Wrong answer"]);
  await page.getByTestId("input").fill("333\n99999999999999999");
  await page.getByTestId("run-input").click();
  await expect(page.locator(".own [role=alert]")).toContainText("Line 2: No judge would give this input");
  await expect(page.getByTestId("input")).toHaveValue("333\n99999999999999999");
});

soakTest(
  "a paste takes the place of the untouched starter, and later ones do not",
  async ({ page, open, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open("?puzzle=digits&check=1");
    await page.evaluate(() => navigator.clipboard.writeText("print(1)"));
    await editor(page).click();
    for (const expected of ["print(1)", "print(1)print(1)"]) {
      await page.keyboard.press("ControlOrMeta+v");
      await expect(editor(page)).toHaveText(expected);
    }
  },
);

soakTest("many printed lines scroll inside the card", async ({ page, open }) => {
  await open("?puzzle=digits&check=1");
  const card = await checkInPage(page, "for (let line = 0; line < 200; line++) console.log(line % 10);");
  expect((await card.boundingBox()).height).toBeLessThan(600);
});

soakTest("choosing another language ends the run", async ({ page, open }) => {
  await open("?puzzle=digits&check=1");
  await paste(page, 'require("fs"); for (;;);');
  await page.getByTestId("run").click();
  await expect(page.locator(".progress")).toContainText("0 of 40 agree");
  await page.getByLabel("Language", { exact: true }).selectOption("other");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(page.locator(".result .card")).toHaveCount(0);
});

soakTest(
  "invisible characters are shown, named and replaced, but not in a comment",
  async ({ page, open }) => {
    await open("?puzzle=digits&check=1");
    await paste(page, "// a\u00a0note\nconst\u00a0n = 1;\n\u200b\nconsole.log(n);");
    await expect(page.locator(".invisible")).toContainText(
      "Line 2 has a no-break space (U+00A0), shown as a red dot, and 1 more",
    );
    await expect(page.locator(".cm-specialChar")).toHaveCount(3);
    await button(page, "Replace them").click();
    await expect(page.locator(".invisible")).toHaveCount(0);
    await expect(page.locator(".cm-specialChar")).toHaveCount(1);
  },
);
