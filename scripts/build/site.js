// Runs prerender.ts on the wasm in pkg/.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../project.js";
import { bundle, ES_MODULE, WITHOUT_DOM } from "./bundler.js";

/** @typedef {typeof import("./prerender.ts")} Site */

/** @returns {Promise<Site>} */
export async function loadSite() {
  const [path, filename] = [join(root, "target"), `prerender-${process.pid}.mjs`];
  await bundle(
    "./scripts/build/prerender.ts",
    { "built/wasm": join(root, "pkg/core.js") },
    { ...ES_MODULE, ...WITHOUT_DOM, output: { ...ES_MODULE.output, path, filename } },
  );
  try {
    return await import(pathToFileURL(join(path, filename)).href);
  } finally {
    rmSync(join(path, filename));
  }
}
