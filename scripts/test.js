// `npm test [LAYER | FILE]... [-- --quick --soak --grep TEXT]`: installs what is missing, and runs tests.

import { existsSync, readdirSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { needPackages } from "./packages.js";
import { fail, root, run } from "./shell.js";
import { isBuildCurrent } from "./sources.js";
import { needChromium, needCompilers, needFirefox, needWebKit } from "./tools.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" }, soak: { type: "boolean" }, grep: { type: "string" } },
});
const { quick, soak, grep } = values;
if (soak) process.env.SOAK = "1";

/** @param {string} folder
 * @param {string[]} files */
function nodeTests(folder, files) {
  const all = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.js"));
  const chosen = files.length > 0 ? files : all.map((name) => `${folder}/${name}`);
  const filter = grep ? [`--test-name-pattern=${grep}`] : [];
  run(["node", "--test", "--test-reporter=spec", "--test-concurrency=2", ...filter, ...chosen]);
}

/** Each runs the given files, or all of its own for none.
 * @type {{ name: string, folder: string, test: (files: string[]) => void }[]} */
const LAYERS = [
  {
    name: "rust",
    folder: "crates/core/tests",
    test(files) {
      // The tests are one binary, in which a file or a folder is a module.
      const modules = files.map((file) => basename(file.split("/")[3] ?? "", ".rs"));
      const filters = grep ? [grep] : modules.filter((name) => name !== "main").map((name) => `${name}::`);
      const targets = files.length > 0 ? ["--test=all"] : [];
      run(["cargo", "test", "--locked", "--package=digits-and-dials", ...targets, "--", ...filters]);
    },
  },
  {
    name: "node",
    folder: "tests/node",
    test(files) {
      needCompilers();
      nodeTests("tests/node", files);
    },
  },
  {
    name: "browser",
    folder: "tests/browser",
    test(files) {
      needChromium();
      if (soak) needPackages("tests/frameworks");
      run(["playwright", "test", "--config=tests", ...(grep ? [`--grep=${grep}`] : []), ...files]);
    },
  },
  {
    name: "firefox",
    folder: "tests/firefox",
    test(files) {
      needFirefox();
      nodeTests("tests/firefox", files);
    },
  },
  {
    name: "webkit",
    folder: "tests/webkit",
    test(files) {
      if (process.platform !== "linux") return console.log("Skipped: the WebKit tests need Linux.");
      needWebKit();
      nodeTests("tests/webkit", files);
    },
  },
];

/** @param {string} wish a layer's name or folder, or a file in that folder */
function find(wish) {
  const path = relative(root, resolve(wish)).replaceAll("\\", "/");
  const whole = LAYERS.find(({ name, folder }) => name === wish || folder === path);
  if (whole) return { layer: whole, files: [] };
  const layer = LAYERS.find(({ folder }) => path.startsWith(`${folder}/`));
  if (layer && existsSync(join(root, path))) return { layer, files: [path] };
  return fail(`"${wish}" is no test file, and no layer: ${LAYERS.map(({ name }) => name).join(", ")}.`);
}

/** The other two browsers repeat what Chromium does, so they run only in a soak, or by name. */
const SOAK_ONLY = ["firefox", "webkit"];

const wishes = (positionals.length > 0 ? positionals : LAYERS.map(({ name }) => name)).map(find);

if (wishes.some(({ layer }) => layer.name !== "rust") && !isBuildCurrent()) {
  console.log("pkg/ is not a full build of these sources, so it is built first.");
  run(["node", "scripts/bundle.js", ...(quick ? ["--quick"] : [])]);
}

for (const layer of LAYERS) {
  const asked = wishes.filter((wish) => wish.layer === layer);
  if (asked.length === 0) continue;
  if (positionals.length === 0 && !soak && SOAK_ONLY.includes(layer.name)) {
    console.log(`The ${layer.name} tests were skipped: they need --soak.`);
    continue;
  }
  const startedAt = performance.now();
  layer.test(asked.some(({ files }) => files.length === 0) ? [] : asked.flatMap(({ files }) => files));
  console.log(`The ${layer.name} tests took ${Math.round((performance.now() - startedAt) / 1000)} s.`);
}
