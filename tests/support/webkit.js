// Gives each test of the importing file a window in WebKitGTK, which has Safari's engine. Playwright drives only its own
// build of WebKit, so this speaks WebDriver to Debian's.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:http";
import { after, afterEach, beforeEach } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { findWebKitDriver } from "../../scripts/tools.js";
import { listen, serveSite } from "./servers.js";

/** Tries `attempt` until it does not throw. */
async function eventually(attempt, seconds = 30) {
  for (let tries = 0; tries < seconds * 5; tries++) {
    try {
      return await attempt();
    } catch {
      await pause(200);
    }
  }
  return attempt();
}

const { site, close } = await serveSite();
const spare = await listen(createServer());
spare.close();
// By default the display restarts when its last window closes. A browser that starts just then finds none, and
// the driver waits for it for ever.
const display = ["--auto-servernum", "--server-args=-screen 0 1280x1024x24 -noreset"];
const driver = spawn("xvfb-run", [...display, findWebKitDriver(), `--port=${new URL(spare.origin).port}`], {
  // A group of its own, so that the display and the browser end with it.
  detached: true,
  stdio: "ignore",
  env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
});
driver.unref();
process.on("exit", () => process.kill(-driver.pid));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

async function send(path, body, method = body ? "POST" : "GET") {
  const response = await fetch(spare.origin + path, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

await eventually(() => send("/status"));
let session;
export const command = (name, body) => send(`${session}/${name}`, body);
// A browser for each test, so that none waits while the last one's runtime is still being optimised.
beforeEach(async () => {
  session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  await command("window/rect", { width: 1200, height: 950 });
});
afterEach(() => send(session, undefined, "DELETE"));
after(close);

export const open = (link) => command("url", { url: `${site}index.html${link}` });
export const evaluate = (work, ...args) =>
  command("execute/sync", { script: `return (${work})(...arguments)`, args });

/** It looks inside the puzzles' shadow roots too. */
const find = (selector) =>
  eventually(async () => {
    const element = await evaluate((selector) => {
      const roots = [
        document,
        ...[...document.querySelectorAll("*")].flatMap((each) => each.shadowRoot ?? []),
      ];
      return roots.map((root) => root.querySelector(selector)).find(Boolean);
    }, selector);
    assert.ok(element, `no ${selector}`);
    return element;
  });

export const evaluateOn = async (selector, work, ...args) => evaluate(work, await find(selector), ...args);

/** By the mouse, because the driver's own click refuses the shapes of a drawing. */
export async function click(selector) {
  const middle = await evaluateOn(selector, (element) => {
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  });
  const actions = [
    { type: "pointerMove", ...middle },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
}

export const expectText = (selector, pattern) =>
  eventually(async () => assert.match(await evaluateOn(selector, (element) => element.textContent), pattern));
export const waitFor = (selector, seconds) =>
  eventually(
    async () => assert.ok(await evaluate((each) => !!document.querySelector(each), selector)),
    seconds,
  );
