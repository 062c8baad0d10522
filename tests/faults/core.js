// The checker's search and the core behind it, which no file in pkg/ exports.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { inlineWasm, inlineWorkers } from "../../scripts/build/inline.js";
import { buildWasm } from "../../scripts/build/wasm.js";
import { root } from "../../scripts/project.js";
import { needWasmTools } from "../../scripts/tools.js";

needWasmTools();
const outfile = join(root, "target/faults/search.mjs");
await build({
  entryPoints: [join(root, "tests/faults/entry.js")],
  outfile,
  bundle: true,
  format: "esm",
  plugins: [inlineWasm(await buildWasm("quick")), inlineWorkers],
});
const bundle = await import(pathToFileURL(outfile));
await bundle.start();

export const { search } = bundle;
export const core = bundle.withCore((instance) => instance);
