// pkg/picture.js: figures without a browser. docs/figures.md describes it.

import { drawQuery } from "./pictures/figure.js";

/** Draws one figure as a self-contained SVG, with its alt text as the `<title>`.
 * `state` is a link's query string, like an element's `state`. A bad one rejects with a `code`. */
export const toSvg = (state: string): Promise<string> => drawQuery(state);
