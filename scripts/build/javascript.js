// Bundles each entry point, with the wasm inside.

import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { rspack } from "@rspack/core";
import { LANGUAGES } from "../../www/lessons/layout.js";
import { fail, root } from "../shell.js";
import { hashSources } from "../sources.js";
import { bundle, ES_MODULE, WITHOUT_DOM } from "./bundler.js";
import { writeLessons } from "./lessons.js";
import { loadSite } from "./site.js";

const WIDGET_BUDGET = 226_000;
const folder = join(root, "pkg");

/** @param {{ widget: string, full: string }} wasm folders from `buildWasm` */
export async function bundleAll({ widget, full }) {
  // With this, the tests can bundle some of the source without compiling Rust.
  copyFileSync(join(full, "core.js"), join(folder, "core.js"));
  const onFull = { "built/wasm": join(full, "core.js") };
  const onWidget = {
    "built/wasm": join(widget, "core.js"),
    "built/full-wasm": join(full, "core.js"),
    "built/glue": join(full, "bindings.js"),
  };
  const site = loadSite();
  await Promise.all([
    site.then(writeLessons),
    bundlePage(onWidget, site),
    bundle("./www/picture.ts", onWidget, {
      ...ES_MODULE,
      ...WITHOUT_DOM,
      output: { ...ES_MODULE.output, filename: "picture.js" },
    }),
    bundle("./www/widget.ts", onWidget, {
      output: { filename: "widget.js" },
      // The bundle is one statement, which a server that imports it then skips.
      plugins: [new rspack.BannerPlugin({ banner: 'if (typeof document !== "undefined")', raw: true })],
    }),
    bundle("./www/page/offline-worker.ts", {}, { output: { filename: "offline.js" } }),
    bundle("./www/lesson.ts", {}, { output: { filename: "lesson.js" } }),
    bundle("./www/api.ts", onFull, { ...ES_MODULE, output: { ...ES_MODULE.output, filename: "index.js" } }),
    bundle("./cli/main.ts", onFull, {
      ...ES_MODULE,
      target: "node20",
      output: { ...ES_MODULE.output, filename: "cli.js" },
      plugins: [new rspack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true })],
    }),
  ]);
  chmodSync(join(folder, "cli.js"), 0o755);
}

/** Names split-off code after the chunks that use it, as in `checker-paste-libraries`.
 * @param {unknown} _module
 * @param {import("@rspack/core").Chunk[]} users
 * @param {string} cacheGroup */
function nameSplitChunk(_module, users, cacheGroup) {
  const names = users.map(({ name }) => name ?? fail("Every import() needs a webpackChunkName comment."));
  return [...names.sort(), cacheGroup === "defaultVendors" ? "libraries" : "shared"].join("-");
}

/** Writes index.html, pkg/page.*, a chunk for each `import()`, and their list.
 * @param {import("./bundler.js").Aliases} alias
 * @param {Promise<import("./site.js").Site>} site */
async function bundlePage(alias, site) {
  for (const name of readdirSync(folder)) if (name.startsWith("page-")) rmSync(join(folder, name));
  const stamp = hashSources().slice(0, 8);
  const { assets, namedChunkGroups } = await bundle("./www/page/main.ts", alias, {
    output: {
      asyncChunks: true,
      // The stamp keeps a cache from answering with another release's chunk, and an open page from running one.
      filename: `page.js?${stamp}`,
      cssFilename: `page.css?${stamp}`,
      chunkFilename: `page-[name].js?${stamp}`,
      chunkLoadingGlobal: `digitsAndDials_${stamp}`,
    },
    optimization: { splitChunks: { name: nameSplitChunk } },
  });
  await bundle(
    "./www/page/start.ts",
    {},
    {
      output: { filename: "page-start.js" },
      // The service worker tells a release's files by their stamp.
      plugins: [
        new rspack.BannerPlugin({
          banner: `/*! ${stamp} */`,
          raw: true,
          stage: rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT,
        }),
      ],
    },
  );
  const firstChunks = ["app", "wasm"].flatMap((name) => namedChunkGroups[name]?.assets ?? []);
  const tags = [
    `<script src="pkg/page-start.js?${stamp}"></script>`,
    `<link rel="stylesheet" href="pkg/page.css?${stamp}" />`,
    `<script src="pkg/page.js?${stamp}" defer></script>`,
    ...firstChunks.map(
      ({ name }) => `<link rel="preload" as="script" href="pkg/${name}" fetchpriority="low" />`,
    ),
  ];
  const template = readFileSync(join(root, "www/index.html"), "utf8");
  const { frontDoor } = await site;
  const doors = await Promise.all(
    LANGUAGES.map(async (lang) => `<div class="prebuilt" lang="${lang}">${await frontDoor(lang)}</div>`),
  );
  writeFileSync(
    join(root, "index.html"),
    template
      .replace("<!-- scripts and styles -->", tags.join("\n    "))
      .replace("<!-- the front door -->", () => doors.join("\n")),
  );

  // The service worker saves these, and then the entry script. Released workers read this file's name and keys.
  const parts = [...assets, { name: "page-start.js" }]
    .map(({ name }) => `pkg/${name.split("?")[0]}`)
    .filter((file) => file !== "pkg/page.js");
  writeFileSync(join(folder, "parts.json"), `${JSON.stringify({ stamp, parts: parts.sort() }, null, 2)}\n`);
}

export function checkWidgetSize() {
  const size = gzipSync(readFileSync(join(folder, "widget.js"))).length;
  console.log(`pkg/widget.js is ${size} bytes gzipped, of ${WIDGET_BUDGET} allowed.`);
  if (size > WIDGET_BUDGET) fail("The widget is over its size budget.");
}
