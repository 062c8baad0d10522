// Builds the pages in post/ from www/lessons. They are plain HTML, so they read without JavaScript.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withoutClaimMarks } from "../../www/lessons/claims.js";
import { LANGUAGES, layOut, PUZZLES, pageName, WORDS } from "../../www/lessons/layout.js";
import { root } from "../project.js";
import { excerpt, wholeSolution } from "./lesson-code.js";
import { addPictures } from "./lesson-pictures.js";

/** @import { Language, Puzzle } from "../../www/lessons/layout.js" */
/** @import { Site } from "./site.js" */

const FIGURE_WITH_CODE = /<figure class="with-code">(.+?)<\/figure>/gs;
/** A source is its description, and then its text from the `<h1>` on. */
const SOURCE = /^<meta name="description" content="(.+?)" \/>\n<h1>(.+?)<\/h1>\n(.+)$/s;

/** @param {string} path */
export const readSource = (path) => readFileSync(join(root, "www/lessons", path), "utf8");

/** @param {Language} language
 * @param {Puzzle} [puzzle] */
function partsOf(language, puzzle) {
  const name = pageName(language, puzzle);
  const [, description, heading, text] = SOURCE.exec(withoutClaimMarks(readSource(name))) ?? [];
  if (!description || !heading || !text)
    throw new Error(`www/lessons/${name} needs a description and an <h1>.`);
  return { description, heading, text };
}

/** Puts each part where the text has a comment with its name.
 * @param {string} text
 * @param {Record<string, string>} parts */
const fill = (text, parts) =>
  Object.entries(parts).reduce((text, [name, part]) => {
    if (!text.includes(`<!-- ${name} -->`)) throw new Error(`A page in www/lessons lacks <!-- ${name} -->.`);
    return text.replace(`<!-- ${name} -->`, () => part);
  }, text);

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

/** @param {Site} site
 * @param {Puzzle} puzzle
 * @param {Language} language */
function counterExampleTable({ counterExamples }, puzzle, language) {
  const words = WORDS[language];
  const rows = counterExamples(puzzle, language).map(
    ({ input, answer, name, why, query }) => `<tr>
<td><pre><code>${input}</code></pre><button type="button" data-copied="${words.copied}">${words.copy}</button></td>
<td>${answer}</td>
<td><b>${name}</b><br />${why} <a href="../index.html?${query.replaceAll("&", "&amp;")}">${words.explain}</a></td>
</tr>`,
  );
  return `<section id="counter-examples">
<h2>${words.counterExamples}</h2>
<p>${words.tryThese}</p>
<table>
<thead><tr>${words.columns.map((name) => `<th>${name}</th>`).join("")}</tr></thead>
<tbody>${rows.join("\n")}</tbody>
</table>
</section>`;
}

/** @param {Site} site
 * @param {Language} language
 * @param {Puzzle} puzzle */
export const titleOf = (site, language, puzzle) => WORDS[language].title(site.HEADINGS[puzzle][language]);

/** @param {Site} site
 * @param {Language} language
 * @param {Puzzle} puzzle */
function lesson(site, language, puzzle) {
  const words = WORDS[language];
  const { description, heading, text } = partsOf(language, puzzle);
  const { originalUrl, [language]: named } = site.HEADINGS[puzzle];
  const [title, next] = [titleOf(site, language, puzzle), PUZZLES[PUZZLES.indexOf(puzzle) + 1] ?? "elevator"];
  const check = `<a class="action primary" href="../index.html?puzzle=${puzzle}&amp;check=1&amp;lang=${language}">${words.check}</a>`;
  const body = fill(addExcerpts(text, puzzle, language), {
    "simple solution": wholeSolution(puzzle, language, "simple"),
    "fast solution": wholeSolution(puzzle, language, "fast"),
    "counter-examples": counterExampleTable(site, puzzle, language),
  });
  const main = `<h1>${title}</h1>
<p class="subtitle">${heading}</p>
<p><a class="action" href="#counter-examples">${words.counterExamples}</a><a class="action" href="#code">${words.code}</a>${check}</p>
${body}<h2>${words.nowWrite}</h2>
<p>${words.checkerDoes}</p>
<p>${check}</p>
<p><a rel="next" href="${pageName(language, next)}">${words.next}: ${titleOf(site, language, next)} →</a></p>
`;
  const footer = words.credit(`<a href="${originalUrl}">${named.original}</a>`);
  return {
    topic: puzzle,
    title,
    description,
    main,
    footer,
    preview: `post/previews/${puzzle}.${language}.png`,
  };
}

/** The list of lessons, and the example post.
 * @param {Site} site
 * @param {Language} language */
function otherPages(site, language) {
  const words = WORDS[language];
  const link = (/** @type {Puzzle} */ puzzle) =>
    `<a href="${pageName(language, puzzle)}">${titleOf(site, language, puzzle)}</a>`;
  const entries = PUZZLES.map(
    (puzzle) => `<h2>${link(puzzle)}</h2>\n<p>${partsOf(language, puzzle).description}</p>\n`,
  );
  const { description, heading, text } = partsOf(language);
  const lessons = `<ul>${PUZZLES.map((puzzle) => `<li>${link(puzzle)}</li>`).join("")}</ul>`;
  const preview = `post/previews/site.${language}.png`;
  return [
    {
      topic: /** @type {const} */ ("lessons"),
      title: words.allLessons,
      description: words.listed,
      main: `<h1>${words.allLessons}</h1>\n<p class="lead">${words.listed}</p>\n${entries.join("")}`,
      preview,
    },
    {
      topic: undefined,
      title: heading,
      description,
      main: `<h1>${heading}</h1>\n${fill(text, { lessons })}`,
      preview,
    },
  ];
}

/** @param {Site} site */
export async function buildLessons(site) {
  const built = [];
  for (const language of LANGUAGES) {
    for (const page of [
      ...PUZZLES.map((puzzle) => lesson(site, language, puzzle)),
      ...otherPages(site, language),
    ]) {
      const html = layOut({ ...page, language, main: await addPictures(page.main, language, site) });
      built.push({ path: join(root, "post", pageName(language, page.topic)), html });
    }
  }
  return built;
}

/** @param {Site} site */
export async function writeLessons(site) {
  for (const { path, html } of await buildLessons(site)) writeFileSync(path, html);
}
