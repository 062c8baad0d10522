// The lessons' numbers against the core, and the solutions' regions against its steps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solutionLines } from "../../scripts/build/lesson-code.js";
import { readSource } from "../../scripts/build/lessons.js";
import { CODE_LANGUAGE_IDS, covers } from "../../www/lessons/code-languages.js";
import { LANGUAGES, PUZZLES, pageName } from "../../www/lessons/layout.js";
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

/** Between them, these have every step. */
const INPUTS = {
  elevator: ["48 2 5 35", "2051 4 7 1890"],
  remote: ["5700 3 0 1 8", "888 3 7 8 9", "1000 0", "7 9 0 1 2 3 4 5 6 7 8"],
  digits: ["2100", "1001", "9876543211"],
  clocks: ["0130/1200/3022/0200"],
};
/** These compare the methods or repeat a step, and so have no lines of their own. */
const WITHOUT_LINES = ["work", "guess"];

for (const puzzle of PUZZLES) {
  for (const method of ["simple", "fast"]) {
    test(`${puzzle}: the three ${method} programs fit the pane, and mark every step of their method`, () => {
      const steps = INPUTS[puzzle].flatMap((input) => {
        const { names, fastFrom } = explain(puzzle, input);
        return method === "simple" ? names.slice(0, fastFrom) : names.slice(fastFrom);
      });
      for (const id of CODE_LANGUAGE_IDS) {
        const marked = solutionLines(puzzle, id, "en", method).flatMap(({ steps }) => steps);
        assert.deepEqual(
          marked.filter((name) => !steps.some((step) => covers([name], step))),
          [],
          id,
        );
        assert.deepEqual(
          steps.filter((step) => !covers([...marked, ...WITHOUT_LINES], step)),
          [],
          id,
        );
        for (const language of LANGUAGES)
          for (const { text } of solutionLines(puzzle, id, language, method))
            assert(text.length + 0.7 * (text.match(/[가-힣]/g)?.length ?? 0) <= 66, text);
      }
    });
  }
}
