// The modules that the build supplies: see scripts/build/bundler.js.

/** In the widget and the page, it lacks the functions of the API and the playground. */
declare module "built/wasm" {
  /** The module, gzipped and in base64. */
  export const packedWasm: string;
  /** search-worker.ts, bundled into the text of a classic script. */
  export const searchWorker: string;
  /** Returns bindings that have no instance yet. */
  export function createGlue(): typeof import("../pkg/bindings.js");
}

/** The same with every function, for a page that has started on the widget's. */
declare module "built/full-wasm" {
  export * from "built/wasm";
}

/** The plain glue, for a worker: it holds one instance, and only what is imported is bundled. */
declare module "built/glue" {
  export const { initSync, readPaste, searchPlan }: typeof import("../pkg/bindings.js");
}

/** That module, bundled into the text of a classic script. */
declare module "*?worker" {
  const source: string;
  export default source;
}

/** A stylesheet's minified text. Those in www/page/styles become pkg/page.css instead. */
declare module "*.css" {
  const text: string;
  export default text;
}
