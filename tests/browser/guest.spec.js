// The widget in other people's pages, on another origin.

import { scrambled } from "../../scripts/bench/measure.js";
import { codeBlocks } from "../support/docs.js";
import { boardText, button, expect, PUZZLES, part, read, settle, soakTest, TAGS, test } from "./fixtures.js";

const ALL = PUZZLES.map((puzzle) => `<puzzle-${puzzle}></puzzle-${puzzle}>`).join("");
const HARD = `<puzzle-clocks input="${boardText(scrambled(64).board)}"></puzzle-clocks>`;

soakTest("twenty elements share one instance, and start when they are seen", async ({ page, blog }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = (...args) => ++window.instances && instantiate(...args);
  });
  await blog(`{widget}<div style="height:3000px"></div>${ALL.repeat(5)}`);
  await expect(page.locator(".waiting")).toHaveCount(20);
  expect(await page.evaluate(() => window.instances)).toBe(0);
  const elements = page.locator(TAGS);
  await elements.first().scrollIntoViewIfNeeded();
  await expect(part(elements.first(), "answer")).toHaveText("30");
  expect(await read(elements.last(), "answer")).toBeNull();
  await elements.evaluateAll((all) => Promise.all(all.map((element) => element.settled)));
  await expect(part(page, "answer")).toHaveCount(20);
  expect(await page.evaluate(() => window.instances)).toBe(1);
});

test("it makes no request, stores nothing, and leaves focus, keys, scrolling and the address alone", async ({
  page,
  context,
  blog,
}) => {
  const requests = [];
  page.on(
    "request",
    (request) => request.url().startsWith("http") && requests.push(new URL(request.url()).pathname),
  );
  const elevator = await blog(`{widget}<input autofocus>${ALL}${HARD}`);
  await page.locator(TAGS).evaluateAll((all) => Promise.all(all.map((element) => element.settled)));
  await page.keyboard.type("5 z");
  await expect(page.locator("body > input")).toHaveValue("5 z");
  await elevator.getByLabel("Flips P").fill("1");
  await part(elevator, "segment").first().hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  expect(requests).toEqual(["/post", "/repo/pkg/widget.js"]);
  expect(page.url()).toMatch(/\/post$/);
  expect([
    await context.cookies(),
    await page.evaluate(() => localStorage.length + sessionStorage.length),
  ]).toEqual([[], 0]);
});

test("events come from the reader alone, and properties work like attributes", async ({ page, blog }) => {
  const record =
    "events = []; for (const type of ['puzzle-change', 'puzzle-move']) addEventListener(type, (event) => events.push([type, event.detail]))";
  const digits = await blog(
    `{widget}<puzzle-digits></puzzle-digits><script>${record}; document.querySelector("puzzle-digits").input = "11"</script>`,
  );
  await settle(digits);
  expect(await read(digits, "answer")).toBe("10");
  expect(await digits.evaluate((element) => Object.assign(element, { tiles: "112" }).answer)).toBe("11");
  await part(digits, "tile").nth(1).click();
  await digits.getByLabel("Target N").fill("2,000");
  expect(await page.evaluate(() => events)).toEqual([
    ["puzzle-move", null],
    [
      "puzzle-change",
      {
        input: "2000",
        start: null,
        tiles: "112",
        positions: null,
        variant: { tiles: [0, 2, 1, 0, 0, 0, 0, 0, 0, 0] },
        answer: "211",
      },
    ],
  ]);
});

test("a wrong attribute shows its error in place, and can be mended", async ({ blog }) => {
  const clocks = await blog('{widget}<puzzle-clocks input="03/3<b>"></puzzle-clocks>');
  await settle(clocks);
  await expect(part(clocks, "error")).toContainText("03/3<b>");
  expect(await read(clocks, "answer")).toBeNull();
  await clocks.evaluate((element) => element.setAttribute("input", "03/33"));
  await expect(part(clocks, "answer")).toHaveText("1");
});

soakTest(
  "play keeps the host's attributes as written, and only a new puzzle restarts it",
  async ({ blog }) => {
    const clocks = await blog('{widget}<puzzle-clocks input="0 3 / 3 3" moves="r9c9"></puzzle-clocks>');
    const set = (properties) =>
      clocks.evaluate((element, all) => void Object.assign(element, all), properties);
    await expect(part(clocks, "error")).toContainText("r9c9");
    await part(clocks, "clock").first().click();
    await expect(part(clocks, "error")).toHaveCount(0);
    expect([await read(clocks, "input"), await read(clocks, "moves")]).toEqual(["0 3 / 3 3", null]);
    await set({ input: "0 3 / 3 3", labels: true });
    expect(await read(clocks, "state")).toContain("moves=r1c1");
    await set({ input: "00/33" });
    expect(await read(clocks, "state")).not.toContain("moves=");
  },
);

soakTest("the script may be pasted twice, and the post inserted after load", async ({ page, blog }) => {
  const element = await blog("{widget}{widget}<div id=post></div>");
  await page.locator("#post").evaluate((post, html) => post.insertAdjacentHTML("beforeend", html), ALL);
  await expect(part(element, "answer")).toHaveText("30");
});

soakTest("the host's styles do not reach in, but its custom properties do", async ({ blog }) => {
  const look = async (style) => {
    const element = await blog(`{widget}<style>${style}</style><puzzle-remote></puzzle-remote>`);
    await settle(element);
    return element.screenshot();
  };
  const hostile =
    "html { font-size: 62.5% } button, svg, p { all: unset !important } body { color: red; letter-spacing: 4px; line-height: 3; text-align: right; font-style: italic }";
  expect((await look(hostile)).equals(await look(""))).toBe(true);
  const themed = await blog(
    '{widget}<puzzle-remote style="--dd-accent: rgb(1, 2, 3); --dd-font-size: 20px; --dd-max-width: 400px"></puzzle-remote>',
  );
  await expect(part(themed, "answer")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(part(themed, "answer")).toHaveCSS("font-size", "52px");
  expect((await themed.boundingBox()).width).toBe(400);
});

soakTest("the language is the element's, else the page's, in any encoding", async ({ page, blog }) => {
  const headers = { "content-type": "text/html; charset=euc-kr" };
  await blog('{widget}<puzzle-digits></puzzle-digits><puzzle-digits lang="en"></puzzle-digits>', {
    lang: "ko-KR",
    headers,
  });
  await expect(page.locator(".primary")).toHaveText(["풀이 보기", "Explain"]);
});

for (const [name, policy, workers] of [
  ["storage is blocked", "sandbox allow-scripts", 1],
  ["workers are refused", "script-src http: 'wasm-unsafe-eval'; style-src 'none'; img-src data:", 0],
]) {
  soakTest(`a hard board is solved where ${name}`, async ({ page, blog }) => {
    const clocks = await blog(`{widget}${HARD}`, { headers: { "content-security-policy": policy } });
    await settle(clocks);
    expect(await read(clocks, "answer")).toMatch(/^\d{4}$/);
    await expect(part(clocks, "answer")).toHaveCSS("font-weight", "700");
    await expect.poll(() => page.workers().length).toBe(workers);
  });
}

soakTest("where wasm is refused, it says so and shows the fallback link", async ({ blog }) => {
  const element = await blog('{widget}<puzzle-digits><a href="#">Play</a></puzzle-digits>', {
    headers: { "content-security-policy": "script-src http:" },
  });
  await settle(element);
  await expect(part(element, "error")).toContainText("needs WebAssembly");
  await expect(element.getByRole("link")).toBeVisible();
});

soakTest(
  "a frame is dark on a dark page, and keeps its toolbar in sight where nobody listens",
  async ({ page, site, blog }) => {
    await blog(
      `<iframe sandbox="allow-scripts" height="720" src="${site}index.html?puzzle=clocks&embed=1&theme=dark"></iframe>`,
    );
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("html")).toHaveCSS("background-color", "rgb(28, 31, 34)");
    await button(frame, "Explain").click();
    await expect(frame.locator(".frame")).toBeInViewport({ ratio: 0.99 });
  },
);

soakTest(
  "the embedding guide's examples work, and its frames do not resize each other",
  async ({ page, site, blog }) => {
    const blocks = codeBlocks("docs/embedding.md", "html").map((block) =>
      block.replaceAll("https://USER.github.io/REPO/", site).replace('"widget.js"', `"${site}pkg/widget.js"`),
    );
    await blog(
      `${blocks.join("")}<iframe width="700" src="${site}index.html?puzzle=elevator&embed=1"></iframe>`,
    );
    await page.locator(TAGS).evaluateAll((all) => Promise.all(all.map((element) => element.settled)));
    await expect(page.locator("puzzle-clocks .mark")).toBeVisible();
    await expect(part(page, "answer")).toHaveText("?");
    await page.locator("puzzle-digits").getByLabel("목표 N").fill("11");
    await expect(page.locator("output")).toHaveText("11 → 10");
    for (const iframe of await page.locator("iframe").all()) {
      await iframe.scrollIntoViewIfNeeded();
      await button(iframe.contentFrame(), "Explain").click();
      await expect
        .poll(() =>
          iframe
            .contentFrame()
            .locator("main")
            .evaluate((main) => Math.abs(innerHeight - main.offsetHeight)),
        )
        .toBeLessThan(2);
    }
  },
);

for (const language of ["en", "ko"]) {
  soakTest(`the ${language} example post shows all four puzzles without an error`, async ({ page, site }) => {
    await page.goto(`${site}post/${language}.html`);
    const answers = await page
      .locator(TAGS)
      .evaluateAll((all) => Promise.all(all.map((element) => element.settled.then(() => element.answer))));
    expect(answers).toEqual(["3", "5", "8", "-1", "4", "6", "2098"]);
  });
}

soakTest("Hint and Explain never scroll the host page", async ({ page, blog }) => {
  await page.setViewportSize({ width: 320, height: 300 });
  const stageTopsAround = async (element, name) => {
    const top = async () => (await element.locator(".stage").boundingBox()).y;
    await button(element, name).evaluate((button) => button.scrollIntoView({ block: "center" }));
    const before = await top();
    expect(before).toBeLessThan(-1);
    await button(element, name).click();
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return [before, await top()];
  };
  // Without anchoring, the browser does not scroll by itself when the element's height changes.
  const post =
    '<style>* { overflow-anchor: none }</style>{widget}<puzzle-remote></puzzle-remote><p style="height:900px">';
  for (const name of ["Hint", "Explain"]) {
    const guest = await blog(post);
    await settle(guest);
    const [before, after] = await stageTopsAround(guest, name);
    expect(after).toBe(before);
  }
});

test("a flag is on as an empty property, and under the name that a server renders", async ({ blog }) => {
  const digits = await blog("{widget}<puzzle-digits hideanswer></puzzle-digits>");
  await expect(part(digits, "answer")).toHaveText("?");
  await digits.evaluate((element) => Object.assign(element, { hideAnswer: false, labels: "", before: "" }));
  await expect(part(digits, "answer")).toHaveText("329");
  expect(await digits.evaluate(({ state }) => state)).toContain("labels=1&before=1");
});

test("a key that the element uses is no shortcut of the host page", async ({ page, blog }) => {
  const digits = await blog("{widget}<puzzle-digits></puzzle-digits><output></output>");
  await page.evaluate(() =>
    addEventListener("keydown", ({ key }) => document.querySelector("output").append(key)),
  );
  for (const key of ["ArrowRight", "3", "j"]) await part(digits, "tile").first().press(key);
  await digits.getByRole("textbox").first().press("ArrowLeft");
  await expect(page.locator("output")).toHaveText("j");
});
