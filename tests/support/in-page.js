// The page's checker, driven as a reader drives it, and held against the command.

import { expect } from "@playwright/test";
import { checkFile } from "./command.js";
import { EXTENSIONS } from "./programs.js";

/** On a busy machine a runtime starts slowly, and a time-out takes ten times the slowed baseline solution. */
const PATIENCE = { timeout: 420_000 };

export const editor = (page) => page.getByTestId("code");

export async function paste(page, code) {
  await editor(page).press("ControlOrMeta+a");
  await editor(page).evaluate((element, code) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", code);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, code);
}

/** Returns the result's card. It presses Stop once `cases` agree. */
export async function checkInPage(page, code, cases = Infinity) {
  const card = page.locator("[data-verdict]");
  await paste(page, code);
  await page.getByTestId("run").click();
  await page.waitForFunction(
    (cases) => {
      const agreed = document
        .querySelector(".progress")
        ?.textContent.match(/^\s*(\d+) (case|of \d+ agree)/)?.[1];
      // Pressed from here, because the run may end between a look and a click.
      if (agreed >= cases) document.querySelector("[data-testid=run]").click();
      return agreed >= cases || document.querySelector("[data-verdict]");
    },
    cases,
    PATIENCE,
  );
  await expect(card).toBeVisible(PATIENCE);
  return card;
}

/** The page gives no pass if it is stopped before these have agreed. */
const OPENING_CASES = 40;

/** The page and the machine's own compiler must both come to `verdict`. The page shows that puzzle's checker. */
export async function expectSameVerdict(page, { puzzle, language, code, verdict, cases = 6 }) {
  const options = ["--json", "--timeout", "120", ...(verdict === "agreed" ? ["--cases", `${cases}`] : [])];
  const [card, native] = await Promise.all([
    checkInPage(page, code, verdict === "agreed" ? Math.max(cases, OPENING_CASES) : Infinity),
    checkFile(puzzle, `program.${EXTENSIONS[language]}`, code, options),
  ]);
  await expect(page.getByLabel("Language", { exact: true })).toHaveValue(language);
  expect(
    { page: await card.getAttribute("data-verdict"), native: native.verdict },
    `${code}\n${await card.innerText()}\n${native.stdout}`,
  ).toEqual({ page: verdict, native: verdict });
  return card;
}
