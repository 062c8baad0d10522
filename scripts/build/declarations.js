// Writes the package's TypeScript declarations. Those of the data come from the Rust types.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../shell.js";

/** @param {string} wasm the folder of the full bindings */
export function writeBindingTypes(wasm) {
  const bindings = readFileSync(join(wasm, "bindings.d.ts"), "utf8");
  // The raw exports name symbols by a hash of the build, and users may lack the `using` library.
  const portable = bindings
    .replace(/(export interface InitOutput \{)[^}]*/, "$1")
    .replace(/^.*Symbol\.dispose.*\n/gm, "");
  writeFileSync(join(root, "pkg/bindings.d.ts"), portable);
}

export function writePublicTypes() {
  const emitted = join(root, "target/declarations");
  const entries = {
    index: join(emitted, "www/api.d.ts"),
    picture: join(emitted, "www/picture.d.ts"),
    widget: join(root, "www/frame/public.d.ts"),
  };
  run(["tsc", "--project", "scripts/build/tsconfig.declarations.json", "--outDir", emitted]);
  for (const [name, file] of Object.entries(entries)) {
    const text = readFileSync(file, "utf8");
    writeFileSync(
      join(root, `pkg/${name}.d.ts`),
      text.replace(/"[./]+\/pkg\/bindings\.js"/g, '"./bindings.js"'),
    );
  }
}
