// The attributes that make an element a figure, in a post on another origin.

import { codeBlocks } from "../support/docs.js";
import { button, expect, PUZZLES, part, read, seeded, settle, soakTest, TAGS, test } from "./fixtures.js";

const settleAll = (page) =>
  page.locator(TAGS).evaluateAll((all) => Promise.all(all.map((each) => each.settled)));

test("a figure is the object alone, still plays, and resets to its moves", async ({ blog }) => {
  const clocks = await blog(
    '{widget}<puzzle-clocks moves="r2c2 r2c3" mark="r1 r4c3>r3c3" labels figure></puzzle-clocks>',
  );
  await settle(clocks);
  await expect(clocks.locator("button, input, .prompt, .badge, [part=answer]")).toHaveCount(0);
  await expect(clocks.locator(".mark, .arrow")).toHaveCount(2);
  await expect(clocks.locator(".value")).toHaveText([..."0000000000300333"]);
  expect([await read(clocks, "answer"), await read(clocks, "remaining")]).toEqual(["3", 1]);
  await part(clocks, "clock").nth(14).click();
  expect([await read(clocks, "moves"), await read(clocks, "remaining")]).toEqual(["r2c2 r2c3", 0]);
  await button(clocks, "Reset").click();
  expect(await read(clocks, "remaining")).toBe(1);
  await expect(clocks.locator("button")).toHaveCount(0);
});

soakTest("a figure of a step resets to that step", async ({ blog }) => {
  const clocks = await blog('{widget}<puzzle-clocks step="last-row" figure></puzzle-clocks>');
  await part(clocks, "clock").nth(1).click();
  expect(await read(clocks, "state")).toMatch(/step=last-row@\d{4}&/);
  await button(clocks, "Reset").click();
  expect(await read(clocks, "state")).toContain("step=last-row&");
});

test("the guide's link in prose drives its figure, and again after play", async ({ page, site, blog }) => {
  const [post] = codeBlocks("docs/figures.md", "html");
  const elevator = await blog(`{widget}${post.replaceAll("https://USER.github.io/REPO/", site)}
    <a data-puzzle="lift" href="${site}?puzzle=digits">another puzzle</a>`);
  await expect(elevator.locator(".spoken")).toContainText("Floor 7007 exists");
  for (let round = 0; round < 2; round++) {
    await page.getByRole("link", { name: "1001" }).click();
    expect(await read(elevator, "state")).toBe("puzzle=elevator&input=9999%204%202%201001&figure=1");
    await part(elevator, "segment").first().click();
  }
  await page.getByRole("link", { name: "another puzzle" }).click();
  await expect(part(page, "answer")).toHaveText("329");
});

soakTest("after two links in prose, Reset returns to the author's figure", async ({ page, site, blog }) => {
  const link = (input) => `<a data-puzzle="n" href="${site}?puzzle=digits&input=${input}">to ${input}</a>`;
  const digits = await blog(
    `{widget}<puzzle-digits id="n" input="123" mark="1" figure></puzzle-digits>${link(45)} ${link(67)}`,
  );
  await settle(digits);
  const authors = await read(digits, "state");
  for (const input of ["45", "67"]) {
    await page.getByRole("link", { name: `to ${input}` }).click();
    expect(await read(digits, "input")).toBe(input);
  }
  await button(digits, "Reset").click();
  expect(await read(digits, "state")).toBe(authors);
  await expect(button(digits, "Reset")).toHaveCount(0);
});

test("wrong and huge values get a message in place, as text", async ({ page, blog }) => {
  const cases = [
    ["remote", 'moves="57"', "“7” is not a move"],
    ["digits", 'moves="33" figure', "“3” is not a move"],
    ["elevator", 'mark="3a"', "“3a” is neither a place"],
    ["clocks", 'mark="<img/src=x>" figure', "“<img/src=x>” is neither"],
    ["clocks", 'step="7"', "has no step “7”"],
    ["clocks", `moves="${"r1c1 ".repeat(10_001)}"`, "at most 10000 moves"],
    ["remote", `moves="${"5".repeat(200_000)}"`, "at most 10000 moves"],
    ["digits", `mark="${"1 ".repeat(201)}"`, "at most 200 marks"],
  ];
  await blog(
    `{widget}${cases.map(([puzzle, attributes]) => `<puzzle-${puzzle} ${attributes}></puzzle-${puzzle}>`).join("")}`,
  );
  await settleAll(page);
  await expect(part(page, "error")).toContainText(cases.map(([, , message]) => message));
  await expect(page.locator(".object")).toHaveCount(cases.length);
});

soakTest("a wrapper that shrinks to fit gives an element its room, and no more", async ({ page, blog }) => {
  const tag = "<puzzle-clocks></puzzle-clocks>";
  await blog(`{widget}<div style="display:flex;justify-content:center">${tag}</div>
    <div style="display:flex;flex-direction:column;align-items:center">${tag}</div>
    <div style="display:grid;place-items:center">${tag}</div><table><td>${tag}</table>
    <div style="display:inline-block">${tag.replace(">", " figure>")}</div>`);
  await settleAll(page);
  for (const [width, least] of [
    [1000, 800],
    [360, 320],
  ]) {
    await page.setViewportSize({ width, height: 700 });
    const widths = await page.locator(TAGS).evaluateAll((all) => all.map((each) => each.offsetWidth));
    expect(Math.min(...widths)).toBeGreaterThan(least);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

soakTest("the automatic theme follows the page, not the system", async ({ page, blog }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await blog(`{widget}<style>.night { background: oklch(20% 0 0); color: #eee }</style>
    <main><puzzle-digits></puzzle-digits><puzzle-digits theme="light"></puzzle-digits></main>`);
  const themes = () =>
    page.locator(".frame").evaluateAll((all) => all.map((frame) => getComputedStyle(frame).colorScheme));
  await expect.poll(themes).toEqual(["light", "light"]);
  await page.locator("main").evaluate((main) => main.classList.add("night"));
  await expect.poll(themes).toEqual(["dark", "light"]);
});

soakTest(
  "the drawings and the embed view need nothing that Safari or Firefox 113 lack",
  async ({ page, open, site }) => {
    const remote = await open("?puzzle=remote&step=cost");
    const isOwnRule = (tspan) =>
      [...tspan.getRootNode().adoptedStyleSheets[0].cssRules].some(
        (rule) => rule.style?.dominantBaseline && tspan.matches(rule.selectorText),
      );
    expect(await remote.locator("tspan").first().evaluate(isOwnRule)).toBe(true);
    await page.addInitScript(() => delete Element.prototype.role);
    await page.goto(`${site}index.html?puzzle=sudoku&embed=1`);
    await expect(page.getByRole("alert")).toContainText("sudoku");
  },
);

const PLACES = { elevator: "1 2a 1g", remote: "5 + 7", digits: "3 0 9", clocks: "r1 r2c2 r4c1" };

for (const puzzle of PUZZLES) {
  soakTest(`${puzzle}: state reopens the same drawing`, async ({ page, blog }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const element = await blog(
      `{widget}<puzzle-${puzzle}></puzzle-${puzzle}><puzzle-${puzzle} id="twin"></puzzle-${puzzle}>`,
    );
    const random = seeded(puzzle.length);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const places = PLACES[puzzle].split(" ");
    const drawings = new Set();
    await settle(element);
    for (let round = 0; round < 30; round++) {
      const mark = pick(["", pick(places), `${places[1]}>${places[2]} ${places[0]}`]);
      const flags = {
        labels: random() < 0.5,
        figure: random() < 0.3,
        hideAnswer: random() < 0.3,
        explain: random() < 0.4,
      };
      await element.evaluate((element, properties) => Object.assign(element, properties), { mark, ...flags });
      const slider = element.getByRole("slider");
      if (await slider.count())
        await slider.fill(String(1 + Math.floor(random() * Number(await slider.getAttribute("max")))));
      const cells = await element.locator("[data-cell]").all();
      if (cells.length > 0 && random() < 0.7) await pick(cells).click({ force: true });
      await page.mouse.move(0, 0);
      const [shown, reopened] = await element.evaluate(async (element) => {
        const twin = document.createElement(element.localName);
        for (const [name, value] of new URLSearchParams(element.state)) twin.setAttribute(name, value);
        element.nextElementSibling.replaceWith(twin);
        await Promise.all([element.settled, twin.settled]);
        const shape = (node) =>
          [
            node.localName,
            ...node
              .getAttributeNames()
              .filter((name) => name !== "tabindex")
              .sort()
              .map((name) => node.getAttribute(name)),
            node.localName === "text" && node.textContent,
          ].join();
        return [element, twin].map(({ shadowRoot }) =>
          [...shadowRoot.querySelectorAll(".object, .object *")].map(shape),
        );
      });
      expect(reopened).toEqual(shown);
      drawings.add(shown.join());
    }
    expect(drawings.size).toBeGreaterThan(15);
  });
}
