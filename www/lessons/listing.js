// A solution file as lines to show, for the lessons and for Learn.
// In the file, a comment line `steps: A B` gives the lines under it to those steps, up to the next such line.

import highlighter from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import java from "highlight.js/lib/languages/java";
import python from "highlight.js/lib/languages/python";

/** @import { CodeLanguage } from "./code-languages.js" */
/** @typedef {{ text: string, steps: string[] }} Line */

const MARKER = /^\s*(?:#|\/\/) steps:(.*)$/;
const COMMENT = { python: /(?<=# ).+/, cpp: /(?<=\/\/ ).+/, java: /(?<=\/\/ ).+/ };

for (const [name, grammar] of Object.entries({ cpp, java, python }))
  highlighter.registerLanguage(name, grammar);

/** The file's lines without its markers.
 * @param {string} source
 * @param {CodeLanguage} codeLanguage
 * @param {Record<string, string>} [translations] of every comment
 * @returns {Line[]} */
export function readLines(source, codeLanguage, translations) {
  /** @param {string} comment */
  const translate = (comment) => {
    const translation = translations ? translations[comment] : comment;
    if (!translation) throw new Error(`www/lessons/solutions has no translation of "${comment}".`);
    return translation;
  };
  /** @type {Line[]} */
  const lines = [];
  /** @type {string[]} */
  let steps = [];
  for (const text of source.trimEnd().split(/\r?\n/)) {
    const marker = MARKER.exec(text);
    if (marker) steps = marker[1]?.match(/\S+/g) ?? [];
    else lines.push({ text: text.replace(COMMENT[codeLanguage], translate), steps: text ? steps : [] });
  }
  return lines;
}

/** One line as coloured HTML. No comment or string of the solutions spans lines.
 * @param {string} text
 * @param {CodeLanguage} language */
export const colour = (text, language) => highlighter.highlight(text, { language }).value;
