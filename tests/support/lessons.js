import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/project.js";

const EXTENSIONS = { python: ".py", cpp: ".cpp", java: ".java" };

/** The text of a lesson's solution in `python`, `cpp` or `java`. */
export function solutionFile(puzzle, language) {
  const folder = join(root, "www/lessons/solutions", puzzle);
  const name = readdirSync(folder).find((name) => name.endsWith(EXTENSIONS[language]));
  return readFileSync(join(folder, name), "utf8");
}
