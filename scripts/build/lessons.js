// Builds the pages in post/ from www/lessons. They are plain HTML, so they read without JavaScript.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, layOut, PUZZLES, pageName } from "../../www/lessons/layout.js";
import { root } from "../project.js";

/** @import { Language, Puzzle } from "../../www/lessons/layout.js" */

const SOURCES = join(root, "www/lessons");
const SOLUTIONS_GO_HERE = "<!-- solutions -->";
/** In the order of the page. The first is open. */
const CODE_LANGUAGES = [
  { id: "python", name: "Python", extension: ".py", comment: /(?<=# ).+/g },
  { id: "cpp", name: "C++", extension: ".cpp", comment: /(?<=\/\/ ).+/g },
  { id: "java", name: "Java", extension: ".java", comment: /(?<=\/\/ ).+/g },
];

/** @param {string} path */
const read = (path) => readFileSync(join(SOURCES, path), "utf8");

/** @param {string} text */
const escapeText = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** @param {string} comment
 * @param {Language} language */
function translate(comment, language) {
  if (language === "en") return comment;
  const file = `solutions/comments.${language}.json`;
  const translation = JSON.parse(read(file))[comment];
  if (!translation) throw new Error(`www/lessons/${file} does not translate "${comment}".`);
  return translation;
}

/** @param {Puzzle} puzzle
 * @param {Language} language */
function solutionsHtml(puzzle, language) {
  const files = readdirSync(join(SOURCES, "solutions", puzzle));
  return CODE_LANGUAGES.map(({ id, name, extension, comment }, index) => {
    const file = files.find((file) => file.endsWith(extension));
    if (!file) throw new Error(`www/lessons/solutions/${puzzle} has no ${extension} file.`);
    const code = read(`solutions/${puzzle}/${file}`).replace(comment, (text) => translate(text, language));
    return `<details class="solution" name="solution"${index === 0 ? " open" : ""}>
<summary>${name}</summary>
<pre tabindex="0"><code class="language-${id}">${escapeText(code.trimEnd())}</code></pre>
</details>`;
  }).join("\n");
}

/** A source is the page's `<meta>` lines, if any, and then its text from the `<h1>` on.
 * @param {Language} language
 * @param {Puzzle} [puzzle] */
function buildPage(language, puzzle) {
  const name = pageName(language, puzzle);
  const source = read(name);
  const heading = /<h1>(.+)<\/h1>/.exec(source);
  if (!heading?.[1]) throw new Error(`www/lessons/${name} has no <h1>.`);
  let main = source.slice(heading.index);
  if (puzzle) {
    if (!main.includes(SOLUTIONS_GO_HERE)) throw new Error(`www/lessons/${name} lacks ${SOLUTIONS_GO_HERE}.`);
    main = main.replace(SOLUTIONS_GO_HERE, () => solutionsHtml(puzzle, language));
  }
  const html = layOut({ language, puzzle, title: heading[1], meta: source.slice(0, heading.index), main });
  return { path: join(root, "post", name), html };
}

export const buildLessons = () =>
  LANGUAGES.flatMap((language) => [undefined, ...PUZZLES].map((puzzle) => buildPage(language, puzzle)));

export function writeLessons() {
  for (const { path, html } of buildLessons()) writeFileSync(path, html);
}
