// Running other programs from the project's root. Importing this installs any missing npm package.

import { delimiter, join } from "node:path";
import { needPackages } from "./packages.js";
import { fail, root } from "./project.js";

export { fail, root };

needPackages();
const { default: spawn } = await import("cross-spawn");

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
    spawn.sync(program, args, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } }).status === 0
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
  const result = spawn.sync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 });
  return result.status === 0 ? result.stdout.trim() : "";
}
