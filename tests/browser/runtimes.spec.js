// Where the runtimes come from. The CDNs' addresses are answered from local files.

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/project.js";
import { obtain, obtainRuntimeOf, RUNTIMES } from "../../scripts/runtimes.js";
import { checkInPage, editor, paste } from "../support/in-page.js";
import { listen } from "../support/servers.js";
import { button, chooseMode, expect, soakTest, test } from "./fixtures.js";

const WRONG = "print(input())";
const [SITE, CDN] = [/\/repo\/runtimes\//, /^https:/];
const [PYTHON] = RUNTIMES;
const pathOf = (runtime, name) => join(root, "runtimes", `${runtime.package}@${runtime.version}`, name);

test.beforeEach(async ({ page, open }) => {
  await page.route(CDN, (route) => route.abort());
  await open("?puzzle=digits&check=1");
});

soakTest("a site without its own copy uses a CDN and names it, and the files are kept", async ({ page }) => {
  let asked = 0;
  let release;
  const named = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(SITE, (route) => route.fulfill({ status: 404 }));
  await page.route("https://cdn.jsdelivr.net/npm/**", async (route) => {
    asked++;
    const file = new URL(route.request().url()).pathname.replace("/npm/", "runtimes/");
    await Promise.all([obtainRuntimeOf(file), named]);
    await route.fulfill({ path: join(root, file), headers: { "access-control-allow-origin": "*" } });
  });
  const checking = checkInPage(page, WRONG);
  await expect(page.locator(".progress")).toContainText("Downloading from cdn.jsdelivr.net: 0%");
  release();
  await expect(await checking).toHaveAttribute("data-verdict", "wrong");
  const first = asked;

  await page.reload();
  await expect(editor(page)).toHaveText(WRONG);
  await expect(page.getByTestId("run")).toHaveText("Find a counter-example");
  await expect(await checkInPage(page, WRONG)).toHaveAttribute("data-verdict", "wrong");
  expect(asked).toBe(first);
});

/** Stores Python as a check does. The file named `damaged` gets a wrong byte, and `cut` loses its second half. */
async function storePython(page, site, { damaged, cut } = {}) {
  await obtain(PYTHON);
  await page.evaluate(
    async ([folder, files, damaged, cut]) => {
      const opening = indexedDB.open("digits-and-dials");
      opening.onupgradeneeded = () => opening.result.createObjectStore("runtimes");
      await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
      for (const { name, sha256 } of files) {
        const bytes = new Uint8Array(await (await fetch(folder + name)).arrayBuffer());
        if (name === damaged) bytes[1000] ^= 1;
        const blob = new Blob([name === cut ? bytes.subarray(0, bytes.length / 2) : bytes]);
        const writing = opening.result.transaction("runtimes", "readwrite");
        writing.objectStore("runtimes").put(blob, sha256);
        await new Promise((oncomplete) => Object.assign(writing, { oncomplete }));
      }
    },
    [`${site}runtimes/${PYTHON.package}@${PYTHON.version}/`, PYTHON.files, damaged, cut],
  );
}

function runtimeRequestsOf(page) {
  const asked = [];
  page.on("request", (request) => SITE.test(request.url()) && asked.push(request.url().split("/").at(-1)));
  return asked;
}

test("a stored runtime starts before the click, and the check uses it", async ({ page, site }) => {
  await storePython(page, site);
  const asked = runtimeRequestsOf(page);
  await page.reload();
  const sandbox = await page.locator("iframe[sandbox]").elementHandle();
  await paste(page, WRONG);
  await expect(page.getByTestId("run")).toHaveText("Find a counter-example");
  await expect(page.locator(".progress, .result .card")).toHaveCount(0);
  await expect(await checkInPage(page, WRONG)).toHaveAttribute("data-verdict", "wrong");
  expect(await sandbox.evaluate(({ isConnected }) => isConnected)).toBe(true);
  expect(asked).toEqual([]);
});

soakTest("a damaged file is not fetched again before the click", async ({ page, site }) => {
  await storePython(page, site, { damaged: "python_stdlib.zip" });
  const asked = runtimeRequestsOf(page);
  await page.reload();
  await expect(page.getByTestId("run")).toHaveText(/Download 3 MB/);
  await expect(page.locator("iframe[sandbox]")).toHaveCount(0);
  expect(asked).toEqual([]);
});

soakTest("no runtime starts while another mode is shown", async ({ page, site }) => {
  await storePython(page, site);
  await page.reload();
  await expect(page.locator("iframe[sandbox]")).toBeAttached();
  await chooseMode(page, "solve");
  await page.locator("nav").getByText("Elevator", { exact: true }).click();
  await expect(page.locator("puzzle-elevator")).toBeVisible();
  await expect(page.locator("iframe[sandbox]")).toHaveCount(0);
  await chooseMode(page, "check");
  await expect(page.locator("iframe[sandbox]")).toBeAttached();
});

soakTest("the pinned sizes are those of the gzipped copies", async () => {
  for (const runtime of RUNTIMES) {
    await obtain(runtime);
    // Versions of zlib differ a little.
    for (const { name, gzipBytes } of runtime.files)
      expect(statSync(pathOf(runtime, `${name}.gz`)).size / gzipBytes, name).toBeCloseTo(1, 1);
  }
});

soakTest("what travels is what the button said, from a host that compresses nothing", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => SITE.test(request.url()) && requests.push(request));
  await paste(page, WRONG);
  await expect(page.getByTestId("run")).toHaveText(/Download 7 MB/);
  await page.evaluate(() => {
    globalThis.shown = new Set();
    const note = () =>
      globalThis.shown.add(document.querySelector(".progress")?.textContent.match(/\d+ of \d+ MB/)?.[0]);
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await expect(await checkInPage(page, WRONG)).toHaveAttribute("data-verdict", "wrong");
  const bytes = requests.map((request) => statSync(join(root, request.url().split("/repo/")[1])).size);
  expect(Math.ceil(bytes.reduce((sum, each) => sum + each) / 1e6)).toBe(7);
  expect(await page.evaluate(() => [...globalThis.shown])).toEqual(
    expect.arrayContaining(["0 of 7 MB", "6 of 7 MB"]),
  );
});

soakTest("from disk, the button gives the most that a CDN can send", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(root, "index.html"))}?puzzle=digits&check=1`);
  await paste(page, WRONG);
  await expect(page.getByTestId("run")).toHaveText(/Download up to 14 MB/);
});

soakTest("a host may call a .gz file's packing its Content-Encoding", async ({ page }) => {
  await obtain(PYTHON);
  const headers = { "content-encoding": "gzip", "access-control-allow-origin": "*" };
  const host = await listen(
    createServer(({ url }, response) =>
      response.writeHead(200, headers).end(readFileSync(pathOf(PYTHON, url))),
    ),
  );
  await page.route(SITE, (route) =>
    route.continue({ url: `${host.origin}/${route.request().url().split("/").at(-1)}` }),
  );
  await expect(await checkInPage(page, WRONG).finally(host.close)).toHaveAttribute("data-verdict", "wrong");
});

soakTest(
  "of the files that a release stored, only the cut and the damaged are fetched again",
  async ({ page, site }) => {
    await storePython(page, site, { damaged: "python_stdlib.zip", cut: "pyodide.asm.wasm" });
    await page.reload();
    const asked = runtimeRequestsOf(page);
    await paste(page, WRONG);
    await expect(page.getByTestId("run")).toHaveText(/Download 4 MB/);
    await expect(await checkInPage(page, WRONG)).toHaveAttribute("data-verdict", "wrong");
    expect(asked).toEqual(["pyodide.asm.wasm.gz", "python_stdlib.zip.gz"]);
  },
);

const cutShort = async (route) => {
  const response = await route.fetch();
  await route.fulfill({ body: (await response.body()).subarray(0, 1000) });
};
for (const [answer, respond, says] of [
  ["nothing", (route) => route.abort(), /The download failed.*Check the connection/s],
  [
    "404",
    (route) => route.fulfill({ status: 404 }),
    /missing from the site.*fetch-runtimes.*HTTP 404.*cdn\.jsdelivr\.net/s,
  ],
  ["503", (route) => route.fulfill({ status: 503 }), /answered with an error.*HTTP 503/s],
  [
    "its own HTML",
    (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
    /A web page came in place of a file/,
  ],
  ["another script", (route) => route.fulfill({ body: "postMessage('altered')" }), /altered or cut short/],
  ["part of the file", cutShort, /altered or cut short/],
]) {
  soakTest(`a host that answers with ${answer} is named as the cause`, async ({ page }) => {
    await page.route(SITE, respond);
    const card = await checkInPage(page, WRONG);
    await expect(card).toHaveText(says);
    await expect(card).toHaveAttribute("data-verdict", "error");
    await expect(editor(page)).toHaveText(WRONG);
  });
}

test("a stopped download keeps the code", async ({ page }) => {
  await page.route(SITE, () => {});
  await paste(page, WRONG);
  await page.getByTestId("run").click();
  await expect(page.locator(".progress")).toContainText("0 of 7 MB");
  await button(page, "Stop").click();
  await expect(page.locator("[data-verdict]")).toContainText("No case was finished");
  await expect(editor(page)).toHaveText(WRONG);
  await expect(page.getByTestId("run")).toHaveText(/Download 7 MB/);
});

soakTest("a runner's script that does not load is named, and is tried again", async ({ page }) => {
  const code = "console.log(require('fs').readFileSync(0, 'utf8'));";
  // That script alone, because the page may still be fetching its core.
  const runner = /pkg\/page-javascript\.js/;
  await page.route(runner, (route) => route.fulfill({ status: 404 }));
  await expect(await checkInPage(page, code)).toHaveText(
    /runs this language did not load.*404 for pkg\/page-javascript\.js/s,
  );
  await page.unroute(runner);
  await expect(await checkInPage(page, code)).toHaveAttribute("data-verdict", "wrong");
});

soakTest("an unexpected exception is the checker's own fault", async ({ page }) => {
  await page.evaluate(() => {
    globalThis.MessageChannel = class {
      constructor() {
        throw new RangeError("no channel");
      }
    };
  });
  const card = await checkInPage(page, "console.log(require('fs').readFileSync(0, 'utf8'));");
  await expect(card).toHaveText(/The checker itself failed.*RangeError: no channel/s);
});
