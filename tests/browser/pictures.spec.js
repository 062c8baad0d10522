import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { button, expect, PUZZLES, soakTest, test } from "./fixtures.js";

/** Opens Share's pictures of a link. `save` returns a downloaded file's bytes. */
async function pictures(page, open, link) {
  await open(link);
  await page.locator(".actions .share").click();
  await page.getByRole("radio", { name: "Slides" }).check();
  await page.locator("dialog .more summary").click();
  const save = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFileSync(await download.path());
  };
  return { save, svg: async () => String(await save("SVG")) };
}

const wordsIn = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).join("|");

const framesIn = (page, gif) =>
  page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack.frameCount;
  }, gif.toString("base64"));

test("a picture has the author's caption as text, and no answer of its own", async ({ page, open }) => {
  const { svg } = await pictures(page, open, "?puzzle=clocks&moves=r1c1+r4c4&figure=1");
  expect(wordsIn(await svg())).toBe("");
  await page.getByLabel("Caption").fill("<b>two</b> & more");
  expect(wordsIn(await svg())).toBe("&lt;b&gt;two&lt;/b&gt; &amp; more");
  await expect(page.locator(".alt textarea")).toHaveValue(/1 0 3 0 \/ 0 2 2 3 \/ 0 3 2 1 \/ 0 3 0 0/);
});

soakTest("a picture keeps to the language, the theme and the hidden answer", async ({ page, open }) => {
  const { svg } = await pictures(page, open, "?puzzle=clocks");
  await page.getByLabel("Figure only").uncheck();
  const shown = await svg();
  expect([wordsIn(shown), shown.includes("#fffefb")]).toEqual(["1|1|1|Green: the solution’s turns.", true]);
  await page.locator("dialog").getByLabel("Hide the answer").check();
  await page.locator("dialog").getByLabel("Theme").selectOption("dark");
  await page.locator("dialog").getByLabel("Language").selectOption("ko");
  const hidden = await svg();
  expect([wordsIn(hidden), hidden.includes("#1c1f22"), hidden.includes("4방향")]).toEqual(["", true, true]);
  expect(hidden).not.toMatch(/var\(|class=/);
});

soakTest(
  "the elevator's picture names its numbers, and a clocks picture has a legend",
  async ({ page, open }) => {
    const elevator = await pictures(page, open, "?puzzle=elevator&input=9999+4+2+1001&moves=1a+4a");
    expect(wordsIn(await elevator.svg())).toContain("N = 9999 · K = 4 · P = 2 · X = 1001");
    await expect(page.locator(".alt textarea")).toHaveValue(/It shows 7007/);
    const input = Array(40).fill("1".repeat(40)).join("/");
    const clocks = await pictures(page, open, `?puzzle=clocks&positions=2&input=${input}`);
    await page.getByLabel("Figure only").uncheck();
    expect(wordsIn(await clocks.svg())).toMatch(/^40×40, 2 positions.*the solution’s turns/);
    const small = await pictures(page, open, "?puzzle=clocks");
    await page.getByLabel("Figure only").uncheck();
    expect(wordsIn(await small.svg())).toContain("the solution’s turns");
  },
);

test("a GIF has a frame for each move", async ({ page, open }) => {
  const { save } = await pictures(page, open, "?puzzle=remote&moves=5455%2B%2B");
  // The start, six presses, and the preview itself.
  expect(await framesIn(page, await save("GIF of the moves"))).toBe(8);
});

for (const puzzle of PUZZLES) {
  soakTest(
    `${puzzle}: the GIF and the zip have every step, and never ask for a click`,
    async ({ page, open }) => {
      const { save } = await pictures(page, open, `?puzzle=${puzzle}&explain=1`);
      const steps = Number(await page.locator("dialog").getByRole("slider").getAttribute("max"));
      const gif = await save("GIF of the explanation");
      expect(gif.length).toBeLessThan(2_000_000);
      expect(await framesIn(page, gif)).toBe(steps);
      const { "steps.txt": texts, ...images } = unzipSync(await save("All steps (zip)"));
      expect(Object.values(images).map((png) => strFromU8(png.subarray(1, 4)))).toEqual(
        Array(steps).fill("PNG"),
      );
      expect(strFromU8(texts).match(/^step=/gm)).toHaveLength(steps);
      expect(strFromU8(texts)).not.toMatch(/click|\btap\b|undefined/i);
    },
  );
}

soakTest("a GIF's background keeps its colour from frame to frame", async ({ page, open }) => {
  const { save } = await pictures(page, open, "?puzzle=elevator&explain=1");
  const gif = await save("GIF of the explanation");
  const grounds = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    const context = new OffscreenCanvas(640, 100).getContext("2d");
    const colours = [];
    // The steps of the table, at a bare spot of its sheet.
    for (const frameIndex of [5, 6, 7, 8, 9, 11]) {
      context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
      colours.push([...context.getImageData(70, 80, 1, 1).data]);
    }
    return colours;
  }, gif.toString("base64"));
  const drift = grounds.flatMap((colour) => colour.map((part, at) => Math.abs(part - grounds[0][at])));
  expect(Math.max(...drift)).toBeLessThan(3);
});

soakTest(
  "the Markdown, the alt text and the link are of the picture that was last saved",
  async ({ page, open }) => {
    const { save } = await pictures(page, open, "?puzzle=digits&moves=32");
    await page.locator(".site input").fill("https://example.org/");
    const markdown = page.locator(".markdown textarea");
    await save("GIF of the explanation");
    await expect(markdown).toHaveValue(
      /step by step\.\]\(digits-and-dials-digits-steps\.gif\).*333&explain=1\)$/,
    );
    await save("PNG");
    await expect(markdown).toHaveValue(/32.*\(digits-and-dials-digits\.png\).*333&moves=32&figure=1\)$/);
  },
);

soakTest("the preview offers no option that the post would lose", async ({ page, open }) => {
  await pictures(page, open, "?puzzle=clocks");
  await page.getByLabel("Figure only").uncheck();
  await expect(page.locator(".puzzle").getByLabel("Show the solution")).toHaveCount(1);
  await expect(button(page.getByRole("dialog"), "Play the solution")).toBeVisible();
  await expect(page.getByRole("dialog").getByLabel("Show the solution")).toHaveCount(0);
});

soakTest("the explanation's files and link keep the author's first row and marks", async ({ page, open }) => {
  const { save } = await pictures(page, open, "?puzzle=clocks&step=last-row@0100&mark=r1c2");
  await page.locator(".site input").fill("https://example.org/");
  const texts = strFromU8(unzipSync(await save("All steps (zip)"))["steps.txt"]);
  expect(texts).toMatch(/step=first-row@0100\n.*r1c2[\s\S]*step=last-row@0100\n.*r1c2/);
  await save("GIF of the explanation");
  await expect(page.locator(".snippet textarea")).toHaveValue(/step=first-row@0100&mark=r1c2$/);
});
