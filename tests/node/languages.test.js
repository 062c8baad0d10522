// The command on source files: every puzzle in every language, and so every lesson's solutions.

import assert from "node:assert/strict";
import { checkFile } from "../support/command.js";
import { solutionFile } from "../support/lessons.js";
import { soakUnless } from "../support/node-test.js";
import { EXTENSIONS, FAULTS, rightProgram, wrongProgram } from "../support/programs.js";
import { rounds } from "../support/soak.js";

/** The samples, and in a soak every trap and corner. A slow machine must not change what is tried. */
const CASES = rounds(4, 40);
const UNHURRIED = ["--json", "--budget", "900", "--timeout", "120"];
/** Diagnosis and shrinking take many runs, so only a soak tries a wrong program for every pair. */
const WRONG_IN = { python: "digits", c: "clocks" };

for (const [puzzle, { mistake }] of Object.entries(FAULTS)) {
  for (const [language, extension] of Object.entries(EXTENSIONS)) {
    soakUnless(puzzle === "elevator")(`${puzzle} in ${language}: the right program agrees`, async () => {
      const options = [...UNHURRIED, "--cases", `${CASES}`];
      const right = await checkFile(puzzle, `right.${extension}`, rightProgram(puzzle, language), options);
      assert.deepEqual([right.status, right.verdict, right.agreed], [0, "agreed", CASES], right.stdout);
    });

    soakUnless(WRONG_IN[language] === puzzle)(
      `${puzzle} in ${language}: the wrong program is caught`,
      async () => {
        const wrong = await checkFile(
          puzzle,
          `wrong.${extension}`,
          wrongProgram(puzzle, language),
          UNHURRIED,
        );
        assert.deepEqual([wrong.status, wrong.verdict, wrong.trap], [1, "wrong", mistake], wrong.stdout);
      },
    );
  }
}

for (const puzzle of Object.keys(FAULTS)) {
  for (const language of ["python", "cpp", "java"]) {
    soakUnless(language === "python")(`${puzzle} in ${language}: the fast program agrees`, async () => {
      const cases = language === "cpp" ? 1000 : rounds(8, 60);
      const code = solutionFile(puzzle, language, "fast");
      const fast = await checkFile(puzzle, `fast.${EXTENSIONS[language]}`, code, [
        ...UNHURRIED,
        "--cases",
        `${cases}`,
      ]);
      assert.deepEqual([fast.status, fast.verdict, fast.agreed], [0, "agreed", cases], fast.stdout);
    });
  }
}
