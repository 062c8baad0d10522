// Installs what the machine lacks. Each function does nothing if its tool is there.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, output, root, run, toolsFolder } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function needPackages() {
  /** @param {string} path
   * @returns {Record<string, { version: string, optional?: boolean }>} */
  const packagesIn = (path) =>
    existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")).packages : {};
  // npm's own record of what it installed; `npm ls` takes a second to say the same.
  const installed = packagesIn("node_modules/.package-lock.json");
  const isStale = Object.entries(packagesIn("package-lock.json")).some(
    ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
  );
  if (isStale) run(["npm", "ci", "--include=dev"]);
}

export function needWasmTarget() {
  const isInstalled = () =>
    existsSync(output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]));
  if (isInstalled() || attempt(["rustup", "target", "add", WASM_TARGET])) return;
  const packages = ["rust=1.96.0", `rust-std-${WASM_TARGET}=1.96.0`];
  attempt(["micromamba", "create", "-y", "-p", join(toolsFolder, "rust"), "-c", "conda-forge", ...packages]);
  if (!isInstalled()) fail(`Install Rust's ${WASM_TARGET} target, then try again.`);
}

export function needWasmTools() {
  needWasmTarget();
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  if (output(["wasm-bindgen", "--version"]) !== `wasm-bindgen ${version}`)
    installProgram("wasm-bindgen", `wasm-bindgen-cli@${version}`);
}

/** Unoptimised: that saves minutes of compiling, and these programs run for seconds.
 * @param {string} program
 * @param {string} crate */
function installProgram(program, crate) {
  run(["cargo", "install", crate, `--bin=${program}`, "--debug", `--root=${toolsFolder}`], {
    CARGO_PROFILE_DEV_DEBUG: "false",
    CARGO_INCREMENTAL: "0",
    CARGO_TARGET_DIR: join(root, "target/tools"),
  });
}

export function needLinters() {
  if (!output(["cargo", "clippy", "--version"]) || !output(["cargo", "fmt", "--version"])) {
    run(["rustup", "component", "add", "clippy", "rustfmt"]);
  }
}

/** The first of these programs that is on the PATH or at that path.
 * @param {string[]} names */
function locate(names) {
  const folders = ["", ...(process.env.PATH ?? "").split(delimiter)];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = () =>
  process.env.CHROMIUM ??
  locate(["google-chrome", "chromium", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"]);

export const findFirefox = () =>
  process.env.FIREFOX ??
  locate(["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"]);

export function needBrowsers() {
  const missing = [...(findChromium() ? [] : ["chromium"]), ...(findFirefox() ? [] : ["firefox-esr"])];
  if (missing.length > 0 && output(["apt-get", "--version"])) {
    /** @type {import("./shell.js").Command} */
    const apt = process.getuid?.() === 0 ? ["apt-get"] : ["sudo", "apt-get"];
    attempt([...apt, "update"]);
    attempt([...apt, "install", "-y", ...missing, "fonts-noto-cjk"], { DEBIAN_FRONTEND: "noninteractive" });
  }
  if (!findChromium()) run(["playwright", "install", "chromium"]);
  if (!findFirefox()) fail("Install Firefox, or set FIREFOX to its path, then try again.");
}
