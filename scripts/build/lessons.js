// Builds the pages in post/ from www/lessons. They are plain HTML, so they read without JavaScript.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withoutClaimMarks } from "../../www/lessons/claims.js";
import { ending, LANGUAGES, layOut, PUZZLES, pageName } from "../../www/lessons/layout.js";
import { root } from "../project.js";
import { excerpt, wholeSolution } from "./lesson-code.js";

/** @import { Language, Puzzle } from "../../www/lessons/layout.js" */

const SOURCES = join(root, "www/lessons");
const SOLUTIONS_GO_HERE = "<!-- solutions -->";
const FIGURE_WITH_CODE = /<figure class="with-code">(.+?)<\/figure>/gs;

/** @param {string} path */
export const readSource = (path) => readFileSync(join(SOURCES, path), "utf8");

/** Gives each `<figure class="with-code">` the lines of its step, and of the steps that links take it to.
 * @param {string} main
 * @param {Puzzle} puzzle
 * @param {Language} language */
const addExcerpts = (main, puzzle, language) =>
  main.replace(FIGURE_WITH_CODE, (_, /** @type {string} */ content) => {
    const [id, step = ""] = [/ id="(.+?)"/, / step="(.+?)"/].map((pattern) => pattern.exec(content)?.[1]);
    const links = main.matchAll(new RegExp(`data-puzzle="${id}" href="[^"]*step=([^&"]+)`, "g"));
    const code = excerpt(puzzle, language, [step, ...Array.from(links, (link) => link[1] ?? "")]);
    return `<figure class="with-code">${content}${code}\n</figure>`;
  });

/** @param {Language} language
 * @param {Puzzle} [puzzle] */
function titleOf(language, puzzle) {
  const name = pageName(language, puzzle);
  const title = /<h1>(.+)<\/h1>/.exec(readSource(name))?.[1];
  if (!title) throw new Error(`www/lessons/${name} has no <h1>.`);
  return withoutClaimMarks(title);
}

/** A source is the page's `<meta>` lines, if any, and then its text from the `<h1>` on.
 * @param {Language} language
 * @param {Puzzle} [puzzle] */
function buildPage(language, puzzle) {
  const name = pageName(language, puzzle);
  const title = titleOf(language, puzzle);
  const source = withoutClaimMarks(readSource(name));
  const start = source.indexOf("<h1>");
  let main = source.slice(start);
  if (puzzle) {
    if (!main.includes(SOLUTIONS_GO_HERE)) throw new Error(`www/lessons/${name} lacks ${SOLUTIONS_GO_HERE}.`);
    const next = PUZZLES[PUZZLES.indexOf(puzzle) + 1] ?? "elevator";
    main = addExcerpts(main, puzzle, language).replace(SOLUTIONS_GO_HERE, () =>
      wholeSolution(puzzle, language),
    );
    main += ending(language, puzzle, next, titleOf(language, next));
  }
  const html = layOut({ language, puzzle, title, meta: source.slice(0, start), main });
  return { path: join(root, "post", name), html };
}

export const buildLessons = () =>
  LANGUAGES.flatMap((language) => [undefined, ...PUZZLES].map((puzzle) => buildPage(language, puzzle)));

export function writeLessons() {
  for (const { path, html } of buildLessons()) writeFileSync(path, html);
}
