import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";

const ESCAPES = { lt: "<", gt: ">", amp: "&", quot: '"' };

/** The solution that a lesson prints in `python`, `cpp` or `java`. */
export function printedSolution(puzzle, language, spoken = "en") {
  const page = readFileSync(join(root, `post/${puzzle}.${spoken}.html`), "utf8");
  const code = new RegExp(
    `class="solution"(?:(?!</details>)[^])*?class="language-${language}">([^]*?)</code>`,
  );
  return `${page.match(code)[1].replace(/&(lt|gt|amp|quot);/g, (_, name) => ESCAPES[name])}\n`;
}
