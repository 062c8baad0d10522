// Figures in the author's own terms: notes, colours, further places, before and after, and keeping them.

import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/accessible.js";
import { button, expect, part, read, settle, soakTest, test } from "./fixtures.js";

const PUBLIC = "https://example.org/dd/";
const cell = (scope, name) => scope.locator(`.preview [data-cell="${name}"]`);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function share(page, destination = "Tistory") {
  await button(page, "Share").click();
  await page.locator(".site input").fill(PUBLIC);
  await page.getByRole("radio", { name: destination }).check();
  return page.getByRole("dialog");
}

async function savedSvg(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "SVG").click()]);
  return readFileSync(await download.path(), "utf8");
}

const preview = (page) => page.locator(".preview .canvas > :first-child");

soakTest("at 320 px, notes are legible, and cover no place and no other note", async ({ page, blog }) => {
  await page.setViewportSize({ width: 320, height: 900 });
  await blog(`{widget}
    <puzzle-clocks figure labels note="r0c2=X; r2c2=key; r2c3=한 번 돌리기; r3=row; c1=열; r4c4=<b>&amp;"></puzzle-clocks>
    <puzzle-remote figure note="5=four times; 7=고장; +=twice"></puzzle-remote>
    <puzzle-digits figure input="2100" moves="20" note="0=back up; 9=max; 3=no"></puzzle-digits>
    <puzzle-elevator figure input="9999 4 2 1001" note="1a=on; 4a=on; 2=same; 3g=off"></puzzle-elevator>`);
  for (const element of await page.locator("[note]").all()) {
    await settle(element);
    const texts = (await element.getAttribute("note")).split("; ").map((entry) => entry.split("=")[1]);
    await expect(element.locator(".note-text")).toHaveText(texts);
    await expect(element.locator(".object")).toHaveAttribute(
      "aria-label",
      new RegExp(`Notes: .*“${texts[0]}”`),
    );
    const boxesOf = (selector) =>
      element
        .locator(selector)
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const [notes, places] = [await boxesOf(".note-box"), await boxesOf(".face, .cap, .wood, .led")];
    for (const [index, note] of notes.entries())
      expect(
        [...places, ...notes.slice(0, index)].filter((other) => overlap(note, other)),
        texts[index],
      ).toEqual([]);
    const pixels = await element
      .locator(".note-text")
      .first()
      .evaluate((text) => text.getAttribute("font-size") * text.getScreenCTM().a);
    expect(pixels).toBeGreaterThanOrEqual(11);
  }
});

soakTest(
  "each colour has its own line, the ring takes room only when used, and an invalid one is named",
  async ({ blog }) => {
    const clocks = await blog(
      '{widget}<puzzle-clocks figure mark="r1c1 r1c2:blue c3:green r4:red"></puzzle-clocks>',
    );
    await settle(clocks);
    const looks = await clocks
      .locator(".mark")
      .evaluateAll((marks) =>
        marks
          .map((mark) => getComputedStyle(mark))
          .map(({ stroke, strokeDasharray }) => [stroke, strokeDasharray]),
      );
    expect([0, 1].map((trait) => new Set(looks.map((look) => look[trait])).size)).toEqual([4, 4]);
    await expect(clocks.locator(".object")).toHaveAttribute("viewBox", "0 0 184 184");
    await clocks.evaluate((element) => Object.assign(element, { mark: "r0c2" }));
    await expect(clocks.locator(".object")).toHaveAttribute("viewBox", "0 0 184 228");
    await clocks.evaluate((element) => Object.assign(element, { note: "r9c9=X" }));
    await expect(part(clocks, "error")).toContainText("“r9c9” is not a place");
    await expect(clocks.locator(".mark")).toHaveCount(1);
  },
);

soakTest(
  "before stands beside after, or above it on a phone, and the DOM's own before() still works",
  async ({ page, blog }) => {
    const elevator = await blog(
      '{widget}<puzzle-elevator figure input="9999 4 2 1001" moves="1a 4a"></puzzle-elevator>',
    );
    await settle(elevator);
    await elevator.evaluate((element) => element.before("Some words."));
    await expect(page.locator("body")).toContainText("Some words.");
    await elevator.evaluate((element) => Object.assign(element, { before: true }));
    await expect(elevator.locator(".before .on")).toHaveCount(16);
    await expect(elevator.locator(".on:not(.before *)")).toHaveCount(18);
    const isBeside = async () => {
      const [before, after] = await Promise.all(
        [".before .panel", ".panel:not(.before *)"].map((each) => elevator.locator(each).boundingBox()),
      );
      return Math.abs(before.y - after.y) < 1;
    };
    expect(await isBeside()).toBe(true);
    await page.setViewportSize({ width: 320, height: 640 });
    await expect.poll(isBeside).toBe(false);
  },
);

test("the clocks post's picture is made by pointing, and reaches the post, the iframe and the SVG", async ({
  page,
  open,
  blog,
  site,
}) => {
  await open("?puzzle=clocks&figure=1");
  await button(page, "한국어").click();
  await button(page, "English").click();
  const dialog = await share(page);
  await button(dialog, "Note").click();
  await cell(dialog, "r0c2").click();
  await page.keyboard.type("X; <i>");
  await page.keyboard.press("Enter");
  await button(dialog, "Arrow").click();
  await button(dialog, "blue").click();
  await cell(dialog, "r1c2").dragTo(cell(dialog, "r0c2"));
  await button(dialog, "Mark").click();
  await dialog.getByLabel("Whole columns").check();
  await cell(dialog, "r3c4").click();
  await expectAccessible(page);
  const element = await dialog.locator(".snippet textarea").inputValue();
  expect(element).not.toMatch(/lang=|theme=/);
  await page.getByRole("radio", { name: "velog" }).check();
  await expect(button(dialog, "PNG")).toBeVisible();
  await expect(button(dialog, "SVG")).toHaveCount(0);
  await page.getByRole("radio", { name: "Slides" }).check();
  expect(await savedSvg(page)).toMatch(/<text[^>]*>X； &lt;i&gt;<\/text>/);
  await page.getByRole("radio", { name: "takes an iframe" }).check();
  const iframe = await dialog.locator(".snippet textarea").inputValue();

  const clocks = await blog((element + iframe).replaceAll(PUBLIC, site));
  await settle(clocks);
  expect(await read(clocks, "mark")).toBe("r1c2>r0c2:blue c4:blue");
  for (const scope of [clocks, page.frameLocator("iframe")])
    await expect(scope.locator(".note-text")).toHaveText("X； <i>");
});

soakTest("a step offers just the places that it draws, to the keyboard too", async ({ page, open }) => {
  await open("?puzzle=elevator&step=segments&figure=1");
  const dialog = await share(page);
  await button(dialog, "Note").click();
  await cell(dialog, "a").focus();
  for (const key of "Enter 0 Enter ArrowRight Enter 2 Enter".split(" ")) await page.keyboard.press(key);
  expect(await read(preview(page), "note")).toBe("a=0; b=2");
  await expect(preview(page).locator(".letter")).toHaveText([..."cdefg"]);

  for (const [link, place] of [
    ["remote&step=plan", "7"],
    ["digits&input=2100&step=copy", "9"],
    ["elevator&step=pair"],
    ["digits&step=tree"],
  ]) {
    await open(`?puzzle=${link}&figure=1`);
    await button(await share(page), "Mark").click();
    await (place ? cell(page, place) : page.locator(".preview [data-cell]").nth(2)).click();
    expect(await read(preview(page), "mark")).toBe(place ?? null);
    await expect(preview(page).locator(".mark")).toHaveCount(place ? 1 : 0);
    if (!place) await expect(page.locator("dialog .help")).toContainText("nothing to point at");
  }
});

soakTest(
  "a caption breaks no word that fits, and a step's sentence follows the step",
  async ({ page, open }) => {
    await open("?puzzle=digits&input=2100&step=plan&figure=1");
    const dialog = await share(page, "Slides");
    const word = "clockHands[row-1][col]=(clockHands+1)%4";
    await dialog.getByLabel("Caption").fill(`So ${word} holds`);
    expect(await savedSvg(page)).toContain(word);
    await button(dialog, "Write this under the figure").click();
    const before = await dialog.locator("figcaption").textContent();
    await button(dialog, "Next step").click();
    await expect(dialog.locator("figcaption")).not.toHaveText(before);
    await expect(dialog.locator("figcaption")).toHaveText(
      await dialog.locator(".workbench span[lang]").textContent(),
    );
  },
);

soakTest(
  "the part of a large board that was picked is in the preview and the picture",
  async ({ page, open }) => {
    const clocks = await open(`#puzzle=clocks&input=${Array(40).fill("0".repeat(40)).join("/")}`);
    const map = clocks.locator(".map").first();
    const { width, height } = await map.boundingBox();
    await map.click({ position: { x: width - 2, y: height - 2 } });
    const dialog = await share(page, "Slides");
    await expect(cell(dialog, "r40c40")).toBeVisible();
    await expect(dialog).toContainText("so mark a dial here");
    expect(await savedSvg(page)).toMatch(/>40<\/text>/);
  },
);

test("figures are kept through a reload, and are reopened, duplicated, deleted and pasted back", async ({
  page,
  open,
}) => {
  await page.context().grantPermissions(["clipboard-write"]);
  await open("?puzzle=remote");
  let dialog = await share(page);
  const { y } = await button(dialog, "Mark").boundingBox();
  await button(dialog, "Copy link").click();
  await expect(dialog.locator(".plain-link span")).toHaveText("Copied.");
  expect((await button(dialog, "Mark").boundingBox()).y).toBe(y);
  await button(dialog, "Mark").click();
  await cell(dialog, "7").click();
  await dialog.getByLabel("Caption").fill("Seven & co");
  const snippet = await dialog.locator(".snippet textarea").inputValue();

  await open("?puzzle=digits");
  dialog = await share(page);
  await dialog.getByText("My figures").click();
  await button(dialog, "Seven & co").click();
  expect(await read(preview(page), "mark")).toBe("7");
  await button(dialog, "Duplicate: Seven & co").click();
  await expect(dialog.locator(".thumbnail .mark")).toHaveCount(2);
  for (const _ of [1, 2]) await button(dialog, "Delete: Seven & co").first().click();
  // The one whose link was copied stayed as it was.
  await expect(dialog.locator("figure-list .title")).toHaveText(["The broken remote"]);
  await dialog
    .getByLabel("Edit one from a post")
    .fill(`[![alt](a.png)](${PUBLIC}?puzzle=clocks&amp;mark=r1)`);
  expect(await read(preview(page), "mark")).toBe("r1");
  await dialog.getByLabel("Edit one from a post").fill(snippet);
  await expect(dialog.locator(".snippet textarea")).toHaveValue(snippet);
});

soakTest(
  "a copied figure survives a change in a later visit, and a double click deletes one figure",
  async ({ page, open }) => {
    await open("?puzzle=remote");
    const dialog = await share(page);
    await dialog.getByLabel("Caption").fill("Posted");
    await button(dialog, "Copy").click();
    await page.reload();
    await share(page);
    await dialog.getByText("My figures (1)").click();
    await button(dialog, "Posted").click();
    await dialog.getByLabel("Caption").fill("Changed");
    const titles = dialog.locator("figure-list .title");
    await expect(titles).toHaveText(["Changed", "Posted"]);
    await button(dialog, "Delete: Changed").dblclick();
    await expect(titles).toHaveText(["Posted"]);
    await button(dialog, "Delete: Posted").click();
    for (const _ of [1, 2]) await dialog.locator(".undelete").click();
    await expect(titles).toHaveText(["Changed", "Posted"]);
  },
);

soakTest(
  "notes on the large digit are left out of the post while the steps are closed",
  async ({ page, open }) => {
    await open("?puzzle=elevator&step=segments&note=a=top;b=side;1=tens");
    const dialog = await share(page);
    await dialog.getByLabel("Steps open").uncheck();
    await expect(dialog).toContainText("the post leaves them out");
    await expect(part(preview(page), "error")).toHaveCount(0);
    await expect(dialog.locator(".snippet textarea")).toHaveValue(/note="1=tens"/);
    await button(dialog, "Remove b “side”").click();
    await dialog.getByLabel("Steps open").check();
    await expect(dialog.locator(".snippet textarea")).toHaveValue(/note="a=top; 1=tens"/);
  },
);

soakTest(
  "a note that is too long says so until it is shortened, and Markdown with a note is pasted back",
  async ({ page, open }) => {
    await open("?puzzle=clocks");
    const dialog = await share(page, "velog");
    await button(dialog, "Note").click();
    await cell(dialog, "r2c2").click();
    await page.keyboard.type("far more than twenty characters\n");
    await expect(dialog.getByRole("alert")).toContainText("20");
    await dialog.getByLabel("Note on r2c2").fill("why (this)?");
    await expect(dialog.getByRole("alert")).toHaveCount(0);
    await expect(dialog.locator(".markdown:not([inert]) textarea")).toHaveValue(/why \(this\)\?/);
    const markdown = await dialog.locator(".markdown textarea").inputValue();
    await button(dialog, "Clear all").click();
    await dialog.getByText("My figures").click();
    await dialog.getByLabel("Edit one from a post").fill(markdown);
    expect(await read(preview(page), "note")).toBe("r2c2=why (this)?");
  },
);

soakTest("a ring passes under a dial's badge", async ({ blog }) => {
  const clocks = await blog('{widget}<puzzle-clocks input="03/33" mark="r2c2"></puzzle-clocks>');
  await expect(clocks.locator(".mark, .badge")).toHaveClass(["mark", "badge"]);
});

soakTest(
  "before and after are both in the alt text, and a kept figure reopens in sight on a phone",
  async ({ page, open }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open("?puzzle=clocks&input=03/33&moves=r2c2&before=1&figure=1");
    const dialog = await share(page, "Slides");
    await expect(dialog.locator(".alt textarea")).toHaveValue(/^Before: .*0 3 \/ 3 3.* After: .*0 0 \/ 0 0/);
    await dialog.getByLabel("Caption").fill("One turn");
    await dialog.getByText("My figures").click();
    await expect(dialog.locator(".thumbnail .object")).toBeVisible();
    await expect(dialog.locator(".thumbnail .before")).toHaveCount(0);
    await button(dialog, "One turn").click();
    await expect(dialog.locator(".preview")).toBeInViewport();
  },
);

soakTest(
  "Reset covers no dial, and leads back from a link in prose to the author's position",
  async ({ page, blog }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const board = Array(6).fill("000000").join("/");
    const clocks =
      await blog(`{widget}<puzzle-clocks id="f" figure input="${board}" mark="r1"></puzzle-clocks>
    <a data-puzzle="f" href="/?puzzle=clocks&amp;input=03/33">a small one</a>`);
    await part(clocks, "clock").nth(7).click();
    expect(
      overlap(await button(clocks, "Reset").boundingBox(), await clocks.locator(".object").boundingBox()),
    ).toBe(false);
    await page.getByRole("link").click();
    await expect(part(clocks, "clock")).toHaveCount(4);
    await button(clocks, "Reset").click();
    expect(await read(clocks, "state")).toBe(`puzzle=clocks&input=${board}&mark=r1&figure=1`);
    await expect(button(clocks, "Reset")).toHaveCount(0);
  },
);

soakTest(
  "a frame that was sized for a wide post shows all of a step in a narrower one",
  async ({ page, site, blog }) => {
    await blog(
      `<iframe width="568" height="404" style="border:0" src="${site}index.html?puzzle=elevator&explain=1&embed=1"></iframe>`,
    );
    await expect(page.frameLocator("iframe").locator("puzzle-elevator")).toBeInViewport({ ratio: 0.99 });
    expect(
      (await page.frameLocator("iframe").locator("puzzle-elevator").boundingBox()).width,
    ).toBeGreaterThan(500);
  },
);

soakTest(
  "a note on the large digit waits unseen on other steps, and once they are closed",
  async ({ blog }) => {
    const elevator = await blog(
      '{widget}<puzzle-elevator step="segments" note="a=top" mark="g"></puzzle-elevator>',
    );
    await expect(elevator.locator(".note-text")).toHaveText("top");
    await button(elevator, "Next step").click();
    await expect(elevator.locator(".note-text")).toHaveCount(0);
    await expect(elevator.locator('[part="error"]')).toHaveCount(0);
    await button(elevator, "Explain").click();
    await expect(elevator.locator(".count")).toHaveCount(0);
    await expect(elevator.locator('[part="error"]')).toHaveCount(0);
    const plain = await blog('{widget}<puzzle-elevator mark="g"></puzzle-elevator>');
    await expect(plain.locator('[part="error"]')).toContainText("neither a place");
  },
);

soakTest("a short iframe stays readable, and scrolls to its last button", async ({ page, site, blog }) => {
  await blog(
    `<iframe width="360" height="300" style="border:0" src="${site}index.html?puzzle=elevator&embed=1"></iframe>`,
  );
  const explain = button(page.frameLocator("iframe"), "Explain");
  await expect(explain).toBeAttached();
  await page.mouse.move(100, 100);
  await expect(async () => {
    await page.mouse.wheel(0, 2000);
    await expect(explain).toBeInViewport({ ratio: 1, timeout: 500 });
  }).toPass();
  expect((await explain.boundingBox()).height).toBeGreaterThan(28);
});

soakTest(
  "Share reopens on the figure that it was closed on, until the puzzle changes",
  async ({ page, open }) => {
    const clocks = await open("?puzzle=clocks");
    const dialog = await share(page);
    await button(dialog, "Mark").click();
    await cell(dialog, "r2c2").click();
    await page.keyboard.press("Escape");
    await share(page);
    expect(await read(preview(page), "mark")).toBe("r2c2");
    await page.keyboard.press("Escape");
    await part(clocks, "clock").first().click();
    await share(page);
    expect(await read(preview(page), "mark")).toBeNull();
  },
);
