// Splits the page into classic scripts that load when they are first needed. esbuild splits only into
// modules, which do not load from disk; Rollup turns those into AMD, for www/page/loader.ts.

import { createHash } from "node:crypto";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { build, transform } from "esbuild";
import { rollup } from "rollup";
import { root } from "../project.js";

const ENTRY = "www/page/main.ts";
const folder = join(root, "pkg");

/** A part is named after the module that is imported, or else after something that it holds.
 * @param {import("esbuild").Metafile["outputs"][string] | undefined} output */
function nameOf(output) {
  const path = output?.entryPoint ?? Object.keys(output?.inputs ?? {}).at(-1) ?? "shared";
  const { name, dir } = parse(path.replace(/^inline:/, ""));
  return path.match(/node_modules\/(?:@[^/]+\/)?([^/]+)/)?.[1] ?? (name === "index" ? basename(dir) : name);
}

/** Writes pkg/page.js and pkg/page-*.js. Returns their names, and a stamp that changes with any of them.
 * @param {import("esbuild").BuildOptions} options */
export async function bundlePage(options) {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [ENTRY],
    outdir: "pkg",
    format: "esm",
    splitting: true,
    write: false,
    metafile: true,
  });
  const modules = new Map(outputFiles.map(({ path, text }) => [path, text]));
  const stamp = createHash("sha256")
    .update([...modules.values()].join())
    .digest("hex")
    .slice(0, 8);
  const linked = await rollup({
    input: join(folder, "main.js"),
    preserveEntrySignatures: "allow-extension",
    treeshake: false,
    plugins: [
      {
        name: "from-esbuild",
        resolveId: (path, importer) => (importer ? join(dirname(importer), path) : path),
        load: (path) => modules.get(path),
      },
    ],
  });
  const { output } = await linked.generate({
    format: "amd",
    amd: { define: "digitsAndDialsPart", autoId: true, basePath: stamp },
    entryFileNames: "page.js",
    chunkFileNames: ({ moduleIds }) =>
      `page-${nameOf(metafile.outputs[`pkg/${basename(moduleIds.at(-1) ?? "")}`])}.js`,
    hoistTransitiveImports: true,
    minifyInternalExports: true,
  });
  const loader = await build({
    ...options,
    entryPoints: ["www/page/loader.ts"],
    format: "iife",
    write: false,
  });

  for (const name of readdirSync(folder)) if (name.startsWith("page-")) rmSync(join(folder, name));
  for (const part of output) {
    if (part.type !== "chunk") continue;
    const { code } = await transform(part.code, { minify: true, charset: "ascii", target: options.target });
    writeFileSync(join(folder, part.fileName), (part.isEntry ? loader.outputFiles[0]?.text : "") + code);
  }
  return { files: output.map(({ fileName }) => `pkg/${fileName}`).sort(), stamp };
}
