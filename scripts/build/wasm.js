// Compiles the core with wasm-pack, and wraps it as the module that the source imports as `built/wasm`.

import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { output, root, run } from "../shell.js";
import { bundleToText } from "./bundler.js";

/** wasm-pack's options. What follows `--` goes to cargo. */
const FLAVOURS = {
  full: ["--profile=shipped", "--"],
  widget: ["--profile=widget", "--", "--no-default-features"],
  quick: ["--profile=quick", "--no-opt", "--"],
};

/** Panic messages hold source paths, which must not depend on who built them. */
function pathRemappings() {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  /** @type {{ packages: { manifest_path: string }[] }} */
  const { packages } = JSON.parse(output(["cargo", "metadata", "--format-version=1"]));
  const mirrors = packages
    .map((each) => join(each.manifest_path, "../.."))
    .filter((path) => path.startsWith(registry));
  const remappings = [
    `${root}=`,
    `${output(["rustc", "--print", "sysroot"])}=rust`,
    ...[...new Set(mirrors)].map((path) => `${path}=crates`),
  ];
  return remappings.map((remapping) => `--remap-path-prefix=${remapping}`);
}

/** Returns the folder with wasm-pack's `bindings.*`, and our `core.js`.
 * @param {keyof typeof FLAVOURS} flavour */
export async function buildWasm(flavour) {
  const folder = join(root, "target/bindings", flavour);
  const options = [
    "--target=web",
    "--mode=no-install",
    "--no-pack",
    "--out-name=bindings",
    `--out-dir=${folder}`,
  ];
  // A quick build is never committed.
  const remappings = flavour === "quick" ? [] : pathRemappings();
  run(["wasm-pack", "--quiet", "build", "crates/wasm", ...options, ...FLAVOURS[flavour], "--locked"], {
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...remappings].join("\x1f"),
    CARGO_TARGET_DIR: join(root, "target/wasm"),
  });
  writeFileSync(join(folder, "core.js"), await wrap(folder, flavour === "quick"));
  return folder;
}

/** The module that www/built.d.ts declares. Base64 gzips badly, so the wasm is gzipped first.
 * Zopfli takes seconds, and saves a twentieth.
 * @param {string} folder
 * @param {boolean} isQuick */
async function wrap(folder, isQuick) {
  const glue = join(folder, "bindings.js");
  const wasm = readFileSync(join(folder, "bindings_bg.wasm"));
  const packed = isQuick ? gzipSync(wasm) : Buffer.from(await gzipAsync(wasm, { numiterations: 5 }));
  const worker = await bundleToText(join(root, "www/wasm/search-worker.ts"), { "built/glue": glue });
  return [
    `export const searchWorker = ${JSON.stringify(worker)};`,
    // wasm-bindgen's glue holds one instance for good. Inside a function, each call makes a fresh one.
    `export function createGlue() { ${await bundleToText(glue, {}, "glue")}; return glue; }`,
    `export const packedWasm = "${packed.toString("base64")}";\n`,
  ].join("\n");
}
