// How long the page takes to answer the reader, in headless Chromium, beside the released page.
// An argument chooses rows by a pattern: `npm run bench:page -- "elevator|512"`.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { root } from "../shell.js";
import { findChromium, findTestChromium } from "../tools.js";
import { timeChecker } from "./checker.js";
import { timeCpp } from "./cpp.js";
import { timeFirstSight } from "./first-sight.js";
import { duration, heading, row, scrambled } from "./measure.js";
import { releasedFolder } from "./released.js";

const board = (/** @type {number} */ side) =>
  scrambled(side)
    .board.map((hands) => hands.join(""))
    .join("/");
const digits = (/** @type {number} */ length) => "3141592653".repeat(100).slice(0, length);
const pasted = (/** @type {number} */ cases) => "예제 입력 1\n5457\n3\n6 7 8\n예제 출력 1\n6\n".repeat(cases);
const PASTE_BOX = "paste-box .cm-content";

const ROWS = ".rows input";
const SLIDER = ".stepper input";
const SIZE_SLIDER = ".whole-board input";
const TILES = "0123456789".repeat(100);
const ROUNDS = 15;
const chosen = new RegExp(process.argv[2] ?? "", "i");

/** A `target` is given `texts` by turns. Without texts, one match after another is clicked.
 * @typedef {{ link: string, target: string, texts?: string[] }} Action */

/** An edit, the same with the explanation open, stepping, and a move.
 * @param {string} name
 * @param {Action} edit
 * @param {string} part what a move clicks
 * @returns {[string, Action][]} */
const everyAction = (name, edit, part) => [
  [`${name}: edit`, edit],
  [`${name}: edit, explained`, { ...edit, link: `${edit.link}&explain=1` }],
  [`${name}: step`, { link: `${edit.link}&explain=1`, target: SLIDER }],
  [`${name}: move`, { link: edit.link, target: `[part="${part}"]` }],
];

/** @param {string} link
 * @param {number} size */
const retarget = (link, size) => ({
  link: `${link}&input=${digits(size)}${link === "remote" ? " 3 1 4 9" : ""}`,
  target: ".target input",
  texts: [`7${digits(size - 1)}`, `8${digits(size - 1)}`],
});

/** @type {[string, Action][]} */
const ACTIONS = [
  ...[8, 32, 80, 512].flatMap((side) => {
    const texts = [String(side - 1), String(side)];
    const resize = { link: `clocks&input=${board(side)}`, target: ROWS, texts };
    return everyAction(`clocks ${side}×${side}`, resize, "clock");
  }),
  ...[60, 128, 255].map((side) => {
    const link = `clocks&positions=2&input=${Array(side).fill("1".repeat(side)).join("/")}`;
    const slide = { link, target: SIZE_SLIDER, texts: [0, 1, 2, 3, 4].map((less) => String(side - less)) };
    return /** @type {[string, Action]} */ ([`Lights Out near ${side}×${side}: slider`, slide]);
  }),
  ...[6, 60, 200].flatMap((width) => {
    const link = `elevator&input=${"9".repeat(width)} ${width} ${7 * width} 1`;
    const edit = { link, target: ".current input", texts: [digits(width), "2"] };
    return everyAction(`elevator, K = ${width}`, edit, "segment");
  }),
  ...[6, 1000].flatMap((size) => everyAction(`remote, ${size} digits`, retarget("remote", size), "key")),
  ...[12, 1000].flatMap((size) =>
    everyAction(
      `digits, ${size} digits`,
      retarget(size > 12 ? `digits&tiles=${TILES}` : "digits", size),
      "tile",
    ),
  ),
  ...[10, 100].map((cases) => {
    const paste = {
      link: "remote",
      target: PASTE_BOX,
      texts: [pasted(cases), pasted(cases + 1)],
    };
    return /** @type {[string, Action]} */ ([`paste of ${cases} cases`, paste]);
  }),
];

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

/** Returns a function that does the action once more. That gives the seconds that passed, and those
 * that the main thread spent on a processor, which a busy machine changes far less.
 * @param {import("@playwright/test").Page} page
 * @param {string} folder the site
 * @param {Action} action */
async function prepare(page, folder, { link, target, texts }) {
  await page.goto(`${pathToFileURL(join(folder, "index.html"))}#puzzle=${link}`);
  if (target === PASTE_BOX) await page.locator("#paste > summary").click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      ?.value ?? Number.NaN;
  const matches = page.locator(target);
  const settle = () => page.locator(".puzzle > *").evaluate((element) => Reflect.get(element, "settled"));
  await settle();
  const folds = target === ROWS ? ".own-input, .variant-fields" : target === SLIDER ? "" : ".own-input";
  if (folds) for (const fold of await page.locator(`:is(${folds}) > summary`).all()) await fold.click();
  // A large board opens whole, and has dials only once it is zoomed.
  if (target.includes("clock") && (await matches.count()) === 0) await page.locator(".map").click();
  const steps = target === SLIDER ? Number(await matches.getAttribute("max")) : 0;
  return async (/** @type {number} */ round) => {
    if (target === PASTE_BOX) await matches.press("ControlOrMeta+a");
    const text = steps ? String(((round + 1) % steps) + 1) : texts?.[round % texts.length];
    const handle = await matches.nth((3 * round) % Math.min(10, await matches.count())).elementHandle();
    // A reader pauses between actions, which lets the last one's drawing end.
    await page.waitForTimeout(100);
    const before = await busy();
    const passed = (await handle.evaluate(act, text)) / 1000;
    const spent = (await busy()) - before;
    // The other page must not be timed while this one searches.
    await settle();
    return { passed, spent };
  };
}

/** @param {number[]} seconds */
function spread(seconds) {
  const sorted = seconds.toSorted((a, b) => a - b);
  return [0, ROUNDS >> 1, ROUNDS - 1].map((rank) => duration(sorted[rank] ?? Number.NaN)).join(" / ");
}

const browser = await chromium.launch({
  executablePath: findChromium() ?? findTestChromium(),
  args: ["--disable-background-networking"],
});
if (chosen.test("first sight")) await timeFirstSight(browser);
const newPage = () => browser.newPage({ viewport: { width: 1000, height: 1400 } });

const actions = ACTIONS.filter(([name]) => chosen.test(name));
if (actions.length > 0) {
  const version = browser.version().split(".")[0];
  heading(`fastest / median / slowest, Chromium ${version}`, "time", "CPU", "released time", "released CPU");
}
for (const [name, action] of actions) {
  const sites = [];
  // The released page has no size slider.
  for (const folder of action.target === SIZE_SLIDER ? [root] : [root, releasedFolder()]) {
    const page = await newPage();
    const once = await prepare(page, folder, action);
    sites.push({ page, once, times: /** @type {Awaited<ReturnType<typeof once>>[]} */ ([]) });
  }
  // By turns, so that a busy moment of the machine slows both alike.
  for (let round = 0; round < ROUNDS; round++)
    for (const { once, times } of sites) times.push(await once(round));
  const cells = sites.flatMap(({ times }) => [
    spread(times.map(({ passed }) => passed)),
    spread(times.map(({ spent }) => spent)),
  ]);
  row(name, ...cells);
  for (const { page } of sites) await page.close();
}

const LONG_TEXTS = {
  samples: pasted(Math.floor(2 ** 21 / Buffer.byteLength(pasted(1)))),
  "short lines": "1\n".repeat(2 ** 20),
  notes: "a\n".repeat(2 ** 20),
  "one line": "1 ".repeat(2 ** 20),
};
const longTexts = Object.entries(LONG_TEXTS).filter(([name]) => chosen.test(`2 MiB of ${name}`));
if (longTexts.length > 0) heading("2 MiB in the paste box", "longest task", "until solved");
for (const [name, text] of longTexts) {
  for (const way of ["paste", "file"]) {
    const page = await newPage();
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
if (chosen.test("checker")) await timeChecker(browser);
if (chosen.test("cpp")) await timeCpp(browser);
await browser.close();
