// Installs what the machine lacks. Each function does nothing if its tool is there.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, output, root, run, toolsFolder } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function needWasmTarget() {
  const isInstalled = () =>
    existsSync(output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]));
  if (isInstalled() || attempt(["rustup", "target", "add", WASM_TARGET])) return;
  const packages = ["rust=1.96.0", `rust-std-${WASM_TARGET}=1.96.0`];
  attempt(["micromamba", "create", "-y", "-p", join(toolsFolder, "rust"), "-c", "conda-forge", ...packages]);
  if (!isInstalled()) fail(`Install Rust's ${WASM_TARGET} target, then try again.`);
}

const WASM_PACK = "0.15.1";

/** wasm-pack would download its helpers from GitHub. These come from the registries: wasm-opt from npm's. */
export function needWasmTools() {
  needWasmTarget();
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  if (output(["wasm-bindgen", "--version"]) !== `wasm-bindgen ${version}`)
    installCrate(`wasm-bindgen-cli@${version}`, "wasm-bindgen");
  if (!output(["wasm-pack", "build", "--help"]).includes("--profile"))
    installCrate(`wasm-pack@${WASM_PACK}`, "wasm-pack");
}

/** Unoptimised: that saves minutes of compiling, and the program runs for seconds.
 * @param {string} crate
 * @param {string} program */
function installCrate(crate, program) {
  /** @type {import("./shell.js").Command} */
  const install = ["cargo", "install", crate, `--bin=${program}`, "--debug", `--root=${toolsFolder}`];
  const environment = {
    CARGO_PROFILE_DEV_DEBUG: "false",
    CARGO_INCREMENTAL: "0",
    CARGO_TARGET_DIR: join(root, "target/tools"),
  };
  // The newest dependencies may need a newer Rust, and a mirror may lack the locked ones.
  if (!attempt([...install, "--locked"], environment)) run(install, environment);
}

export function needLinters() {
  if (!output(["cargo", "clippy", "--version"]) || !output(["cargo", "fmt", "--version"])) {
    run(["rustup", "component", "add", "clippy", "rustfmt"]);
  }
}

/** The first of these programs that is on the PATH or at that path.
 * @param {string[]} names */
function locate(names) {
  const suffix = process.platform === "win32" ? ".exe" : "";
  const folders = ["", ...(process.env.PATH ?? "").split(delimiter)];
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/** Windows keeps its browsers off the PATH.
 * @param {string} path */
const inProgramFolders = (path) =>
  ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].flatMap((name) => {
    const folder = process.env[name];
    return folder ? [join(folder, path)] : [];
  });

export const findChromium = () =>
  process.env.CHROMIUM ??
  locate([
    "google-chrome",
    "chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...inProgramFolders("Google/Chrome/Application/chrome"),
  ]);

/** Chromium without its browser interface opens a page sooner, which every test does. */
export const findTestChromium = () =>
  process.env.CHROMIUM ?? locate(["chromium-headless-shell"]) ?? findChromium();

export const findFirefox = () =>
  process.env.FIREFOX ??
  locate([
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    ...inProgramFolders("Mozilla Firefox/firefox"),
  ]);

export const findWebKitDriver = () => locate(["WebKitWebDriver"]);

/** @param {string[]} names Debian packages */
function install(...names) {
  if (!output(["apt-get", "--version"])) return;
  /** @type {import("./shell.js").Command} */
  const apt = process.getuid?.() === 0 ? ["apt-get"] : ["sudo", "apt-get"];
  attempt([...apt, "update"]);
  attempt([...apt, "install", "-y", ...names], { DEBIAN_FRONTEND: "noninteractive" });
}

/** A machine may have a browser and still no Korean font, which changes what fits on a line. */
function needKoreanFont() {
  if (process.platform === "linux" && !output(["fc-list", ":lang=ko"])) install("fonts-noto-cjk");
}

/** The tests run readers' programs in these languages. */
export function needCompilers() {
  const packages = { "g++": "g++", javac: "default-jdk-headless", python3: "python3" };
  for (const [program, name] of Object.entries(packages)) {
    if (!locate([program])) install(name);
    if (!locate([program])) fail(`Install ${program}, then try again.`);
  }
}

export function needChromium() {
  if (!findTestChromium()) install("chromium-headless-shell");
  if (!findTestChromium()) install("chromium");
  if (!findTestChromium()) run(["playwright", "install", "chromium"]);
  needKoreanFont();
}

export function needFirefox() {
  if (!findFirefox()) install("firefox-esr");
  if (!findFirefox()) fail("Install Firefox, or set FIREFOX to its path, then try again.");
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export function needWebKit() {
  const isInstalled = () => findWebKitDriver() && locate(["xvfb-run"]) && locate(["xauth"]);
  if (!isInstalled()) install("webkit2gtk-driver", "xvfb", "xauth");
  if (!isInstalled()) fail("Install WebKitWebDriver, xvfb-run and xauth, then try again.");
}
