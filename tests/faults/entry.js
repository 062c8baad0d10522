// What core.js bundles.

export { search } from "../../www/check/search.js";
export { start, withCore } from "../../www/wasm/instance.js";
