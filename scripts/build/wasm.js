// Compiles the bindings, with or without what only the page and the API need.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import zopfli from "@gfx/zopfli";
import { output, root, run } from "../shell.js";

const FEATURES = [
  "simd",
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
  "mutable-globals",
];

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

/** Returns the folder with `bindings.js`, `bindings.d.ts` and `packed.wasm.gz`.
 * @param {"widget" | "full"} flavour */
export async function buildWasm(flavour) {
  const folder = join(root, "target/bindings", flavour);
  const packing = [
    "--target=web",
    "--mode=no-install",
    "--no-opt",
    "--no-pack",
    "--out-name=bindings",
    `--out-dir=${folder}`,
  ];
  const features = flavour === "widget" ? ["--no-default-features"] : [];
  run(
    [
      "wasm-pack",
      "--log-level=warn",
      "build",
      "crates/wasm",
      "--profile=shipped",
      ...packing,
      "--",
      "--locked",
      ...features,
    ],
    {
      CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...pathRemappings()].join("\x1f"),
      // Apart, the two flavours do not overwrite each other's build.
      CARGO_TARGET_DIR: join(root, "target", flavour),
    },
  );
  await shrink(folder);
  return folder;
}

/** Optimises and compresses the wasm, unless it is the same as last time.
 * @param {string} folder */
async function shrink(folder) {
  const [built, optimised] = [join(folder, "bindings_bg.wasm"), join(folder, "optimised.wasm")];
  const lastInput = join(folder, "shrunk-from.wasm");
  if (existsSync(lastInput) && readFileSync(lastInput).equals(readFileSync(built))) return;
  const features = FEATURES.map((name) => `--enable-${name}`);
  run(["wasm-opt", built, "-o", optimised, "-Os", "--strip-debug", "--strip-producers", ...features]);
  // Zopfli writes ordinary gzip, about 5% smaller than zlib's best.
  writeFileSync(join(folder, "packed.wasm.gz"), await zopfli.gzipAsync(readFileSync(optimised), {}));
  writeFileSync(lastInput, readFileSync(built));
}
