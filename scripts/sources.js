// Tells whether pkg/ was built from today's sources. Built bytes differ between compilers, so the
// build records a hash of its inputs instead.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./project.js";

const RECORD = join(root, "pkg/sources.sha256");
const INPUTS = [
  ".cargo",
  "Cargo.lock",
  "Cargo.toml",
  "cli",
  "crates/core/Cargo.toml",
  "crates/core/src",
  "crates/wasm/Cargo.toml",
  "crates/wasm/src",
  "package-lock.json",
  "scripts/build",
  "scripts/bundle.js",
  "tsconfig.json",
  "www",
];

/** @param {string} path
 * @returns {string[]} */
function filesIn(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesIn(`${path}/${name}`));
}

export function hashSources() {
  const hash = createHash("sha256");
  for (const file of INPUTS.flatMap(filesIn)) {
    hash.update(`${file}\0${readFileSync(join(root, file), "utf8").replaceAll("\r\n", "\n")}\0`);
  }
  return hash.digest("hex");
}

export const recordSources = () => writeFileSync(RECORD, `${hashSources()}\n`);
/** Until a full build ends, pkg/ is no release. */
export const forgetSources = () => writeFileSync(RECORD, "unfinished or quick build\n");
export const isBuildCurrent = () =>
  existsSync(RECORD) && readFileSync(RECORD, "utf8").trim() === hashSources();
