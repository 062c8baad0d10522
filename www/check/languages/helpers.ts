// What several descriptions are made with.

import type { Layout, Sample } from "./description.js";

/** A score in which each sign that is present counts once. */
export const countSigns = (signs: RegExp[]) => (sample: Sample) =>
  signs.filter((sign) => sign.test(sample.withoutComments)).length;

export const indented = (lines: string, depth: number) => lines.replace(/^/gm, " ".repeat(depth));

export const oneFile = (name: string, code: string): Layout => ({
  files: { [name]: code },
  own: name,
  entry: name,
});

/** The reader's function in one file, and in another the `main` that calls it. */
export function functionAndMain(extension: string, code: string, main: string): Layout {
  const [own, entry] = [`solution.${extension}`, `judge_main.${extension}`];
  return { files: { [own]: code, [entry]: main }, own, entry };
}
