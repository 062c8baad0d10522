// Bundles each entry point into one file, with the wasm inside.

import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transformSync } from "esbuild";
import { fail, root } from "../shell.js";

const WIDGET_BUDGET = 170_000;
/** Node prints the source line of an uncaught error, which must not be the whole file.
 * @type {import("esbuild").BuildOptions} */
const MODULE = { format: "esm", lineLimit: 160 };

/** Supplies the module that www/wasm/inline.d.ts declares.
 * @param {string} folder
 * @returns {import("esbuild").Plugin} */
function inlineWasm(folder) {
  // wasm-bindgen's glue holds one instance for good. Inside a function, each call makes a fresh one.
  const glue = transformSync(readFileSync(join(folder, "bindings.js"), "utf8"), {
    format: "iife",
    globalName: "glue",
  });
  const packed = readFileSync(join(folder, "packed.wasm.gz"), "base64");
  const contents = `export const packedWasm = "${packed}"; export function createGlue() { ${glue.code}; return glue; }`;
  return {
    name: "inline-wasm",
    setup(builder) {
      builder.onResolve({ filter: /^inline:wasm$/ }, ({ path }) => ({ path, namespace: "inline" }));
      builder.onLoad({ filter: /./, namespace: "inline" }, () => ({ contents }));
    },
  };
}

/** @param {string} css */
const squeezeCss = (css) => css.replace(/\/\*.*?\*\//g, "").replace(/\s*([{};,])\s*|(:) /g, "$1$2");

/** esbuild leaves template literals alone, and Lit's are full of spaces and comments.
 * @type {import("esbuild").Plugin} */
const squeezeTemplates = {
  name: "squeeze-templates",
  setup(builder) {
    builder.onLoad(
      { filter: /www[\\/](element|elevator|remote|digits|clocks|frame|puzzles)[\\/].*\.ts$/ },
      ({ path }) => ({
        contents: readFileSync(path, "utf8")
          .replace(/\n +/g, "\n")
          .replace(/css`[^`]*`/g, squeezeCss),
        loader: "ts",
      }),
    );
  },
};

/** @param {{ widget: string, full: string }} wasm folders from `buildWasm` */
export async function bundleAll({ widget, full }) {
  /** @type {[entry: string, out: string, wasm: string, options: import("esbuild").BuildOptions][]} */
  const bundles = [
    ["www/widget.ts", "widget.js", widget, { format: "iife" }],
    ["www/page/main.ts", "page.js", full, { format: "iife" }],
    ["www/page/offline-worker.ts", "offline.js", full, { format: "iife" }],
    ["www/page/styles/page.css", "page.css", full, {}],
    ["www/api.ts", "index.js", full, MODULE],
    ["cli/main.ts", "cli.js", full, { ...MODULE, platform: "node", banner: { js: "#!/usr/bin/env node" } }],
  ];
  for (const [entry, out, folder, options] of bundles) {
    await build({
      absWorkingDir: root,
      entryPoints: [entry],
      outfile: `pkg/${out}`,
      bundle: true,
      minify: true,
      // Escaped, Korean survives a host page that declares another encoding.
      charset: "ascii",
      target: ["chrome105", "firefox113", "safari16.4", "node20"],
      legalComments: "none",
      plugins: [inlineWasm(folder), squeezeTemplates],
      ...options,
    });
  }
  chmodSync(join(root, "pkg/cli.js"), 0o755);
}

export function checkWidgetSize() {
  const size = gzipSync(readFileSync(join(root, "pkg/widget.js"))).length;
  console.log(`pkg/widget.js is ${size} bytes gzipped, of ${WIDGET_BUDGET} allowed.`);
  if (size > WIDGET_BUDGET) fail("The widget is over its size budget.");
}
