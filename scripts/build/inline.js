// Supplies the modules that www/wasm/inline.d.ts declares.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, buildSync, transformSync } from "esbuild";
import { root } from "../project.js";

/** `inline:wasm` and `inline:glue`.
 * @param {string} folder from `buildWasm`
 * @returns {import("esbuild").Plugin} */
export function inlineWasm(folder) {
  const bindings = join(folder, "bindings.js");
  function load() {
    // wasm-bindgen's glue holds one instance for good. Inside a function, each call makes a fresh one.
    const { outputFiles } = buildSync({
      entryPoints: [bindings],
      bundle: true,
      format: "iife",
      globalName: "glue",
      logOverride: { "empty-import-meta": "silent" },
      write: false,
    });
    const packed = readFileSync(join(folder, "packed.wasm.gz"), "base64");
    return {
      contents: [
        // The worker has its own glue. Side by side, gzip stores much of the two only once.
        'export { default as searchWorker } from "worker:./search-worker.js";',
        `export function createGlue() { ${outputFiles[0]?.text}; return glue; }`,
        `export const packedWasm = "${packed}";`,
      ].join("\n"),
      resolveDir: join(root, "www/wasm"),
    };
  }
  return {
    name: "inline-wasm",
    setup(builder) {
      builder.onResolve({ filter: /^inline:glue$/ }, () => ({ path: bindings }));
      builder.onResolve({ filter: /^inline:wasm$/ }, ({ path }) => ({ path, namespace: "inline" }));
      builder.onLoad({ filter: /./, namespace: "inline" }, load);
    },
  };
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
    builder.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => {
      const { outputFiles } = await build({
        ...builder.initialOptions,
        entryPoints: [path],
        format: "iife",
        splitting: false,
        logOverride: { "empty-import-meta": "silent" },
        write: false,
      });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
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
