import { solutionLines } from "../../scripts/build/lesson-code.js";

/** A lesson's solution in `python`, `cpp` or `java`, as the reader sees it. */
export const solutionFile = (puzzle, language, method) =>
  solutionLines(puzzle, language, "en", method)
    .map(({ text }) => `${text}\n`)
    .join("");
