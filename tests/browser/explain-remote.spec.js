import { button, chooseMode, expect, soakTest, test } from "./fixtures.js";

/** Clicks through the whole explanation, and returns each step's sentence and drawn text by its name. */
async function stepThrough(remote) {
  const steps = {};
  const count = Number(await remote.getByRole("slider").getAttribute("max"));
  for (let step = 1; step <= count; step++) {
    if (step > 1) await button(remote, /^(Next step|다음 단계)$/).click();
    await expect(remote.locator(".count")).toHaveText(`${step}/${count}`);
    const { name, ...told } = await remote.evaluate(({ state, shadowRoot }) => ({
      name: new URLSearchParams(state).get("step") ?? "plan",
      sentence: shadowRoot.querySelector(".sentence").textContent,
      drawn: [...shadowRoot.querySelectorAll(".aside .object text")]
        .map((text) => text.textContent)
        .join("|"),
    }));
    steps[name] = told;
  }
  return steps;
}

test("the sample goes from the loop to the three routes", async ({ open }) => {
  const remote = await open("?puzzle=remote&step=plan");
  await remote.locator(".stage .object").click();
  const { typeable, cost, limit, work, answer } = await stepThrough(remote);
  expect(typeable.drawn).toContain("5455|5455++|N|5457|cannot be typed|5459|5459--");
  expect(cost.drawn).toContain("5454|4 + 3 = 7|5455|4 + 2 = 6");
  expect(limit.sentence).toContain("above 500,000. On this input it does not");
  expect(work.sentence).toMatch(/1,000,000 channels.* 2 to try/);
  expect(answer.drawn).toMatch(/0 \+ 5357\|= 5357\|From below.*4 \+ 2\|= 6\|✓\|From above.*4 \+ 2\|= 6$/);
});

soakTest("a loop that stops at 500,000 is shown to miss the best channel", async ({ open }) => {
  const remote = await open("?puzzle=remote&input=305556 9 0 1 2 3 4 6 7 8 9&step=limit");
  await expect(remote.locator(".sentence")).toContainText(
    "finds 250006 presses, and misses channel 555555 with 250005",
  );
  await expect(remote.locator(".aside .object")).toContainText("✓ 250005 presses");
});

for (const input of ["1000 0", "1000 1 9"]) {
  soakTest(`typing N itself comes from neither side: ${input}`, async ({ page, open }) => {
    const remote = await open(`?puzzle=remote&input=${input}`);
    const listed = remote.locator(".routes li").last();
    await expect(listed).toContainText(/Type N\s+1000/);
    await chooseMode(page, "learn");
    const steps = await stepThrough(remote);
    expect(steps.answer.drawn).toContain("Type N|4 digits|1000");
    expect(JSON.stringify(steps)).not.toMatch(/From (above|below)\|4 digits/);
  });
}

soakTest("Korean counts presses in 회, and names channels with 번", async ({ page, open }) => {
  const remote = await open("?puzzle=remote&lang=ko&moves=5454%2B%2B%2B");
  await expect(remote.locator(".status")).toHaveText("7회 만에 도착! 최소보다 1회 많습니다.");
  await chooseMode(page, "learn");
  const { answer } = await stepThrough(remote);
  expect(answer.sentence).toContain("5455번을 입력하고 + 버튼을 2회 누르면 4 + 2 = 6회입니다.");
});

for (const [name, input] of Object.entries({
  "no digit": "7 10 0 1 2 3 4 5 6 7 8 9",
  "no route": "7 3 7 %2B -",
  "1,000 digits": `${"7".repeat(1000)} 2 7 8`,
})) {
  soakTest(`every step is whole with ${name}`, async ({ open }) => {
    const steps = await stepThrough(await open(`#puzzle=remote&input=${input}&explain=1`));
    expect(Object.keys(steps)).not.toContain("limit");
    expect(JSON.stringify(steps)).not.toMatch(/undefined|null|NaN|\d{23}/);
  });
}
