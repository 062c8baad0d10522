import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { serveSite } from "../support/servers.js";
import { button, expect, PUZZLES, part, read, settle, soakTest, test } from "./fixtures.js";

const PUBLIC = "https://example.org/dd/";

async function share(page, place) {
  await button(page, "Share").click();
  await page.getByRole("radio", { name: place }).check();
  await page.locator(".site input").fill(`${PUBLIC}index.html?old=1`);
  await page.locator("dialog .more summary").click();
  return page.locator(".snippet textarea");
}

soakTest("a link needs a public address, and takes no private one", async ({ page, open }) => {
  await open("?puzzle=digits");
  await button(page, "Share").click();
  for (const address of [
    "",
    "http://localhost:8080/",
    "192.168.0.7/dd",
    "javascript:alert(1)",
    "file:///home/index.html",
    "https://github.com/USER",
    "gitlab.com/user/repo",
  ]) {
    await page.locator(".site input").fill(address);
    await expect(page.locator(".plain-link")).toHaveCount(0);
  }
  for (const [address, site] of [
    ["https://github.com/USER/Repo", "https://user.github.io/Repo/"],
    ["github.com/user/repo/blob/main/pkg/widget.js", "https://user.github.io/repo/"],
    ["git@github.com:user/user.github.io.git", "https://user.github.io/"],
    [`${PUBLIC}pkg/widget.js?v=2`, PUBLIC],
    [`${PUBLIC}post/ko.html`, PUBLIC],
    ["user.github.io/dials.js", "https://user.github.io/dials.js/"],
  ]) {
    await page.locator(".site input").fill(address);
    await expect(page.locator(".plain-link textarea")).toHaveValue(
      `${site}index.html?puzzle=digits&input=333`,
    );
  }
  await page.locator(".site input").fill('example.org/{{"><b>');
  await expect(page.locator(".snippet textarea")).toHaveValue(
    /^<script src="https:\/\/example.org\/%7B%7B%22%3E%3Cb%3E\/pkg\/widget.js"/,
  );
});

test("the element snippet works in a post, with the chosen options", async ({ page, site, open, blog }) => {
  await open("?puzzle=remote&input=12 2 1 %2B&start=14");
  const box = await share(page, "Tistory");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Figure only").uncheck();
  await dialog.getByLabel("Language").selectOption("ko");
  await dialog.getByLabel("Theme").selectOption("dark");
  await dialog.getByLabel("Hide the answer").check();
  await expect(button(dialog, "정답 보기")).toBeVisible();
  const snippet = await box.inputValue();
  expect(snippet.split("\n")).toHaveLength(2);

  const remote = await blog(snippet.replaceAll(PUBLIC, site));
  await settle(remote);
  expect(await read(remote, "answer")).toBe("2");
  await expect(button(remote, "정답 보기")).toBeVisible();
  await page.goto(await remote.locator("a").getAttribute("href"));
  await button(page, "정답 보기").click();
  await expect(part(page, "answer")).toHaveText("2");
});

soakTest(
  "without a public address, the tag takes a relative script or none, and reads well without scripts",
  async ({ page, open, browser }) => {
    await open("?puzzle=clocks&input=03/33");
    await button(page, "Share").click();
    const box = page.locator(".snippet textarea");
    await expect(box).toHaveValue(
      /^<script src="widget.js" defer><\/script>\n<puzzle-clocks input="03\/33" figure /,
    );
    await page.getByLabel("Address of widget.js").fill("../js/widget.js");
    await expect(box).toHaveValue(/^<script src="..\/js\/widget.js"/);
    await page.getByLabel("Address of widget.js").fill("");
    await expect(box).toHaveValue(/^<puzzle-clocks/);

    await page.locator(".site input").fill(PUBLIC);
    const post = await browser.newPage({ javaScriptEnabled: false });
    await post.setContent(await box.inputValue());
    await expect(post.locator("puzzle-clocks")).toContainText("0 3 / 3 3");
    await expect(post.getByRole("link")).toBeVisible();
    expect((await post.locator("puzzle-clocks").boundingBox()).height).toBeLessThan(60);
    await post.close();
  },
);

for (const link of [...PUZZLES, "elevator&explain=1", "clocks&moves=r2c2&before=1"]) {
  soakTest(`Share's iframes of ${link} hide nothing in any column`, async ({ page, site, open, blog }) => {
    await open(`?puzzle=${link}`);
    const box = await share(page, "takes an iframe");
    const figure = await box.inputValue();
    await page.getByLabel("Figure only").uncheck();
    await blog(`<div>${(figure + (await box.inputValue())).replaceAll(PUBLIC, site)}</div>`);
    for (const width of [320, 400, 520, 560, 720]) {
      await page
        .locator("div")
        .evaluate((column, width) => Object.assign(column.style, { width: `${width}px` }), width);
      for (const frame of await page.locator("iframe[title]").all()) {
        const overflow = (content) => {
          const { left, top, right, bottom } = content.getBoundingClientRect();
          return Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
        };
        await frame.contentFrame().locator(".object").waitFor();
        await expect
          .poll(() => frame.contentFrame().locator(".frame").evaluate(overflow), `${width} px`)
          .toBeLessThan(1);
      }
    }
  });
}

soakTest("where the clipboard is blocked, the text is selected", async ({ page, open }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await open("?puzzle=digits");
  const box = await share(page, "Notion");
  await button(page.getByRole("dialog"), "Copy").click();
  expect(await box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    `${PUBLIC}index.html?puzzle=digits&input=333&figure=1&embed=1`,
  );
});

test("the picture is of the step on screen, as SVG, PNG and on the clipboard", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const digits = await open("?puzzle=digits&input=2100&explain=1");
  await digits.getByRole("slider").fill("7");
  await expect(await share(page, "Slides")).toHaveValue(
    `${PUBLIC}index.html?puzzle=digits&input=2100&step=back-up:below&figure=1`,
  );
  const save = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFileSync(await download.path());
  };
  expect(String(await save("SVG"))).toContain("back up and keep");
  const png = await save("PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1280]);
  await button(page, "Copy image").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});

// The thumbnails of kept figures have the same cells.
const cell = (scope, name) => scope.locator(`[data-cell="${name}"]`).first();
const middle = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** The preview's state, once the plain link is seen to be the same but with its controls. */
async function linkOf(page) {
  const link = `${PUBLIC}index.html?${await page.locator(".preview .canvas > :first-child").evaluate(({ state }) => state)}`;
  await expect(page.locator(".plain-link textarea")).toHaveValue(link.replace("&figure=1", ""));
  return Object.fromEntries(new URL(link).searchParams);
}

soakTest(
  "an author plays, marks, draws arrows and links a sentence, and the post shows just that",
  async ({ page, site, open, blog }) => {
    await cell(await open("?puzzle=clocks"), "r2c2").click();
    const box = await share(page, "Tistory");
    const dialog = page.getByRole("dialog");
    for (const name of ["r2c3", "r4c4"]) await cell(dialog, name).click();
    await button(dialog, "Take back a move").click();
    await button(dialog, "Mark").click();
    for (const name of ["r1c1", "r1c2", "r1c3", "r1c2"]) await cell(dialog, name).click();
    await cell(dialog, "r3c1").dragTo(cell(dialog, "r3c3"));
    await button(dialog, "Remove r1c3").click();
    await dialog.getByLabel("Whole rows").check();
    await cell(dialog, "r4c2").click();
    await dialog.getByLabel("Whole rows").uncheck();
    await button(dialog, "Arrow").click();
    await cell(dialog, "r1c1").focus();
    for (const key of "Enter Escape ArrowRight Enter ArrowDown Space".split(" "))
      await page.keyboard.press(key);
    const first = await linkOf(page);
    expect(first).toMatchObject({ moves: "r2c2 r2c3", mark: "r1c1 r3c1>r3c3 r4 r1c2>r2c2", figure: "1" });

    const caption = '<b>"Two" & {{turns}}</b>';
    await dialog.getByLabel("Caption").fill(caption);
    await dialog.getByText("Let words in your post").click();
    await dialog.getByLabel("Name, different").fill('my "board"');
    const snippet = await box.inputValue();
    await button(dialog, "Clear all").click();
    await dialog.getByLabel("Steps open").check();
    await button(dialog, "Next step").click();
    const second = await linkOf(page);
    expect(second.step).toBeTruthy();
    const prose = await dialog.getByLabel("HTML of the link").inputValue();

    const clocks = await blog(`${snippet}<p>${prose}</p>`.replaceAll(PUBLIC, site));
    const shown = async () => Object.fromEntries(new URLSearchParams(await read(clocks, "state")));
    await settle(clocks);
    expect(await shown()).toEqual(first);
    await expect(page.locator("figcaption")).toHaveText(caption);
    await page.getByRole("link", { name: "this position" }).click();
    expect(await shown()).toEqual(second);
  },
);

soakTest(
  "after Back, Share is of the puzzle on screen, and has kept the platform and the draft",
  async ({ page, open }) => {
    await open("?puzzle=elevator");
    await page.getByRole("navigation").getByRole("link").nth(2).click();
    await cell(page, "2").click();
    await share(page, "Notion");
    const dialog = page.getByRole("dialog");
    await button(dialog, "Mark").click();
    await cell(dialog, "slot0").click();
    const digits = await linkOf(page);
    expect(digits).toMatchObject({ moves: "2", mark: "2" });

    await page.goBack();
    await button(page, "Share").click();
    await button(dialog, "Mark").click();
    await dialog.getByLabel("Whole digits").check();
    await cell(dialog, "1g").click();
    await dialog.getByLabel("Figure only").uncheck();
    await dialog.locator(".more summary").click();
    await dialog.getByLabel("Hide the answer").check();
    await dialog.locator(".answer button").click();
    expect(await linkOf(page)).not.toHaveProperty("hide-answer");
    await dialog.getByLabel("Hide the answer").check();
    expect(await linkOf(page)).toMatchObject({ puzzle: "elevator", mark: "1", "hide-answer": "1" });
    await expect(dialog.locator(".snippet textarea")).toHaveValue(
      /puzzle=elevator.*mark=1&hide-answer=1&embed=1$/,
    );
    await dialog.getByText("My figures").click();
    await button(dialog, "Digit tiles").click();
    expect(await linkOf(page)).toEqual(digits);

    await page.reload();
    await button(page, "Share").click();
    await expect(page.getByRole("radio", { name: "Notion" })).toBeChecked();
  },
);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  soakTest("a finger drags an arrow, and the moves become a GIF", async ({ page, context, open }) => {
    await open("?puzzle=remote&moves=54&figure=1");
    await share(page, "velog");
    const dialog = page.getByRole("dialog");
    await button(dialog, "Mark").tap();
    await cell(dialog, "0").tap();
    const [from, to] = [await middle(cell(dialog, "9")), await middle(cell(dialog, "1"))];
    const browser = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (const point of [{ x: from.x, y: to.y }, to]) await touch("touchMove", point);
    await expect(dialog.locator(".sketch .arrow")).toBeVisible();
    await touch("touchEnd");
    await expect(button(dialog, "Remove 9 → 1")).toBeVisible();
    expect(await linkOf(page)).toMatchObject({ moves: "54", mark: "0 9>1" });

    await dialog.getByLabel("Caption").fill("Nine to one");
    await expect
      .poll(() =>
        dialog
          .locator(".picture")
          .evaluate(async ({ src }) => (await fetch(src)).text())
          .catch(() => ""),
      )
      .toContain("Nine to one");
    await expect(dialog.locator(".markdown textarea")).toHaveValue(
      /^\[!\[.+\]\(.+\.png\)\]\(https:.+mark=0%209%3E1&figure=1\)$/,
    );
    for (const [name, start] of [
      ["GIF of the moves", "GIF8"],
      ["All steps (zip)", "PK\x03\x04"],
    ]) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(dialog, name).tap()]);
      expect(readFileSync(await download.path()).toString("latin1", 0, 4)).toBe(start);
    }
    expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});

soakTest("no frame cuts anything off, and a figure fills its frame", async ({ page, site, blog }) => {
  const links = PUZZLES.flatMap((puzzle) => [`puzzle=${puzzle}`, `puzzle=${puzzle}&figure=1`]);
  await blog(
    links
      .map((link) => `<iframe style="border:0" src="${site}index.html?${link}&embed=1"></iframe>`)
      .join(""),
  );
  for (const size of [
    { width: 320, height: 760 },
    { width: 860, height: 480 },
    { width: 900, height: 900 },
  ]) {
    await page
      .locator("iframe")
      .evaluateAll((frames, size) => frames.map((frame) => Object.assign(frame, size)), size);
    for (const [index, link] of links.entries()) {
      const isFigure = link.includes("figure");
      const content = page
        .frameLocator(`iframe >> nth=${index}`)
        .locator(isFigure ? ".object" : ".frame:has(.toolbar)");
      const margin = () =>
        content.evaluate((content) => {
          const { left, top, right, bottom } = content.getBoundingClientRect();
          return Math.abs(Math.min(left, top, innerWidth - right, innerHeight - bottom));
        });
      await expect.poll(margin, `${link} in ${size.width}×${size.height}`).toBeLessThan(2);
    }
  }
});

soakTest(
  "a post works offline after one visit to it alone, and so do the example posts",
  async ({ browser }, { outputDir }) => {
    const page = await browser.newPage({ serviceWorkers: "allow" });
    for (const file of ["index.html", "sw.js", "favicon.svg", "pkg", "post"])
      cpSync(join(root, file), join(outputDir, file), { recursive: true });
    const head =
      '<link rel="stylesheet" href="new.css"><script src="../pkg/widget.js"></script><script src="offline.js"></script>';
    writeFileSync(join(outputDir, "post/new.html"), `${head}<puzzle-digits input="115"></puzzle-digits>`);
    writeFileSync(join(outputDir, "post/new.css"), "body { margin: 3px }");
    const { site, close } = await serveSite(outputDir);
    await page.goto(`${site}post/new.html`);
    const saved = () =>
      page.evaluate(async () => Boolean((await caches.match("new.html")) && (await caches.match("new.css"))));
    await expect.poll(saved).toBe(true);
    expect((await page.goto(`${site}post/missing.html`)).status()).toBe(404);
    close();
    await page.goto(`${site}post/new.html`);
    await expect(part(page, "answer")).toHaveText("120");
    await expect(page.locator("body")).toHaveCSS("margin", "3px");
    await page.goto(`${site}post/ko.html`);
    await page.locator("puzzle-clocks").first().scrollIntoViewIfNeeded();
    await expect(part(page, "clock").first()).toBeVisible();
  },
);
