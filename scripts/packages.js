// Installs the npm packages, which the other scripts import.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./project.js";

/** @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>} */
const packagesIn = (lockFile) =>
  existsSync(join(root, lockFile)) ? JSON.parse(readFileSync(join(root, lockFile), "utf8")).packages : {};

/** @param {string} folder of a package.json, from the root */
export function needPackages(folder = ".") {
  // npm's own record of what it installed; `npm ls` takes a second to say the same.
  const installed = packagesIn(`${folder}/node_modules/.package-lock.json`);
  const isStale = Object.entries(packagesIn(`${folder}/package-lock.json`)).some(
    ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
  );
  if (!isStale) return;
  // On Windows, only a shell can start npm.
  const { status } = spawnSync("npm ci --include=dev --no-audit", {
    cwd: join(root, folder),
    stdio: "inherit",
    shell: true,
  });
  if (status !== 0) fail("Failed: npm ci");
}
