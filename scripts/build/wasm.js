// Compiles the bindings, with or without what only the page and the API need.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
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

/** Returns the folder with `bindings.js`, `bindings.d.ts` and `optimised.wasm`.
 * @param {"widget" | "full"} flavour */
export function buildWasm(flavour) {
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

  const [built, optimised, lastInput] = [
    join(folder, "bindings_bg.wasm"),
    join(folder, "optimised.wasm"),
    join(folder, "last.wasm"),
  ];
  if (!existsSync(lastInput) || !readFileSync(lastInput).equals(readFileSync(built))) {
    run([
      "wasm-opt",
      built,
      "-o",
      optimised,
      "-Os",
      "--strip-debug",
      "--strip-producers",
      ...FEATURES.map((name) => `--enable-${name}`),
    ]);
    writeFileSync(lastInput, readFileSync(built));
  }
  return folder;
}
