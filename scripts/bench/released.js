// Released builds. The benchmarks run the last one beside the present one, and tests upgrade from them.

import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../shell.js";

const RELEASED = "4eb2391";

/** The folder of a released site, which is taken from git on first use. */
export function releasedFolder(commit = RELEASED) {
  const folder = join(root, "target", `released-${commit}`);
  if (existsSync(folder)) return folder;
  // It gets its name last, so that an interrupted run leaves no half of a site behind.
  const [archive, unpacked] = [`${folder}.tar`, `${folder}.part`];
  mkdirSync(unpacked, { recursive: true });
  run(["git", "archive", `--output=${archive}`, commit]);
  run(["tar", "-xf", archive, "-C", unpacked]);
  rmSync(archive);
  renameSync(unpacked, folder);
  return folder;
}
