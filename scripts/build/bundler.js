// The settings that every bundle shares. The bundler is Rspack, because it splits a page into classic
// scripts, and only those load from disk.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { rspack } from "@rspack/core";
import { root } from "../project.js";

const BROWSERS = ["chrome 105", "firefox 113", "safari 16.4"];

/** The folders of the npm packages that have gone into a bundle, for their licences.
 * @type {Set<string>} */
export const bundledPackages = new Set();

/** For an ES module. It is not minified, because Node prints the source line of an uncaught error.
 * @type {import("@rspack/core").Configuration} */
export const ES_MODULE = {
  output: { module: true, library: { type: "module" } },
  module: { parser: { javascript: { importMeta: false } } },
  optimization: { minimize: false },
};

/** Lit's build for Node touches no `document` when it is imported, and works in a browser too.
 * @type {import("@rspack/core").Configuration} */
export const WITHOUT_DOM = { resolve: { conditionNames: ["node", "import", "default"] } };

/** @typedef {Record<string, string>} Aliases the files that stand for `built/…` */

/** @param {Aliases} alias
 * @returns {import("@rspack/core").RuleSetRules} */
const rules = (alias) => [
  {
    oneOf: [
      {
        resourceQuery: /worker/,
        type: "asset/source",
        loader: join(root, "scripts/build/worker-loader.js"),
        options: { bundle: (/** @type {string} */ path) => bundleToText(path, alias) },
      },
      { with: { type: "text" }, type: "asset/source" },
      { include: join(root, "www/lessons/solutions"), exclude: /\.json$/, type: "asset/source" },
      {
        test: /\.ts$/,
        loader: "builtin:swc-loader",
        options: {
          // The minifier escapes strings, but not tagged templates.
          env: { targets: BROWSERS, include: ["transform-template-literals"] },
          jsc: {
            parser: { syntax: "typescript", decorators: true },
            experimental: { keepImportAttributes: true },
            transform: { legacyDecorator: true, useDefineForClassFields: false },
          },
        },
      },
      { test: /\.css$/, include: join(root, "www/page/styles"), type: "css", sideEffects: true },
      {
        test: /\.css$/,
        type: "asset/source",
        loader: "builtin:lightningcss-loader",
        options: { minify: true, targets: BROWSERS },
      },
    ],
  },
];

/** Bundles `entry` into pkg/, or wherever `options.output` says.
 * @param {string} entry
 * @param {Aliases} alias
 * @param {import("@rspack/core").Configuration} options */
export async function bundle(entry, alias, options) {
  const compiler = rspack({
    mode: "production",
    context: root,
    entry,
    target: ["web", "es2022"],
    devtool: false,
    performance: false,
    ...options,
    resolve: { alias, extensionAlias: { ".js": [".js", ".ts"] }, ...options.resolve },
    output: { path: join(root, "pkg"), asyncChunks: false, ...options.output },
    module: {
      rules: rules(alias),
      // Workers and addresses are made at run time, and are no files to bundle.
      parser: { javascript: { worker: false, url: false, ...options.module?.parser?.javascript } },
    },
    optimization: {
      minimizer: [
        // Escaped, Korean survives a host page that declares another encoding.
        new rspack.SwcJsMinimizerRspackPlugin({ minimizerOptions: { format: { asciiOnly: true } } }),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: BROWSERS } }),
      ],
      ...options.optimization,
    },
  });
  const stats = await promisify(compiler.run.bind(compiler))();
  if (!stats || stats.hasErrors() || stats.hasWarnings()) throw new Error(stats?.toString("errors-warnings"));
  for (const module of stats.compilation.modules) {
    const path = module.nameForCondition()?.replaceAll("\\", "/");
    for (const folder of path?.match(/node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/) ?? [])
      bundledPackages.add(folder);
  }
  const { assets = [], namedChunkGroups = {} } = stats.toJson({
    all: false,
    assets: true,
    cachedAssets: true,
    chunkGroups: true,
  });
  await promisify(compiler.close.bind(compiler))();
  return { assets, namedChunkGroups };
}

/** A module and its imports, as the text of a classic script.
 * @param {string} entry
 * @param {Aliases} alias
 * @param {string} [variable] the name that the script declares for its exports */
export async function bundleToText(entry, alias, variable) {
  const path = mkdtempSync(join(tmpdir(), "bundle-"));
  try {
    await bundle(entry, alias, {
      output: {
        path,
        filename: "script.js",
        library: variable ? { type: "var", name: variable } : undefined,
      },
      // The glue throws the API's errors, and Node prints the whole source line of an uncaught one.
      optimization: { minimize: !variable },
      // A worker imports only the runtimes that it is handed. `import.meta.url` would be a path of this machine.
      module: { parser: { javascript: { importDynamic: false } } },
      plugins: [new rspack.DefinePlugin({ "import.meta.url": "undefined" })],
    });
    return readFileSync(join(path, "script.js"), "utf8");
  } finally {
    rmSync(path, { recursive: true });
  }
}
