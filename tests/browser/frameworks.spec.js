// The packed package in real blogs. Their posts are the examples in the docs, and what Share writes.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../../scripts/shell.js";
import { listen, staticServer } from "../../scripts/static-server.js";
import { codeBlocks } from "../support/docs.js";
import { soakVariantsOf } from "../support/soak.js";
import { test as base, button, expect, part, read, settle } from "./fixtures.js";

const frameworks = join(root, "tests/frameworks");

/** An empty project, which has the package installed and finds the frameworks in the folder above it. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires a pattern here.
  project: async ({}, use) => {
    const folder = mkdtempSync(join(frameworks, "site-"));
    const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" };
    const run = (program, ...args) => execFileSync(program, args, { cwd: folder, env, encoding: "utf8" });
    const write = (file, text) => {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text);
    };
    write("package.json", '{ "type": "module" }');
    run("npm", "install", "--silent", "--no-audit", "--offline", run("npm", "pack", "--silent", root).trim());
    const { origin, close } = await listen(staticServer(join(folder, "dist")));
    await use({ folder, origin, run, write });
    close();
    rmSync(folder, { recursive: true });
  },
});
const { soakTest } = soakVariantsOf(test);

soakTest(
  "Astro: a figure has a picture without scripts, and a link moves it under the client router",
  async ({ page, browser, project }) => {
    project.write("src/pages/clocks.astro", codeBlocks("docs/embedding.md", "astro")[0]);
    project.write(
      "src/pages/index.astro",
      `---
import { ClientRouter } from "astro:transitions";
import "digits-and-dials/widget";
---
<html><head><ClientRouter /></head><body><a href="/clocks/">The post</a></body></html>`,
    );
    project.run(join(frameworks, "node_modules/.bin/astro"), "build", "--silent");

    await page.goto(`${project.origin}/`);
    await page.getByRole("link").click();
    const clocks = page.locator("puzzle-clocks");
    await part(clocks, "clock").first().waitFor();
    await page.locator("a[data-puzzle]").click();
    await expect.poll(() => read(clocks, "moves")).toBe("r2c2");
    await expect(page).toHaveURL(/clocks\/$/);

    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(page.url());
    await expect(plain.locator("puzzle-clocks > svg")).toBeVisible();
    await plain.close();
  },
);

soakTest(
  "MDX and React: the server renders the tags and Share’s snippets, and flags work, with types",
  async ({ page, site, open, project }) => {
    const { folder, run, write } = project;
    const caption = "a_b *c* {d} <e> `f`";
    await open("?puzzle=remote&moves=54");
    await button(page, "Share").click();
    await page.locator(".site input").fill("https://example.org/");
    await page.getByLabel("Caption").fill(caption);
    const snippets = [];
    for (const name of ["MDX", "takes an iframe"]) {
      await page.getByRole("radio", { name }).check();
      snippets.push(
        (await page.locator(".snippet textarea").inputValue()).replaceAll("https://example.org/", site),
      );
    }

    write("post.mdx", [codeBlocks("docs/embedding.md", "mdx")[0], ...snippets].join("\n\n"));
    write(
      "compile.js",
      `import { readFileSync } from "node:fs";
    import { compile } from "@mdx-js/mdx";
    console.log(String(await compile(readFileSync("post.mdx"))));`,
    );
    write("post.js", run("node", "compile.js"));
    write(
      "server.js",
      `import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    import Post from "./post.js";
    process.stdout.write(renderToString(createElement("main", null, createElement(Post))));`,
    );
    write(
      "index.html",
      `<meta charset="utf-8"><div id="blog">${run("node", "server.js")}</div><script type="module" src="client.jsx"></script>`,
    );
    write(
      "client.jsx",
      `import { hydrateRoot } from "react-dom/client";
    import { Blog } from "./blog.jsx";
    hydrateRoot(document.querySelector("#blog"), <Blog />);`,
    );
    cpSync(join(frameworks, "blog.jsx"), join(folder, "blog.jsx"));
    run(join(root, "node_modules/.bin/vite"), "build", "--logLevel=error");

    await page.goto(`${project.origin}/`);
    await settle(page.locator("#comment"));
    expect(await read(page.locator("#comment"), "state")).toContain("labels=1&before=1&figure=1");
    await settle(page.locator("puzzle-digits").last());
    await expect(part(page.locator("puzzle-digits").last(), "answer")).toHaveText("?");
    expect(await read(page.locator("puzzle-remote"), "moves")).toBe("54");
    await expect(page.locator("figcaption")).toHaveText([caption, caption]);

    write(
      "types.tsx",
      `import "digits-and-dials/widget";
    export const right = <puzzle-clocks input="03/33" figure hideAnswer className="wide" />;
    // @ts-expect-error
    export const wrong = <puzzle-clocks theme="blue" />;`,
    );
    run(
      join(root, "node_modules/.bin/tsc"),
      "--ignoreConfig",
      "--noEmit",
      "--strict",
      "--jsx",
      "react-jsx",
      "--module",
      "nodenext",
      "types.tsx",
    );
  },
);
