/** Draws one figure as a self-contained SVG, with its alt text as the `<title>`.
 * `state` is a link's query string, like an element's `state`. A bad one rejects with a `code`. */
export declare const toSvg: (state: string) => Promise<string>;
