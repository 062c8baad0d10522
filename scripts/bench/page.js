// How long the page takes to answer the reader, in headless Chromium.

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { root } from "../shell.js";
import { findChromium, findTestChromium } from "../tools.js";
import { timeChecker } from "./checker.js";
import { duration, heading, row, scrambled } from "./measure.js";

const board = (/** @type {number} */ side) =>
  scrambled(side)
    .board.map((hands) => hands.join(""))
    .join("/");
const digits = (/** @type {number} */ length) => "3141592653".repeat(100).slice(0, length);
const pasted = (/** @type {number} */ cases) => "예제 입력 1\n5457\n3\n6 7 8\n예제 출력 1\n6\n".repeat(cases);

/** A link, the field to type in, and the texts to type by turns; without a field, dials are clicked.
 * @type {Record<string, [link: string, field?: string, ...texts: string[]]>} */
const ACTIONS = {
  "click on 8×8": [`clocks&input=${board(8)}`],
  "click on 32×32": [`clocks&input=${board(32)}`],
  "resize to 80×80": [`clocks&input=${board(80)}`, ".rows input", "79", "80"],
  "resize to 512×512": [`clocks&input=${board(512)}`, ".rows input", "511", "512"],
  ...Object.fromEntries([
    ...[6, 60, 200].map((width) => [
      `elevator, K = ${width}`,
      [`elevator&input=${"9".repeat(width)} ${width} ${7 * width} 1`, ".current input", digits(width), "2"],
    ]),
    ...[6, 60, 1000].map((size) => [
      `remote, ${size} digits`,
      ["remote", ".target input", digits(size), `7${digits(size - 1)}`],
    ]),
    ...[12, 120, 1000].map((size) => [
      `digits, ${size} digits`,
      [`digits&tiles=${"0123456789".repeat(100)}`, ".target input", digits(size), `7${digits(size - 1)}`],
    ]),
    ...[10, 100].map((cases) => [
      `paste of ${cases} cases`,
      ["remote", "paste-box textarea", pasted(cases), pasted(cases + 1)],
    ]),
  ]),
};

/** In the page: the milliseconds of script, style, layout and paint that one action causes.
 * @param {Element} target
 * @param {string | undefined} text */
async function act(target, text) {
  // Acting at the start of a frame leaves out the wait for it, and a message arrives after the paint.
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  if (text === undefined) target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  else Object.assign(target, { value: text }).dispatchEvent(new Event("input"));
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  return performance.now() - start;
}

const browser = await chromium.launch({
  executablePath: findChromium() ?? findTestChromium(),
  args: ["--disable-background-networking"],
});
heading(`in Chromium ${browser.version().split(".")[0]}`, "median", "slowest");
for (const [name, [link, field, ...texts]] of Object.entries(ACTIONS)) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 1400 } });
  await page.goto(`${pathToFileURL(root)}index.html#puzzle=${link}`);
  await page.locator("#paste > summary").click();
  const times = [];
  for (let round = 0; round < 15; round++) {
    await page.locator(".puzzle > *").evaluate((element) => Reflect.get(element, "settled"));
    // A reader pauses between actions, which lets the last one's drawing end.
    await page.waitForTimeout(150);
    const target = field ? page.locator(field) : page.locator('[part="clock"]').nth(4 * round);
    times.push((await target.evaluate(act, texts[round % 2])) / 1000);
  }
  times.sort((a, b) => a - b);
  row(name, duration(times[7] ?? 0), duration(times[14] ?? 0));
  await page.close();
}
await timeChecker(browser);
await browser.close();
