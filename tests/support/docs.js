import { readFileSync } from "node:fs";

/** The code blocks of one language in a page of the docs. */
export function codeBlocks(page, language) {
  const text = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8");
  return [...text.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, code]) => code);
}
