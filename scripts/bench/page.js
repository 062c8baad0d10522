// How long the page takes to answer the reader, in headless Chromium.

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { root } from "../shell.js";
import { findChromium, findTestChromium } from "../tools.js";
import { timeChecker } from "./checker.js";
import { timeFirstSight } from "./first-sight.js";
import { duration, heading, row, scrambled } from "./measure.js";

const board = (/** @type {number} */ side) =>
  scrambled(side)
    .board.map((hands) => hands.join(""))
    .join("/");
const digits = (/** @type {number} */ length) => "3141592653".repeat(100).slice(0, length);
const pasted = (/** @type {number} */ cases) => "예제 입력 1\n5457\n3\n6 7 8\n예제 출력 1\n6\n".repeat(cases);
const PASTE_BOX = "paste-box .cm-content";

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
      ["remote", PASTE_BOX, pasted(cases), pasted(cases + 1)],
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
  else if (target.matches("input")) Object.assign(target, { value: text }).dispatchEvent(new Event("input"));
  else {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  return performance.now() - start;
}

/** In the page: pastes or drops `data`. The longest gap between two timers is the longest task.
 * @param {Element} box
 * @param {DataTransfer} data */
async function takeLongText(box, data) {
  const start = performance.now();
  box.dispatchEvent(
    data.files.length > 0
      ? new DragEvent("drop", { dataTransfer: data, bubbles: true, cancelable: true })
      : new ClipboardEvent("paste", { clipboardData: data, bubbles: true, cancelable: true }),
  );
  let [last, longest, isDone] = [start, 0, false];
  while (!isDone) {
    isDone = document.querySelector("paste-box :is([aria-busy=false], [role=alert])") !== null;
    await new Promise((resume) => setTimeout(resume));
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
  }
  return { longest, total: last - start };
}

const browser = await chromium.launch({
  executablePath: findChromium() ?? findTestChromium(),
  args: ["--disable-background-networking"],
});
await timeFirstSight(browser);
heading(`in Chromium ${browser.version().split(".")[0]}`, "median", "slowest");
for (const [name, [link, field, ...texts]] of Object.entries(ACTIONS)) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 1400 } });
  await page.goto(`${pathToFileURL(root)}index.html#puzzle=${link}`);
  if (field === PASTE_BOX) await page.locator("#paste > summary").click();
  const times = [];
  for (let round = 0; round < 15; round++) {
    await page.locator(".puzzle > *").evaluate((element) => Reflect.get(element, "settled"));
    // A reader pauses between actions, which lets the last one's drawing end.
    await page.waitForTimeout(150);
    const target = field ? page.locator(field) : page.locator('[part="clock"]').nth(4 * round);
    if (field === PASTE_BOX) await target.press("ControlOrMeta+a");
    times.push((await target.evaluate(act, texts[round % 2])) / 1000);
  }
  times.sort((a, b) => a - b);
  row(name, duration(times[7] ?? 0), duration(times[14] ?? 0));
  await page.close();
}

const LONG_TEXTS = {
  samples: pasted(Math.floor(2 ** 21 / Buffer.byteLength(pasted(1)))),
  "short lines": "1\n".repeat(2 ** 20),
  notes: "a\n".repeat(2 ** 20),
  "one line": "1 ".repeat(2 ** 20),
};
heading("2 MiB in the paste box", "longest task", "until solved");
for (const [name, text] of Object.entries(LONG_TEXTS)) {
  for (const way of ["paste", "file"]) {
    const page = await browser.newPage({ viewport: { width: 1000, height: 1400 } });
    await page.goto(`${pathToFileURL(root)}index.html#puzzle=remote`);
    await page.locator("#paste > summary").click();
    const box = page.locator(PASTE_BOX);
    await box.focus();
    const carried = await page.evaluateHandle(
      ({ way, text }) => {
        const data = new DataTransfer();
        if (way === "file") data.items.add(new File([text], "cases.txt"));
        else data.setData("text/plain", text);
        return data;
      },
      { way, text },
    );
    const { longest, total } = await box.evaluate(takeLongText, carried);
    row(`${way} of ${name}`, duration(longest / 1000), duration(total / 1000));
    await page.close();
  }
}
await timeChecker(browser);
await browser.close();
