import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { root } from "../../scripts/shell.js";

/** Saves each code under its name in a folder of their own, and checks those files. */
export async function checkFiles(puzzle, files, options = [], env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "reader-"));
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), code);
  const child = spawn(
    process.execPath,
    [join(root, "pkg/cli.js"), "check", puzzle, ...Object.keys(files), ...options],
    {
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
    },
  );
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  rmSync(folder, { recursive: true });
  return { status, stdout, stderr };
}

export async function checkFile(puzzle, name, code, options = [], env = {}) {
  const result = await checkFiles(puzzle, { [name]: code }, options, env);
  return { ...result, ...(options.includes("--json") && JSON.parse(result.stdout)) };
}
