// How long a wrong program waits for its counter-example, once its runtime is downloaded.
// Alone: `npm run bench:page -- checker`. After the pauses, a quick program's target is 1 s in Python and 2 s in C++.

import { root } from "../project.js";
import { obtainRuntimeOf } from "../runtimes.js";
import { listen, staticServer } from "../static-server.js";
import { duration, heading, row } from "./measure.js";

/** The lessons' solutions, each with a common mistake.
 * @type {{ FAULTS: object, wrongProgram(puzzle: string, language: string): string }} */
const { FAULTS, wrongProgram } = await import(
  new URL("../../tests/support/programs.js", import.meta.url).href
);

/** A reader opens the page, fetches their code, pastes it, and reaches for the button. */
const PAUSES = {
  "with a reader's pauses": { beforePaste: 8000, beforeClick: 1500 },
  "with no pause": { beforePaste: 0, beforeClick: 0 },
};

/** In the page: presses the button. Gives the seconds to the first counter-example and to the finished
 * result, and the longest that the page was busy meanwhile.
 * @param {HTMLElement} button */
async function check(button) {
  const start = performance.now();
  let [shown, longest, before] = [0, 0, start];
  button.click();
  do {
    await new Promise((resume) => setTimeout(resume, 5));
    const now = performance.now();
    [longest, before] = [Math.max(longest, now - before), now];
    if (document.querySelector(".card.wrong")) shown ||= now - start;
  } while (!document.querySelector("[data-verdict]"));
  return [shown || Number.NaN, before - start, longest].map((ms) => ms / 1000);
}

/** @param {import("@playwright/test").Browser} browser */
export async function timeChecker(browser) {
  const { origin, close } = await listen(staticServer(root, "/", obtainRuntimeOf));
  const page = await browser.newPage();
  await page.goto(origin);
  /** @type {(puzzle: string, language: string, pauses: (typeof PAUSES)["with no pause"]) => Promise<number[]>} */
  const time = async (puzzle, language, { beforePaste, beforeClick }) => {
    // With no draft, the page opens on the starter of the language that was last used.
    await page.evaluate(
      (key) => globalThis.localStorage.removeItem(key),
      `digits-and-dials:solution:${puzzle}`,
    );
    await page.goto(`${origin}/?puzzle=${puzzle}&check=1`);
    await page.getByTestId("code").press("ControlOrMeta+a");
    await page.waitForTimeout(beforePaste);
    await page.keyboard.insertText(wrongProgram(puzzle, language));
    await page.waitForTimeout(beforeClick);
    return page.getByTestId("run").evaluate(check);
  };
  heading("wrong program", "counter-example", "shrunk and named", "longest pause");
  for (const [language, name] of Object.entries({ python: "Python", cpp: "C++" })) {
    // This one downloads.
    await time("digits", language, PAUSES["with no pause"]);
    for (const [pace, pauses] of Object.entries(PAUSES))
      for (const puzzle of Object.keys(FAULTS))
        row(`${puzzle}, ${name}, ${pace}`, ...(await time(puzzle, language, pauses)).map(duration));
  }
  await page.close();
  close();
}
