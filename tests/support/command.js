import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { root } from "../../scripts/shell.js";

/** Saves `code` as `name` in a folder of its own, and checks that file. */
export async function checkFile(puzzle, name, code, options = [], env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "reader-"));
  writeFileSync(join(folder, name), code);
  const child = spawn(process.execPath, [join(root, "pkg/cli.js"), "check", puzzle, name, ...options], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
  });
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  rmSync(folder, { recursive: true });
  return { status, stdout, stderr, ...(options.includes("--json") && JSON.parse(stdout)) };
}
