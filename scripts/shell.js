// Running other programs from the project's root.

import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
/** Where tools that the machine lacks are installed. */
export const toolsFolder = join(root, ".tools");

const searched = [join(toolsFolder, "bin"), join(toolsFolder, "rust/bin"), join(root, "node_modules/.bin")];
process.env.PATH = [...searched, process.env.PATH].join(delimiter);

/** @typedef {[string, ...string[]]} Command */

/** Whether the command succeeded; its output is shown.
 * @param {Command} command
 * @param {Record<string, string>} [env] */
export function attempt([program, ...args], env) {
  return (
    spawnSync(program, args, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } }).status === 0
  );
}

/** Ends this process if the command fails.
 * @param {Command} command
 * @param {Record<string, string>} [env] */
export function run(command, env) {
  if (!attempt(command, env)) fail(`Failed: ${command.join(" ")}`);
}

/** The command's output, or "" if it fails.
 * @param {Command} command */
export function output([program, ...args]) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** @param {string} message
 * @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
