// `node scripts/previews.js`: redraws the link previews in post/previews, and the READMEs' animation.
// They depend on this machine's fonts, so they are committed and are no part of the build.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { LANGUAGES, PUZZLES } from "../www/lessons/layout.js";
import { titleOf } from "./build/lessons.js";
import { loadSite } from "./build/site.js";
import { root } from "./shell.js";
import { findTestChromium, needChromium } from "./tools.js";

const FIGURES = {
  elevator: "input=9999+4+2+1001&moves=1a+4a",
  remote: "input=5457+3+6+7+8&moves=5455",
  digits: "input=2100&moves=2098",
  clocks: "input=0330/3223/0320/0333",
};
const ANIMATION = "puzzle=clocks&input=0330/3223/0320/0333&moves=r2c2+r2c3+r4c3";
const STYLE = `body { display: flex; align-items: center; gap: 48px; height: 630px; margin: 0; padding: 0 64px; background: #fffefb;
    color: #23262a; font: 34px/1.3 system-ui, sans-serif; word-break: keep-all }
  h1 { margin: 0 0 20px; font-size: 48px } b { color: #0b6e66 } svg { flex: none; width: 500px; max-height: 520px }`;

needChromium();
const [site, browser] = await Promise.all([
  loadSite(),
  chromium.launch({ executablePath: findTestChromium() }),
]);
const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, colorScheme: "light" });
const open = (/** @type {string} */ query) =>
  page.goto(`${pathToFileURL(join(root, "index.html"))}?${query}`);
const save = (/** @type {string} */ name) =>
  page.screenshot({ path: join(root, "post/previews", `${name}.png`) });
mkdirSync(join(root, "post/previews"), { recursive: true });

for (const lang of LANGUAGES) {
  for (const puzzle of PUZZLES) {
    const picture = await site.drawQuery(`puzzle=${puzzle}&lang=${lang}&${FIGURES[puzzle]}`);
    const words = `<h1>${titleOf(site, lang, puzzle)}</h1><b>Digits &amp; Dials</b>`;
    await page.goto("about:blank");
    await page.setContent(`<style>${STYLE}</style><div lang="${lang}">${words}</div>${picture}`);
    await save(`${puzzle}.${lang}`);
  }
  await open(`lang=${lang}`);
  await page.locator("puzzle-digits .object").waitFor();
  await page.addStyleTag({ content: "header, footer { display: none } .door { --object-height: 215px }" });
  await save(`site.${lang}`);
}

await open(`${ANIMATION}&lang=en`);
await page.locator("button.share").click();
await page.getByLabel("Figure only").uncheck();
await page.getByRole("radio", { name: "Slides" }).check();
const [download] = await Promise.all([
  page.waitForEvent("download"),
  page.getByRole("button", { name: "GIF of the moves" }).click(),
]);
await download.saveAs(join(root, "docs/clocks.gif"));
await browser.close();
