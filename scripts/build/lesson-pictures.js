// Puts each figure's picture inside its tag, so that a lesson can be read before its script, or without it.

import { parseDocument } from "htmlparser2";

const ELEMENT = /(<puzzle-(\w+)[^>]*>)(<\/puzzle-\w+>)/g;
/** The room that a figure has on a phone and on a desktop. A few figures are laid out differently in the two. */
const WIDTHS = { narrow: 366, wide: 556 };

/** @param {string} main
 * @param {string} lang
 * @param {import("./site.js").Site} site */
export async function addPictures(main, lang, { drawQuery }) {
  /** @type {string[]} */
  const filled = [];
  for (const [element, start, puzzle = "", end] of main.matchAll(ELEMENT)) {
    const { attribs } = /** @type {import("domhandler").Element} */ (parseDocument(element).firstChild);
    const query = String(new URLSearchParams({ puzzle, lang, ...attribs }));
    const [narrow, wide] = [await drawQuery(query, WIDTHS.narrow), await drawQuery(query, WIDTHS.wide)];
    const both = `<span class="narrow-only">${narrow}</span><span class="wide-only">${wide}</span>`;
    filled.push(start + (narrow === wide ? narrow : both) + end);
  }
  return main.replace(ELEMENT, () => filled.shift() ?? "");
}
