// What a first visit on a slow phone sees, and when, beside the released build.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../shell.js";
import { listen, TYPES } from "../static-server.js";
import { duration, heading, row } from "./measure.js";
import { releasedFolder } from "./released.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;
const ROUNDS = 3;
const PHONE = { width: 390, height: 844 };
const WIDE = { width: 1280, height: 800 };

/** @type {Record<string, [address: string, viewport: typeof PHONE]>} */
const VISITS = {
  "front door, phone": ["index.html?lang=en", PHONE],
  "Solve, wide, Korean": ["index.html?puzzle=clocks&lang=ko", WIDE],
  "Learn, phone": ["index.html?puzzle=remote&explain=1", PHONE],
  "`embed=1`": ["index.html?puzzle=remote&embed=1", PHONE],
  "`check=1`": ["index.html?puzzle=digits&check=1", PHONE],
  lesson: ["post/elevator.en.html", PHONE],
};

/** Serves gzipped, as GitHub Pages does. Each file is compressed once, in a visit that is not counted.
 * @param {string} folder */
function serve(folder) {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  return listen(
    createServer((request, response) => {
      const file = new URL(request.url ?? "/", "http://localhost").pathname.slice(1);
      try {
        if (!packed.has(file)) packed.set(file, gzipSync(readFileSync(join(folder, file))));
        const headers = { "content-encoding": "gzip", "cache-control": "max-age=600" };
        response.writeHead(200, { ...headers, "content-type": TYPES[extname(file)] }).end(packed.get(file));
      } catch {
        response.writeHead(404).end();
      }
    }),
  );
}

/** In the page, before its scripts: `sight` resolves a second after the frame that has a puzzle. */
async function watch() {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += Reflect.get(entry, "value");
  }).observe({ type: "layout-shift" });
  const TAGS = "puzzle-elevator, puzzle-remote, puzzle-digits, puzzle-clocks";
  const isLive = () =>
    location.search.includes("check=1")
      ? document.querySelector("code-checker .cm-editor")
      : document.querySelector(TAGS)?.shadowRoot?.querySelector("svg");
  const pictures = () => [...document.querySelectorAll(`:is(${TAGS}, .door-object) svg`)];
  const isVisible = () => isLive() || pictures().some((svg) => svg.checkVisibility());
  const when = async (/** @type {() => unknown} */ isThere) => {
    do await new Promise(requestAnimationFrame);
    while (!isThere());
    // A timer set in a frame runs after its paint.
    await new Promise((resume) => setTimeout(resume));
    return performance.now();
  };
  const see = async () => {
    const [visible, live] = await Promise.all([when(isVisible), when(isLive)]);
    await new Promise((resume) => setTimeout(resume, 1000));
    return { visible, live, shift };
  };
  Object.assign(window, { sight: see() });
}

/** @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @param {typeof PHONE} viewport
 * @returns {Promise<{ visible: number, live: number, shift: number }>} */
async function visit(browser, address, viewport) {
  const page = await browser.newPage({ viewport });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(watch);
  await page.goto(address, { waitUntil: "commit" });
  const sight = await page.evaluate(() => Reflect.get(window, "sight"));
  await page.close();
  return sight;
}

/** @param {number[]} times in milliseconds */
const median = (times) => duration((times.sort((a, b) => a - b)[times.length >> 1] ?? Number.NaN) / 1000);

/** @param {import("@playwright/test").Browser} browser */
export async function timeFirstSight(browser) {
  const folders = { released: releasedFolder(), now: root };
  const sites = await Promise.all(
    Object.entries(folders).map(async ([name, folder]) => ({ name, ...(await serve(folder)) })),
  );
  heading("first visit", "build", "puzzle visible", "playable, or the editor", "worst layout shift");
  for (const [title, [address, viewport]] of Object.entries(VISITS)) {
    const seen = [];
    // By turns, so that a busy moment of the machine costs both builds alike.
    for (let round = 0; round <= ROUNDS; round++)
      for (const site of sites)
        seen.push({ site, round, ...(await visit(browser, `${site.origin}/${address}`, viewport)) });
    for (const site of sites) {
      const own = seen.filter((sight) => sight.site === site && sight.round > 0);
      const times = [median(own.map(({ visible }) => visible)), median(own.map(({ live }) => live))];
      row(title, site.name, ...times, Number(Math.max(...own.map(({ shift }) => shift)).toPrecision(2)));
    }
  }
  for (const { close } of sites) close();
}
