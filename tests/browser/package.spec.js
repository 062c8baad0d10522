// The npm package, installed outside the checkout, where no Rust is in reach.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { codeBlocks } from "../support/docs.js";
import { serveSite } from "../support/servers.js";
import { expect, part, soakTest } from "./fixtures.js";

const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !/cargo|rust|\.tools/.test(folder))
  .join(delimiter);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, {
    cwd,
    env: { ...process.env, PATH, FORCE_COLOR: "0" },
    encoding: "utf8",
    stdio: "pipe",
  });

const SOURCES = {
  "npm pack": (folder) =>
    join(folder, run(root, "npm", "pack", "--silent", `--pack-destination=${folder}`).trim()),
  "a git URL": (folder) => {
    const repository = join(folder, "repository");
    for (const file of ["package.json", "package-lock.json", ".gitignore", "index.html", "pkg", "scripts"])
      cpSync(join(root, file), join(repository, file), { recursive: true });
    run(
      repository,
      "sh",
      "-c",
      "git init -q && git add . && git -c user.name=test -c user.email=test@example.org commit -qm test",
    );
    return `git+${pathToFileURL(repository)}`;
  },
};

for (const [name, source] of Object.entries(SOURCES)) {
  soakTest(
    `from ${name}, it solves puzzles in Node and in a Vite-built page, with types`,
    async ({ page }) => {
      const folder = mkdtempSync(join(tmpdir(), "package-"));
      const app = join(folder, "app");
      mkdirSync(app);
      const write = (file, text) => writeFileSync(join(app, file), text);
      write("package.json", '{ "type": "module" }');
      run(app, "npm", "install", "--silent", "--no-audit", "--prefer-offline", source(folder));

      // Each `console.log` in the API guide is followed by what it prints.
      const guide = codeBlocks("docs/api.md", "js").join("");
      write("guide.js", guide);
      expect(run(app, "node", "guide.js").trim().split("\n")).toEqual(
        [...guide.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, printed]) => printed),
      );
      expect(run(app, join(app, "node_modules/.bin/digits-and-dials"), "--help")).toContain("Usage");

      write("picture.js", codeBlocks("docs/figures.md", "js")[0]);
      expect(run(app, "node", "picture.js")).toMatch(/^<puzzle-clocks.*<title>Clock grid.*<\/svg>/s);

      write(
        "main.ts",
        `${codeBlocks("docs/api.md", "ts")[0]}\n// @ts-expect-error\nconst _wrong = () => solveDigits({ taregt: 1 });`,
      );
      run(
        app,
        join(root, "node_modules/.bin/tsc"),
        "--noEmit",
        "--strict",
        "--module",
        "nodenext",
        "--target",
        "es2022",
        "main.ts",
      );
      write("index.html", '<script type="module" src="main.ts"></script>');
      run(app, join(root, "node_modules/.bin/vite"), "build", "--base=./", "--logLevel=error");
      const { site, close } = await serveSite(join(app, "dist"));
      await page.goto(`${site}?puzzle=elevator`);
      await expect(part(page, "answer")).toHaveText("2098");
      await expect(page).toHaveTitle("2098");
      close();
      rmSync(folder, { recursive: true });
    },
  );
}
