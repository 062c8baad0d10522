// A win says only what is true, whatever happens before or after it.

import {
  button,
  chooseMode,
  expect,
  PUZZLES,
  part,
  read,
  seeded,
  soakTest,
  soakUnless,
  test,
} from "./fixtures.js";
import { hint, press, win, winByHints } from "./playing.js";

const CORNERS = "?puzzle=clocks&level=corners";
const SOLUTION = ["r1c1", "r3c3"];
const help = (page) => win(page).locator(".help");
const stars = (page) => page.locator('[data-won="par"]');

test("a win stays as it was after a look at Solve, a second tab and a reload", async ({
  page,
  open,
  context,
}) => {
  await open(CORNERS);
  await press(page, SOLUTION);
  await chooseMode(page, "solve");
  await chooseMode(page, "play");
  await expect(help(page)).toHaveText("You used no hints.");
  await open("?puzzle=clocks&level=one-turn");
  await winByHints(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await hint(other).click();
  await page.reload();
  await expect(help(page)).toHaveText("You used 2 hints on this puzzle.");
});

soakTest("Play again has no moves to undo, and earns no star after help", async ({ page, open }) => {
  await open(CORNERS);
  await winByHints(page);
  await chooseMode(page, "solve");
  await chooseMode(page, "play");
  await button(page, "Play again").click();
  await expect(button(page, "Undo")).toHaveAttribute("aria-disabled", "true");
  await press(page, SOLUTION);
  await expect(help(page)).toContainText("You had seen the answer");
  await expect(stars(page)).toHaveCount(0);
});

soakTest("no level is the puzzle that Solve or Learn starts on", async ({ page, open }) => {
  for (const puzzle of PUZZLES)
    for (const mode of ["", "&explain=1"]) {
      await open(`?puzzle=${puzzle}${mode}`);
      await chooseMode(page, "play");
      await expect(page).toHaveURL(/hide-answer=1$/);
    }
});

soakTest(
  "a wrong guess that it can’t be done costs the star, and a right one is no par",
  async ({ page, open }) => {
    await open("?puzzle=clocks&input=03/33&hide-answer=1");
    await button(page, "It can’t be done").click();
    await press(page, ["r2c2"]);
    await expect(help(page)).toContainText("wrongly said");
    await open("?puzzle=clocks&level=no-way");
    await button(page, "It can’t be done").click();
    await expect(win(page).locator("h3")).toHaveText("Right: it can’t be done");
  },
);

for (const seed of [1, 2, 3, 4]) {
  soakUnless(seed === 1)(
    `a random walk changes no win and gives no unearned star: seed ${seed}`,
    async ({ page, open, context }) => {
      const random = seeded(seed * 7919);
      await open(CORNERS);
      let [isHelped, isEarned] = [false, false];
      const isPlaying = async () => (await hint(page).count()) > 0;
      const play = async () => {
        if (!(await isPlaying())) return;
        await button(page, "Restart").click({ force: true });
        await press(page, SOLUTION);
        isEarned ||= !isHelped;
        await expect(help(page)).toContainText(
          isHelped ? /\d hints? on|seen the answer/ : /^You used no hints\.$/,
        );
      };
      const visit = async (mode) => {
        await chooseMode(page, mode);
        await page.locator(mode === "solve" ? ".answer" : ".sentence").waitFor();
        isHelped = true;
        await (random() < 0.5 ? page.goBack() : chooseMode(page, "play"));
      };
      const actions = [
        play,
        () => page.reload(),
        () => page.locator("[data-cell]").first().press("Control+z"),
        async () => (await isPlaying()) && press(page, ["r2c2"]),
        async () => {
          const other = await context.newPage();
          await other.goto(page.url());
          await hint(other).waitFor();
          if (random() < 0.2)
            isHelped = await hint(other)
              .click()
              .then(() => true);
          await other.close();
        },
      ];
      const helpers = [
        () => visit("solve"),
        () => visit("learn"),
        async () =>
          (await isPlaying()) &&
          hint(page)
            .click()
            .then(() => (isHelped = true)),
      ];
      for (let step = 0; step < 30; step++) {
        const [card] = await win(page).allTextContents();
        const isAgain = card && random() < 0.25;
        const choices = random() < 0.2 ? helpers : actions;
        await (isAgain
          ? button(page, "Play again").click()
          : choices[Math.floor(random() * choices.length)]());
        await page.locator(".play .side .buttons").waitFor();
        if (card && !isAgain) await expect(win(page)).toHaveText(card);
        await expect(stars(page)).toHaveCount(Number(isEarned));
      }
    },
  );
}

test("today’s puzzle follows the local date, counts a streak, and gives a result without a spoiler", async ({
  page,
  site,
  open,
}) => {
  const inputs = new Set();
  for (const day of ["2027-02-28", "2027-03-01"]) {
    await page.clock.setFixedTime(new Date(`${day}T23:30:00`));
    await page.goto("about:blank");
    const digits = await open("?puzzle=digits&level=today");
    await expect(page.locator(".task h2")).toContainText(day);
    inputs.add(await read(digits, "input"));
    const answer = await read(digits, "answer");
    await press(page, answer);
    const result = await win(page).locator("textarea").inputValue();
    expect(result).toMatch(new RegExp(`${day}.*\\n★.*\\n.*\\?puzzle=digits&level=today$`));
    // The site's port is any number, so it may be the answer.
    expect(result.replace(site, "")).not.toContain(answer);
  }
  expect(inputs.size).toBe(2);
  await open("");
  await expect(page.locator(".today [data-won]")).toHaveText(/Digits/);
  await expect(page.locator(".today")).toContainText(/2.days?/);
});

soakTest("endless puzzles show their difficulty and count their wins", async ({ page, open }) => {
  const digits = await open("?puzzle=digits&level=");
  await button(page, "Easy").click();
  await expect(page.locator(".task h2")).toHaveText("0 won Endless: Easy");
  const first = await read(digits, "input");
  await press(page, await read(digits, "answer"));
  await button(page, "Next puzzle").click();
  await expect(page.locator(".task h2")).toHaveText("1 won Endless: Easy");
  expect(await read(digits, "input")).not.toBe(first);
});

soakTest("after Show the answer, Play and Back both lead to the challenge", async ({ page, open }) => {
  for (const leave of [() => page.goBack(), () => chooseMode(page, "play")]) {
    const digits = await open("?puzzle=digits&input=2100&hide-answer=1");
    await button(digits, "Show the answer").click();
    await expect(part(digits, "answer")).toHaveText("2098");
    await leave();
    await expect(part(digits, "answer")).toHaveText("?");
  }
});

soakTest("the remote takes typing at once, and a broken key names no Edit", async ({ page, open }) => {
  await open("?puzzle=remote&level=type-it");
  await page.keyboard.type("7");
  await expect(page.locator(".side .status")).toContainText("broken");
  await expect(page.locator(".side .status")).not.toContainText("Edit");
  await page.keyboard.type("42");
  await expect(win(page)).toBeVisible();
});

soakTest("the elevator’s Undo keeps the floor that was found", async ({ page, open }) => {
  await open("?puzzle=elevator&input=9+1+1+5&hide-answer=1");
  await press(page, ["1e"]);
  await button(page, "Undo").click();
  await expect(page.locator(".score")).toContainText(/Floors found\s*1\b/);
  await expect(button(page, "Undo")).toHaveAttribute("aria-disabled", "true");
});

soakTest(
  "Solve keeps its turns over a visit to Play, and a double click keeps a win",
  async ({ page, open }) => {
    const clocks = await open("?puzzle=clocks");
    await press(page, ["r2c2"]);
    await chooseMode(page, "play");
    await chooseMode(page, "solve");
    expect(await read(clocks, "remaining")).toBe(2);
    await open("?puzzle=clocks&level=one-turn");
    await page.locator('[data-cell="r2c2"]').dblclick();
    await expect(win(page)).toContainText("Solved at par!");
  },
);

soakTest("a wrong tap at the front door offers a restart", async ({ page, open }) => {
  await open("");
  for (const [puzzle, wrong] of Object.entries({ clocks: ["r1c1"], digits: "12" })) {
    const card = page.locator(".door-card", { has: page.locator(`puzzle-${puzzle}`) });
    await press(card, wrong);
    await button(card, "Restart").click();
    expect(await read(card.locator(`puzzle-${puzzle}`), "state")).not.toContain("moves");
  }
});

soakTest("the fractal is shown whole, follows its slider, and zooms in on a tap", async ({ page, open }) => {
  await open("");
  await page.getByRole("link", { name: /fractal/ }).click();
  await expect(part(page, "answer")).toHaveText("34501");
  await page.getByRole("slider").fill("5");
  await expect(part(page, "answer")).toHaveText("15");
  await page.getByRole("slider").fill("100");
  await expect(page.locator("canvas")).toHaveAttribute("width", "100");
  await page.locator(".map").click();
  await expect(page.locator('[data-cell="r50c50"]')).toBeVisible();
  // All the sliding is one entry in the history.
  await page.goBack();
  await expect(part(page, "answer")).toHaveText("34501");
});
