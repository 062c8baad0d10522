// Collects the licences of the libraries that end up inside pkg/.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output, root } from "../shell.js";

function linkedCrates() {
  const listing = ["--edges=normal,no-proc-macro", "--target=wasm32-unknown-unknown", "--prefix=none"];
  const tree = output(["cargo", "tree", "--package=digits-and-dials-wasm", ...listing]);
  /** @type {{ packages: { name: string, version: string, source: string | null, manifest_path: string }[] }} */
  const { packages } = JSON.parse(output(["cargo", "metadata", "--format-version=1"]));
  const linked = packages.filter(
    ({ name, version, source }) => source && tree.includes(`\n${name} v${version}`),
  );
  return linked.map(({ name, manifest_path }) => ({ name, folder: dirname(manifest_path) }));
}

/** @param {string[]} packages the folders of the bundled npm packages */
export function writeNotices(packages) {
  const libraries = [
    ...packages.map((path) => ({ name: path.replace(/.*node_modules\//, ""), folder: join(root, path) })),
    ...linkedCrates(),
  ];
  /** @type {Map<string, string[]>} */
  const namesByLicence = new Map();
  for (const { name, folder } of libraries) {
    const files = readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .sort();
    const file = files.find((file) => /mit/i.test(file)) ?? files[0];
    const licence = file
      ? readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim()
      : "See the library's own page for its licence.";
    namesByLicence.set(licence, [...(namesByLicence.get(licence) ?? []), name]);
  }
  const sections = [...namesByLicence].map(([licence, names]) => `== ${names.join(", ")}\n\n${licence}\n`);
  const runtimes = readFileSync(join(root, "www/check/runtimes/LICENSES.txt"), "utf8");
  writeFileSync(
    join(root, "pkg/THIRD-PARTY.txt"),
    [
      "The files in this folder include these libraries.\n",
      ...sections,
      `== Not included\n\n${runtimes}`,
    ].join("\n"),
  );
}
