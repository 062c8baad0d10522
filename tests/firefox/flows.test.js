// The main flows in Firefox.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { scrambled } from "../../scripts/bench/measure.js";
import { root } from "../../scripts/shell.js";
import { ANSWER, click, expectText, open, page, site } from "../support/firefox.js";
import { listen } from "../support/servers.js";

test("the front door is played, and leads to a level", async () => {
  await page.goto(site);
  await click('[data-cell="r2c2"]');
  await expectText(".door-card:has(puzzle-clocks)", /Solved at par/);
  await click('a[href*="level=corners"]');
  await page.waitForSelector("[data-won]");
});

const GAMES = {
  "elevator&input=9+1+2+5": ["segment", [4], /Floor 6 exists/],
  remote: ["key", [4, 3, 4, 4, 11, 11], /the fewest possible/],
  digits: ["tile", [3, 2, 9], /Nothing beats that/],
  clocks: ["clock", [5, 6, 14], /Solved in 3 turns/],
};
for (const [link, [part, moves, success]] of Object.entries(GAMES)) {
  test(`${link} is played by clicks, and explained`, async () => {
    await open(link);
    for (const move of moves) await click(`[part="${part}"]`, move);
    await expectText(">>> .status", success);
    await click("#mode-learn");
    await click(".stepper .icon", 2);
    await expectText(">>> .count", /^2\//);
  });
}

test("the clocks are played by keyboard, from disk", async () => {
  await open("clocks", pathToFileURL(root).href);
  await click('[part="clock"]', 5);
  for (const key of ["ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await expectText(">>> .status", /Solved in 3 turns/);
});

test("a paste changes the puzzle and the address, and Back returns", async () => {
  await open("digits");
  await click("#paste > summary");
  await click("paste-box .cm-content");
  await page.keyboard.type("2,100");
  await expectText(ANSWER, /^2098$/);
  await expectText("paste-box .cm-content .as-input", /^2,100$/);
  assert.match(await page.evaluate(() => location.search), /input=2100/);
  await page.evaluate(() => history.back());
  await expectText(ANSWER, /^329$/);
});

test("no key is lost while a line turns readable and unreadable", async () => {
  const text = `2${",100".repeat(30)}`;
  await open("digits");
  await click("#paste > summary");
  await click("paste-box .cm-content");
  await page.keyboard.type(text);
  await expectText("paste-box .cm-content", new RegExp(`^${text}$`), 5);
});

test("Share gives a snippet and a picture", async () => {
  await open("clocks");
  await click(".actions .share");
  await click(".site input");
  await page.keyboard.type("example.org");
  await expectText(
    ".snippet textarea",
    /<puzzle-clocks input="0330\/3223\/0320\/0333" figure style="[^"]*">/,
  );
  await click('input[value="picture"]');
  await page.waitForSelector(".picture");
  assert.equal(await page.$eval(".picture", (image) => image.decode().then(() => image.naturalWidth)), 640);
});

test("the widget proves a hard board in a post on another origin", async (t) => {
  const post = `<script src="${site}pkg/widget.js" defer></script><puzzle-clocks input="${JSON.stringify(scrambled(30).board)}"></puzzle-clocks>`;
  const blog = await listen(
    createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(post)),
  );
  t.after(blog.close);
  await page.goto(blog.origin);
  await expectText(ANSWER, /^1136$/);
});
