// Obtains the site's own copy of the runtimes from npm, into runtimes/. It has no dependencies, so that
// `npm start` needs no install.

import { exec } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { root } from "./project.js";

const SOURCES = join(root, "www/check/runtimes");

/** @typedef {typeof import("../www/check/runtimes/pinned.json")["python"]} Pinned */
/** @type {Pinned[]} */
export const RUNTIMES = Object.values(JSON.parse(readFileSync(join(SOURCES, "pinned.json"), "utf8")));

/** @param {Pinned} runtime */
const releaseOf = (runtime) => `${runtime.package}@${runtime.version}`;

/** @param {Pinned} runtime */
export async function obtain(runtime) {
  const folder = join(root, "runtimes", releaseOf(runtime));
  if (!existsSync(folder)) await install(runtime, folder);
  await Promise.all(runtime.files.map(({ name }) => addGzipped(join(folder, name))));
}

/** The page fetches this copy, because a host may not compress a large file, or a tar.
 * @param {string} file */
async function addGzipped(file) {
  if (existsSync(`${file}.gz`)) return;
  const unfinished = join(root, "runtimes", `.packing-${randomUUID()}`);
  await writeFile(unfinished, await promisify(gzip)(await readFile(file)));
  await rename(unfinished, `${file}.gz`);
}

/** @param {Pinned} runtime
 * @param {string} folder */
async function install(runtime, folder) {
  console.log(`Getting ${releaseOf(runtime)} from npm…`);
  await mkdir(dirname(folder), { recursive: true });
  // The folder appears whole or not at all.
  const scratch = await mkdtemp(join(root, "runtimes/.getting-"));
  try {
    const command = `npm install --prefix . --no-save --no-audit --ignore-scripts ${releaseOf(runtime)}`;
    await promisify(exec)(command, { cwd: scratch });
    const checked = join(scratch, "checked");
    for (const { name, sha256 } of runtime.files) {
      const bytes = await readFile(join(scratch, "node_modules", runtime.package, name));
      if (createHash("sha256").update(bytes).digest("hex") !== sha256)
        throw new Error(`${name} is not the file that was pinned.`);
      await mkdir(dirname(join(checked, name)), { recursive: true });
      await writeFile(join(checked, name), bytes);
    }
    await writeFile(join(checked, "LICENSES.txt"), await readFile(join(SOURCES, "LICENSES.txt")));
    await rename(checked, folder).catch((error) => {
      // Another server may have been quicker.
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** @type {Map<Pinned, Promise<void>>} */
const underWay = new Map();

/** For a server: obtains the runtime that a file of the site belongs to, if any.
 * @param {string} file */
export async function obtainRuntimeOf(file) {
  const runtime = RUNTIMES.find((each) => file.startsWith(`runtimes/${releaseOf(each)}/`));
  if (!runtime) return;
  const getting =
    underWay.get(runtime) ??
    obtain(runtime)
      .catch((error) => console.error(`Could not get ${releaseOf(runtime)}: ${error.message}`))
      .finally(() => underWay.delete(runtime));
  underWay.set(runtime, getting);
  await getting;
}
