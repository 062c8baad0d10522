// C and C++ through the page's workers. What clang makes of each idiom is in tests/node/clang.test.js.

import { PROGRAMS } from "../support/c-programs.js";
import { checkInPage, expectSameVerdict } from "../support/in-page.js";
import { rightProgram, wrongProgram } from "../support/programs.js";
import { expect, soakTest, test } from "./fixtures.js";

const codeOf = (name) => PROGRAMS.find((program) => program.name === name).code;

test("a wrong C program gets a counter-example", async ({ page, open }) => {
  await open("?puzzle=clocks&check=1");
  await expect(await checkInPage(page, wrongProgram("clocks", "c"))).toContainText(
    "Taking the first solution",
  );
});

soakTest("C++ gets a verdict, or a refusal", async ({ page, open }) => {
  await open("?puzzle=clocks&check=1");
  await expect(await checkInPage(page, wrongProgram("clocks", "cpp"))).toContainText(
    "Taking the first solution",
  );

  await open("?puzzle=digits&check=1");
  await expect(await checkInPage(page, codeOf("an array's index"))).toContainText(
    /Index out of range.*Go to line 11/s,
  );
  // The program's sandbox is replaced at an edit, and the compiler's stays.
  const frames = await page.locator("iframe[sandbox]").elementHandles();
  await expect(await checkInPage(page, codeOf("division by zero"))).toContainText("division by zero");
  const areKept = await Promise.all(frames.map((each) => each.evaluate((frame) => frame.isConnected)));
  expect(areKept.sort()).toEqual([false, true]);
  for (const [name, says] of [
    ["a missing semicolon", /does not compile.*Go to line 11/s],
    ["pointers measured as ints", /each pointer takes 8 bytes.*Go to line 15/s],
    ["deep recursion", /This page cannot run that.*recursion is deeper/s],
  ])
    await expect(await checkInPage(page, codeOf(name))).toContainText(says);
  await expectSameVerdict(page, {
    puzzle: "digits",
    language: "cpp",
    code: rightProgram("digits", "cpp"),
    verdict: "agreed",
  });
});
