import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { listen, serveSite } from "../support/servers.js";
import { soakVariantsOf } from "../support/soak.js";

export { expect };
export const PUZZLES = ["elevator", "remote", "digits", "clocks"];
export const TAGS = PUZZLES.map((puzzle) => `puzzle-${puzzle}`).join();

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires a pattern here.
    async ({}, use) => {
      const { site, close } = await serveSite();
      await use(site);
      close();
    },
    { scope: "worker" },
  ],

  /** Any uncaught error fails the test. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens the playground, and returns its element. */
  open: ({ page, site }, use) =>
    use(async (link) => {
      await page.goto(`${site}index.html${link}`);
      const element = page.locator(TAGS).first();
      await settle(element);
      return element;
    }),

  /** Shows a post on a second origin. `{widget}` in it stands for the script tag. */
  blog: async ({ page, site }, use) => {
    let post;
    const { origin, close } = await listen(
      createServer((_, response) => response.writeHead(200, post.headers).end(post.body)),
    );
    await use(async (body, { headers, lang = "en" } = {}) => {
      const script = `<script src="${site}pkg/widget.js" defer></script>`;
      post = {
        headers: { "content-type": "text/html; charset=utf-8", ...headers },
        body: `<!doctype html><html lang="${lang}"><link rel="icon" href="data:,">${body.replaceAll("{widget}", script)}`,
      };
      await page.goto(`${origin}/post`);
      return page.locator(TAGS).first();
    });
    close();
  },
});

export const { soakTest, soakUnless } = soakVariantsOf(test);

export const settle = (element) => element.evaluate((element) => element.settled);
export const read = (element, name) => element.evaluate((element, name) => element[name], name);
export const part = (element, name) => element.locator(`[part="${name}"]`);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const unfold = (page, name) => page.locator(`#${name} > summary`).click();
export const unfoldVariant = (element) => element.locator(".variant-fields > summary").click();
export const pasteBox = (page) => page.locator("paste-box").getByRole("textbox");
/** The box holds exactly `text`. */
export const expectInBox = (page, text) =>
  expect.poll(() => pasteBox(page).locator(".cm-line").allTextContents()).toEqual(text.split("\n"));
export const chooseMode = (page, mode) => page.locator(`#mode-${mode}`).click();
export const boardText = (board) => board.map((row) => row.join("")).join("/");

/** Holds back the requests that match `pattern`. Returns a function that lets them through. */
export async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed) {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}
