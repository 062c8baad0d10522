// `{{TEXT | EXPRESSION}}` in a lesson claims that the numbers in TEXT are what EXPRESSION computes.
// The reader sees TEXT, and tests/node/lessons.test.js holds it to the core.

export const CLAIM = /\{\{(.+?) \| (.+?)\}\}/gs;

/** @param {string} source */
export const withoutClaimMarks = (source) => source.replace(CLAIM, "$1");
