// Bundles each entry point into one file, with the wasm inside.

import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { minify } from "terser";
import { fail, root } from "../shell.js";
import { inlineStyles, inlineWasm, inlineWorkers } from "./inline.js";
import { bundlePage } from "./parts.js";
import { templates } from "./templates.js";

const WIDGET_BUDGET = 170_000;
/** Node prints the source line of an uncaught error, which must not be the whole file.
 * @type {import("esbuild").BuildOptions} */
const MODULE = { format: "esm", lineLimit: 160 };

/** cross-spawn calls `require`, which a module lacks. */
const COMMAND_HEAD = `#!/usr/bin/env node
import { createRequire } from "node:module"; const require = createRequire(import.meta.url);`;

/** Returns the folders of the npm packages that went in.
 * @param {{ widget: string, full: string }} wasm folders from `buildWasm` */
export async function bundleAll({ widget, full }) {
  /** @type {Set<string>} */
  const packages = new Set();
  /** @param {Parameters<typeof inlineWasm>} wasm
   * @returns {import("esbuild").BuildOptions} */
  const common = (...wasm) => ({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    // Escaped, Korean survives a host page that declares another encoding.
    charset: "ascii",
    target: ["chrome105", "firefox113", "safari16.4", "node20"],
    legalComments: "none",
    plugins: [inlineWasm(...wasm), inlineWorkers, inlineStyles, templates, collectPackages(packages)],
    metafile: true,
  });
  const page = await bundlePage(common(widget, full));
  /** @type {[entry: string, out: string, wasm: string, options: import("esbuild").BuildOptions][]} */
  const bundles = [
    ["www/widget.ts", "widget.js", widget, { format: "iife" }],
    ["www/lesson.ts", "lesson.js", full, { format: "iife" }],
    [
      "www/page/offline-worker.ts",
      "offline.js",
      full,
      { format: "iife", define: { PAGE: JSON.stringify(page) } },
    ],
    ["www/page/styles/page.css", "page.css", full, {}],
    ["www/api.ts", "index.js", full, MODULE],
    ["cli/main.ts", "cli.js", full, { ...MODULE, platform: "node", banner: { js: COMMAND_HEAD } }],
  ];
  for (const [entry, out, wasm, options] of bundles)
    await build({ ...common(wasm), entryPoints: [entry], outfile: `pkg/${out}`, ...options });
  chmodSync(join(root, "pkg/cli.js"), 0o755);
  return [...packages].sort();
}

/** As a plugin, it also sees the builds of workers.
 * @param {Set<string>} packages
 * @returns {import("esbuild").Plugin} */
const collectPackages = (packages) => ({
  name: "collect-packages",
  setup: (builder) =>
    builder.onEnd(({ metafile }) => {
      for (const path of Object.keys(metafile?.inputs ?? {}))
        for (const name of path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []) packages.add(name);
    }),
});

/** Terser takes seconds, but saves 3% of the script after esbuild. */
export async function squeezeWidget() {
  const path = join(root, "pkg/widget.js");
  const { code = "" } = await minify(readFileSync(path, "utf8"), {
    ecma: 2020,
    // Code that keeps its repeated shapes is longer, and gzips better.
    compress: { passes: 3, inline: 1, comparisons: false, lhs_constants: false },
    format: { ascii_only: true },
  });
  // gzip stores the wasm and the script best when neither interrupts the other.
  const [packed = ""] = code.match(/"H4sI[\w+/=]+"/) ?? [];
  writeFileSync(
    path,
    `(()=>{"use strict";const packedWasm=${packed};${code.replace(packed, "packedWasm")}})();\n`,
  );
}

export function checkWidgetSize() {
  const size = gzipSync(readFileSync(join(root, "pkg/widget.js"))).length;
  console.log(`pkg/widget.js is ${size} bytes gzipped, of ${WIDGET_BUDGET} allowed.`);
  if (size > WIDGET_BUDGET) fail("The widget is over its size budget.");
}
