// `npm run lint`: formatting, lints, types, and whether the core crate can be published.

import { run } from "./shell.js";
import { needLinters, needWasmTarget } from "./tools.js";

needWasmTarget();
needLinters();
const strictly = ["--", "-D", "warnings"];
run(["cargo", "fmt", "--all", "--check"]);
run(["cargo", "fmt", "--manifest-path=crates/fuzz/Cargo.toml", "--check"]);
run(["cargo", "clippy", "--workspace", "--all-targets", ...strictly]);
run([
  "cargo",
  "clippy",
  "--package=digits-and-dials-wasm",
  "--no-default-features",
  "--target=wasm32-unknown-unknown",
  ...strictly,
]);
run(["cargo", "clippy", "--manifest-path=crates/fuzz/Cargo.toml", ...strictly]);
run(["cargo", "package", "--package=digits-and-dials", "--allow-dirty"]);
run(["biome", "ci", "--error-on-warnings"]);
run(["tsc"]);
