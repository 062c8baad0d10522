// The lessons' numbers against the core, and the solutions' regions against its steps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solutionLines } from "../../scripts/build/lesson-code.js";
import { readSource } from "../../scripts/build/lessons.js";
import { CODE_LANGUAGE_IDS, covers } from "../../www/lessons/code-languages.js";
import { LANGUAGES, PUZZLES, pageName } from "../../www/lessons/layout.js";
import { core } from "../faults/core.js";
import { explain } from "../support/lesson-facts.js";
import { falseClaims, unclaimedNumbers } from "../support/lesson-numbers.js";

for (const language of LANGUAGES) {
  for (const puzzle of [undefined, ...PUZZLES]) {
    test(`every number in ${pageName(language, puzzle)} is given, or checked`, () => {
      const source = readSource(pageName(language, puzzle));
      // The example post is about the clocks, and names all four problems.
      const faults = [
        ...falseClaims(source, puzzle ?? "clocks"),
        ...unclaimedNumbers(source, puzzle ? [puzzle] : PUZZLES),
      ];
      assert.deepEqual(faults, []);
    });
  }
}

test("a wrong answer in a lesson is caught, with or without its claim", () => {
  for (const language of LANGUAGES) {
    const source = readSource(pageName(language, "digits"));
    const claimed = source.replace("{{2098 |", "{{2097 |");
    assert.match(falseClaims(claimed, "digits").join(), /2097 .* is 2098/);
    const bare = source.replace(/\{\{2098 .*?\}\}/, "2097");
    assert.match(unclaimedNumbers(bare, ["digits"]).join(), /\[2097\]/);
  }
  assert.equal(unclaimedNumbers("<p>It takes 7 presses, and the answer is 6.</p>", ["remote"]).length, 2);
  assert.equal(falseClaims("{{five | flips(1, 6)}} {{다섯 | flips(1, 6)}}", "elevator").length, 2);
});

for (const puzzle of PUZZLES) {
  test(`${puzzle}: the three solutions mark the same steps, all of the simple method`, () => {
    const [python, ...others] = CODE_LANGUAGE_IDS.map(
      (id) => new Set(solutionLines(puzzle, id).flatMap(({ steps }) => steps)),
    );
    assert.ok(python.size >= 4);
    for (const other of others) assert.deepEqual(other, python);
    const { names, fastFrom } = explain(puzzle, core.samples(puzzle)[0].setup.input);
    const simple = names.slice(0, fastFrom);
    for (const name of python)
      assert.ok(
        simple.some((step) => covers([name], step)),
        `${name} is none of ${simple}`,
      );
  });
}
