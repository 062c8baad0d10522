// The solutions in a lesson: whole, and beside each figure the lines that carry out its step.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CODE_LANGUAGE_IDS, CODE_LANGUAGES, covers } from "../../www/lessons/code-languages.js";
import { WORDS } from "../../www/lessons/layout.js";
import { colour, readLines } from "../../www/lessons/listing.js";
import { root } from "../project.js";

/** @import { CodeLanguage } from "../../www/lessons/code-languages.js" */
/** @import { Language, Puzzle } from "../../www/lessons/layout.js" */
/** @typedef {"simple" | "fast"} Method */

const SOLUTIONS = join(root, "www/lessons/solutions");

/** @param {Puzzle} puzzle
 * @param {CodeLanguage} codeLanguage
 * @param {Language} language of the comments
 * @param {Method} method */
export function solutionLines(puzzle, codeLanguage, language = "en", method = "simple") {
  const file = method + CODE_LANGUAGES[codeLanguage].extension;
  const read = (/** @type {string} */ path) => readFileSync(join(SOLUTIONS, path), "utf8");
  const translations = language === "en" ? undefined : JSON.parse(read(`comments.${language}.json`));
  return readLines(read(`${puzzle}/${file}`), codeLanguage, translations);
}

/** Without the script, the buttons are hidden and all three listings show, each under its name.
 * @param {string} kind
 * @param {string} heading
 * @param {string} lastButton
 * @param {(id: CodeLanguage) => string} codeIn */
function codeBox(kind, heading, lastButton, codeIn) {
  const buttons = CODE_LANGUAGE_IDS.map(
    (id) => `<button type="button" data-choose="${id}">${CODE_LANGUAGES[id].name}</button>`,
  );
  const listings = CODE_LANGUAGE_IDS.map(
    (id) =>
      `<div class="listing ${id}"><b>${CODE_LANGUAGES[id].name}</b><pre tabindex="0"><code class="language-${id}">${codeIn(id)}</code></pre></div>`,
  );
  return `<div class="code ${kind}">
<div class="code-bar">${heading}${buttons.join("")}${lastButton}</div>
${listings.join("\n")}
</div>`;
}

/** @param {Puzzle} puzzle
 * @param {Language} language
 * @param {Method} method */
export function wholeSolution(puzzle, language, method) {
  const { copy, copied } = WORDS[language];
  return codeBox(
    `solution ${method}`,
    "",
    `<button type="button" data-copied="${copied}">${copy}</button>`,
    (id) =>
      solutionLines(puzzle, id, language, method)
        .map(({ text }) => colour(text, id))
        .join("\n"),
  );
}

/** The lines of all of `steps`, with those of the first lit.
 * @param {Puzzle} puzzle
 * @param {Language} language
 * @param {[string, ...string[]]} steps */
export function excerpt(puzzle, language, steps) {
  return codeBox("excerpt", `<span>${WORDS[language].thisStep}</span>`, "", (id) => {
    const lines = solutionLines(puzzle, id, language)
      .filter(({ text }) => text)
      .map((line, place) => ({ ...line, place, indent: line.text.search(/\S/) }))
      .filter((line) => steps.some((step) => covers(line.steps, step)));
    if (!lines.some((line) => covers(line.steps, steps[0])))
      throw new Error(`The ${id} solution of ${puzzle} has no lines for the step ${steps[0]}.`);
    const margin = Math.min(...lines.map(({ indent }) => indent));
    return lines
      .map((line, at) => {
        const skips = at > 0 && lines[at - 1]?.place !== line.place - 1;
        const lit = covers(line.steps, steps[0]) ? " current" : "";
        return `${skips ? '<span class="gap">⋮\n</span>' : ""}<span class="line${lit}" data-steps="${line.steps.join(" ")}" style="--indent: ${line.indent - margin}">${colour(line.text.slice(margin), id)}\n</span>`;
      })
      .join("");
  });
}
