// Compiles the bindings, with or without what only the page and the API need.

import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { output, root, run } from "../shell.js";
import { WASM_TARGET } from "../tools.js";
import { shrink } from "./shrink.js";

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
 * @param {"widget" | "full" | "quick"} flavour */
export async function buildWasm(flavour) {
  const compiled = compile(flavour);
  const folder = join(root, "target/bindings", flavour);
  const lastInput = join(folder, "made-from.wasm");
  if (existsSync(lastInput) && readFileSync(lastInput).equals(readFileSync(compiled))) return folder;

  rmSync(folder, { recursive: true, force: true });
  run(["wasm-bindgen", compiled, "--target=web", "--out-name=bindings", `--out-dir=${folder}`]);
  const bound = join(folder, "bindings_bg.wasm");
  const packed =
    flavour === "quick"
      ? gzipSync(readFileSync(bound), { level: 1 })
      : await shrink(bound, join(folder, "bindings.js"), flavour === "widget");
  writeFileSync(join(folder, "packed.wasm.gz"), packed);
  copyFileSync(compiled, lastInput);
  return folder;
}

/** Returns the path of rustc's module.
 * @param {string} flavour */
function compile(flavour) {
  const profile = flavour === "full" ? "shipped" : flavour;
  const features = flavour === "widget" ? ["--no-default-features"] : [];
  // Apart, the two shipped flavours do not overwrite each other's build.
  const target = join(root, "target", flavour === "widget" ? "widget" : "wasm");
  const selection = ["--package=digits-and-dials-wasm", `--target=${WASM_TARGET}`, `--profile=${profile}`];
  // A quick build is never committed, and can share its dependencies between checkouts.
  const remappings = flavour === "quick" ? [] : pathRemappings();
  run(["cargo", "build", "--locked", ...selection, ...features], {
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...remappings].join("\x1f"),
    CARGO_TARGET_DIR: target,
  });
  return join(target, WASM_TARGET, profile, "digits_and_dials_wasm.wasm");
}
