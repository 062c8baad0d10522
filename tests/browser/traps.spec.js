import { digits, elevator, remote } from "../support/solutions.js";
import { button, chooseMode, expect, soakTest, test, unfold } from "./fixtures.js";

const cardOf = (page, title) =>
  page.locator(".traps li:not(.finding)").filter({ has: page.locator("b", { hasText: title }) });
const findingOf = (page) => page.locator(".traps .finding");

/** Answers every input that a card offers as `program` would, and returns how many there were. */
async function answerAll(page, card, program) {
  let count = 0;
  for (; count < (await card.locator("textarea").count()); count++) {
    const input = await card.locator("textarea").nth(count).inputValue();
    await expect(findingOf(page)).toHaveCount(0);
    let printed;
    try {
      printed = String(program(input));
    } catch {
      await card.getByLabel("It crashed").nth(count).check();
      continue;
    }
    await card.getByLabel("My program printed").nth(count).fill(printed);
    await page.keyboard.press("Enter");
  }
  return count;
}

test("a failed trap opens its explanation, and its mistake is named after further inputs", async ({
  page,
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("?puzzle=digits");
  await chooseMode(page, "check");
  await unfold(page, "traps");
  const trap = cardOf(page, "One set of used digits");
  await button(trap, "Copy input").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("115\n");
  await trap.getByLabel("My program printed").fill("120");
  await expect(trap).toContainText("That is right.");
  await trap.getByLabel("My program printed").fill("109");
  await page.keyboard.press("Enter");
  await expect(trap).toContainText(/The answer is 120\..*To be sure, try this input too/s);
  await expect(page.locator("puzzle-digits")).toHaveAttribute("input", "115");
  await expect(page.locator(".sentence")).toBeVisible();

  expect(await answerAll(page, trap, (input) => digits(input, "shared-used-digits"))).toBeGreaterThan(2);
  await expect(findingOf(page)).toContainText("Likely mistake: One set of used digits");

  await page.getByRole("button", { name: "clear the outputs" }).click();
  await expect(trap.getByLabel("My program printed")).toHaveValue("");
  await expect(findingOf(page)).toHaveCount(0);
});

soakTest("a loop that misses the top floor is told no mistake", async ({ page, open }) => {
  await open("?puzzle=elevator");
  await chooseMode(page, "check");
  await unfold(page, "traps");
  const trap = cardOf(page, "A 6 without its top");
  const missesTop = new Function(`return ${String(elevator).replace("floor <= N", "floor < N")}`)();
  expect(await answerAll(page, trap, missesTop)).toBeGreaterThan(1);
  await expect(findingOf(page)).toContainText("No single known mistake explains");
});

soakTest("a crash is evidence too, and each puzzle keeps its own outputs", async ({ page, open }) => {
  await open("?puzzle=remote");
  await chooseMode(page, "check");
  await unfold(page, "traps");
  const trap = cardOf(page, "Reading a third line");
  await answerAll(page, trap, (input) => remote(input, "reads-missing-line"));
  await expect(findingOf(page)).toContainText("Likely mistake: Reading a third line");

  await page.locator("nav").getByText("Digits", { exact: true }).click();
  await chooseMode(page, "check");
  await unfold(page, "traps");
  await expect(cardOf(page, "The tie").getByLabel("It crashed")).not.toBeChecked();
  await page.locator("nav").getByText("Remote", { exact: true }).click();
  await chooseMode(page, "check");
  await unfold(page, "traps");
  await expect(findingOf(page)).toContainText("Likely mistake: Reading a third line");
});

soakTest("a mistake is named by its outputs, whichever trap caught it", async ({ page, open }) => {
  await open("?puzzle=elevator");
  await chooseMode(page, "check");
  await unfold(page, "traps");
  const trap = cardOf(page, "Counting floor 0");
  await answerAll(page, trap, (input) => elevator(input, "counts-current-floor"));
  await expect(findingOf(page)).toContainText("Likely mistake: Counting X itself");
  await expect(findingOf(page)).toContainText(/on all \d+ cases compared, if X itself were counted/);
  await expect(trap).not.toContainText("Likely mistake");
});

soakTest(
  "a typed output gets its clue, and a click that ends the typing still lands",
  async ({ page, open, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.setViewportSize({ width: 400, height: 800 });
    await open("?puzzle=digits&check=1");
    await unfold(page, "traps");
    const trap = cardOf(page, "The tie");
    await trap.getByLabel("My program printed").fill("11");
    await button(page.locator(".traps li").nth(1), "Copy input").click({ delay: 100 });
    await expect(trap.locator(".clue")).toContainText("11 needs 2 tiles of the digit 1");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("100\n");
  },
);

soakTest("typed outputs survive a reload", async ({ page, open }) => {
  await open("?puzzle=digits&check=1");
  await page.locator("#traps > summary").click();
  await page.locator("trap-list input").first().fill("77");
  await page.keyboard.press("Enter");
  await page.reload();
  await page.locator("#traps > summary").click();
  await expect(page.locator("trap-list input").first()).toHaveValue("77");
  await expect(page.locator("trap-list li").first()).toContainText("The answer is");
});
