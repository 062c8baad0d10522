// Gives each test of the importing file a page in Firefox. Playwright drives only its own build of it, so
// this uses Puppeteer.

import assert from "node:assert/strict";
import { after, afterEach, beforeEach } from "node:test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/tools.js";
import { serveSite } from "./servers.js";

export const { site, close } = await serveSite();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findFirefox(),
  defaultViewport: { width: 1000, height: 900 },
});
after(() => Promise.all([browser.close(), close()]));

export let page;
export let errors;
beforeEach(async () => {
  [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(errors, []);
});

export const ANSWER = '>>> [part="answer"]';
export async function open(link, base = site) {
  await page.goto(`${base}index.html?puzzle=${link}`);
  await page.waitForSelector(ANSWER);
}
export async function click(selector, index = 0) {
  await page.waitForSelector(`>>> ${selector}`);
  await (await page.$$(`>>> ${selector}`))[index].click();
}
export async function expectText(selector, pattern, seconds = 30) {
  const text = () => page.$eval(selector, (element) => element.value ?? element.textContent).catch(() => "");
  for (let tries = 0; tries < seconds * 10 && !pattern.test(await text()); tries++)
    await new Promise((resume) => setTimeout(resume, 100));
  assert.match(await text(), pattern);
}
