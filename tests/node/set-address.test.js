import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/project.js";

const SITE = "https://user.example/repo/";

test("a deploy gets absolute addresses and a sitemap, also when it is repeated", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const file of ["index.html", "post"])
    cpSync(join(root, file), join(folder, file), { recursive: true });
  const deploy = (address) =>
    spawnSync(process.execPath, [join(root, "scripts/set-address.js"), address, folder]).status;
  assert.deepEqual(["repo", "https://old.example", SITE.slice(0, -1)].map(deploy), [1, 0, 0]);

  const read = (file) => readFileSync(join(folder, file), "utf8");
  const found = (file, pattern) => [...read(file).matchAll(pattern)].map(([, address]) => address);
  const pages = found("sitemap.xml", /<loc>(.*?)</g);
  assert.equal(pages.length, 13);
  const previews = new Set();
  for (const page of pages) {
    const file = page.replace(SITE, "") || "index.html";
    assert.deepEqual(found(file, /rel="canonical" href="(.*?)"/g), [page]);
    const translations =
      page === SITE ? [] : ["en", "ko"].map((lang) => page.replace(/..\.html$/, `${lang}.html`));
    assert.deepEqual(found(file, /hreflang=".." href="(.*?)"/g), translations);
    const [preview, ...others] = found(file, /og:image" content="(.*?)"/g);
    assert(existsSync(join(folder, preview.replace(SITE, ""))) && others.length === 0, preview);
    previews.add(preview);
  }
  // One for each lesson, and one for the rest of the site in each language.
  assert.equal(previews.size, 10);
});
