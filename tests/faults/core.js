// The checker's search and the core behind it, which no file in pkg/ exports.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle as build, ES_MODULE } from "../../scripts/build/bundler.js";
import { root } from "../../scripts/project.js";

const [path, filename] = [join(root, "target/faults"), `search-${process.pid}.mjs`];
await build(
  "./tests/faults/entry.js",
  { "built/wasm": join(root, "pkg/core.js") },
  { ...ES_MODULE, target: "node20", output: { ...ES_MODULE.output, path, filename } },
);
const bundle = await import(pathToFileURL(join(path, filename)));
rmSync(join(path, filename));
await bundle.start();

export const { search } = bundle;
/** All that entry.js lists. */
export const checker = bundle;
export const core = bundle.withCore((instance) => instance);
