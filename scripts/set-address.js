// `node scripts/set-address.js ADDRESS [FOLDER]`: writes the site's public address into its pages, and adds a
// sitemap. Link previews and search engines need absolute addresses, which only the deploy knows.
// It has no dependencies, so that a deploy installs nothing.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./project.js";

const [address = "", folder = root] = process.argv.slice(2);
if (!/^https?:\/\//.test(address) || !URL.canParse(address))
  fail("Give the site's address, as in: node scripts/set-address.js https://USER.github.io/REPO/");
const site = address.replace(/\/?$/, "/");
const absolute = (/** @type {string} */ file) => new URL(file, site).href.replaceAll("&", "&amp;");

/** What an earlier run added, so that running this again changes only the address. */
const ADDED = /<(link rel="(canonical|alternate)"|meta property="og:(url|image)")[^>]*data-address[^>]*>\n/g;

const posts = readdirSync(join(folder, "post")).filter((name) => name.endsWith(".html"));
const pages = ["index.html", ...posts.sort().map((name) => `post/${name}`)];
const canonicalOf = (/** @type {string} */ page) => absolute(page === "index.html" ? "" : page);

for (const page of pages) {
  const html = readFileSync(join(folder, page), "utf8").replace(ADDED, "");
  const translations = ["en", "ko"]
    .map((language) => ({ language, file: page.replace(/\b(en|ko)\.html$/, `${language}.html`) }))
    .filter(({ file }) => /\b(en|ko)\.html$/.test(file) && pages.includes(file));
  const preview = /<meta name="preview" content="(.+?)"/.exec(html)?.[1];
  const tags = [
    `link rel="canonical" href="${canonicalOf(page)}"`,
    `meta property="og:url" content="${canonicalOf(page)}"`,
    ...(preview ? [`meta property="og:image" content="${absolute(preview)}"`] : []),
    ...translations.map(
      ({ language, file }) => `link rel="alternate" hreflang="${language}" href="${absolute(file)}"`,
    ),
  ];
  const added = tags.map((tag) => `<${tag} data-address />\n`).join("");
  writeFileSync(
    join(folder, page),
    html.replace("</head>", () => `${added}</head>`),
  );
}

writeFileSync(
  join(folder, "sitemap.xml"),
  `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${pages.map((page) => `<url><loc>${canonicalOf(page)}</loc></url>\n`).join("")}</urlset>
`,
);
