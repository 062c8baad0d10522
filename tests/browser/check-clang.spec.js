import { MORE_PROGRAMS, PROGRAMS } from "../support/c-programs.js";
import { checkInPage, expectSameVerdict } from "../support/in-page.js";
import { rightProgram, wrongProgram } from "../support/programs.js";
import { rounds } from "../support/soak.js";
import { chooseMode, expect, PUZZLES, test } from "./fixtures.js";

test.describe.configure({ timeout: rounds(600_000, 1_800_000) });

test("C and C++ get a judge's verdict, or none", async ({ page, open }) => {
  await open("?puzzle=digits");
  await chooseMode(page, "check");
  for (const program of rounds(PROGRAMS, [...PROGRAMS, ...MORE_PROGRAMS])) {
    const { name, language = "cpp", code, verdict, says, isGuarded, isRefused } = program;
    await test.step(name, async () => {
      const card = verdict
        ? await expectSameVerdict(page, { puzzle: "digits", language, code, verdict })
        : await checkInPage(page, code);
      if (says) await expect(card).toContainText(says);
      if (isGuarded) await expect(card.getByRole("heading")).toContainText("Index out of range");
      if (verdict === "error" || isRefused)
        expect((await card.innerText()).includes("This page cannot run that")).toBe(!!isRefused);
    });
  }
});

for (const puzzle of rounds(["clocks"], PUZZLES))
  test(`a mistake in ${puzzle} is caught`, async ({ page, open }) => {
    await open(`?puzzle=${puzzle}`);
    await chooseMode(page, "check");
    for (const language of ["cpp", "c"]) {
      const programs = [
        { code: wrongProgram(puzzle, language), verdict: "wrong" },
        ...rounds([], [{ code: rightProgram(puzzle, language), verdict: "agreed" }]),
      ];
      for (const program of programs) await expectSameVerdict(page, { puzzle, language, ...program });
    }
  });
