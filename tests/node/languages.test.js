// The command on source files: every puzzle in every language, and so every lesson's solutions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkFile } from "../support/command.js";
import { printedSolution } from "../support/lessons.js";
import { EXTENSIONS, FAULTS, rightProgram, wrongProgram } from "../support/programs.js";
import { rounds } from "../support/soak.js";

/** The samples and every trap. A slow machine must not change what is tried. */
const CASES = rounds(16, 200);
const UNHURRIED = ["--json", "--budget", "900", "--timeout", "120"];

for (const [puzzle, { mistake }] of Object.entries(FAULTS)) {
  for (const [language, extension] of Object.entries(EXTENSIONS)) {
    test(`${puzzle} in ${language}: the right program agrees, and the wrong one is caught`, async () => {
      const [right, wrong] = await Promise.all([
        checkFile(puzzle, `right.${extension}`, rightProgram(puzzle, language), [
          ...UNHURRIED,
          "--cases",
          `${CASES}`,
        ]),
        checkFile(puzzle, `wrong.${extension}`, wrongProgram(puzzle, language), UNHURRIED),
      ]);
      assert.deepEqual([right.status, right.verdict, right.agreed], [0, "agreed", CASES], right.stdout);
      assert.deepEqual([wrong.status, wrong.verdict, wrong.trap], [1, "wrong", mistake], wrong.stdout);
    });
  }

  test(`${puzzle}: the Korean lesson prints the same solutions as the English one`, () => {
    const bare = (code) =>
      code
        .replace(/(\/\/|# ).*/g, "")
        .replace(/\s+/g, " ")
        .trim();
    for (const language of ["python", "cpp", "java"])
      assert.equal(bare(printedSolution(puzzle, language, "ko")), bare(printedSolution(puzzle, language)));
  });
}
