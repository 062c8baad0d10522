// Supplies the modules that www/wasm/inline.d.ts declares.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, buildSync, transformSync } from "esbuild";
import { root } from "../project.js";

/** The glue, with a start that takes only a compiled module. wasm-bindgen's own can also fetch one.
 * @param {string} folder */
const leanGlue = (folder) =>
  `${readFileSync(join(folder, "bindings.js"), "utf8").replace(", __wbg_init as default", "")}
  export default async ({ module_or_path: module }) =>
    __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);`;

/** `inline:wasm`, `inline:full-wasm` and `inline:glue`. Each argument is a folder from `buildWasm`.
 * @param {string} first what `start` runs
 * @param {string} [full] what may take its place
 * @returns {import("esbuild").Plugin} */
export function inlineWasm(first, full = first) {
  /** @param {string} folder
   * @param {import("esbuild").BuildOptions} options */
  async function load(folder, options) {
    // wasm-bindgen's glue holds one instance for good. Inside a function, each call makes a fresh one.
    const { outputFiles } = buildSync({
      stdin: { contents: leanGlue(folder), resolveDir: folder },
      bundle: true,
      format: "iife",
      globalName: "glue",
      logOverride: { "empty-import-meta": "silent" },
      write: false,
    });
    const worker = await bundleWorker(join(root, "www/wasm/search-worker.ts"), {
      ...options,
      plugins: [inlineWasm(folder)],
    });
    return [
      // The worker has its own glue. Side by side, gzip stores much of the two only once.
      `export const searchWorker = ${JSON.stringify(worker)};`,
      `export function createGlue() { ${outputFiles[0]?.text}; return glue; }`,
      `export const packedWasm = "${readFileSync(join(folder, "packed.wasm.gz"), "base64")}";`,
    ].join("\n");
  }
  return {
    name: "inline-wasm",
    setup(builder) {
      builder.onResolve({ filter: /^inline:glue$/ }, () => ({ path: join(full, "bindings.js") }));
      builder.onResolve({ filter: /^inline:(full-)?wasm$/ }, ({ path }) => ({
        path: path.slice("inline:".length),
        namespace: "inline",
      }));
      builder.onLoad({ filter: /./, namespace: "inline" }, async ({ path }) => ({
        contents: await load(path === "wasm" ? first : full, builder.initialOptions),
      }));
    },
  };
}

/** @param {string} path
 * @param {import("esbuild").BuildOptions} options */
async function bundleWorker(path, options) {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [path],
    format: "iife",
    splitting: false,
    logOverride: { "empty-import-meta": "silent" },
    write: false,
  });
  return outputFiles[0]?.text;
}

/** `worker:PATH`: that module, bundled into the text of a classic script.
 * @type {import("esbuild").Plugin} */
export const inlineWorkers = {
  name: "inline-workers",
  setup(builder) {
    builder.onResolve({ filter: /^worker:/ }, async ({ path, resolveDir, kind }) => {
      const resolved = await builder.resolve(path.slice("worker:".length), { resolveDir, kind });
      return { errors: resolved.errors, path: resolved.path, namespace: "worker" };
    });
    builder.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => ({
      contents: await bundleWorker(path, builder.initialOptions),
      loader: "text",
    }));
  },
};

/** A stylesheet that a module imports: its minified text.
 * @type {import("esbuild").Plugin} */
export const inlineStyles = {
  name: "inline-styles",
  setup(builder) {
    builder.onResolve({ filter: /\.css$/ }, ({ path, resolveDir, kind }) =>
      kind === "import-statement" ? { path: join(resolveDir, path), namespace: "styles" } : undefined,
    );
    builder.onLoad({ filter: /./, namespace: "styles" }, ({ path }) => {
      const { target } = builder.initialOptions;
      const { code } = transformSync(readFileSync(path, "utf8"), { loader: "css", minify: true, target });
      return { contents: code, loader: "text" };
    });
  },
};
