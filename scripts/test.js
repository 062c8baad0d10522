// `npm test`: installs what is missing, builds, and runs every test.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";
import { needBrowsers } from "./tools.js";

/** @param {string} folder */
const testsIn = (folder) => readdirSync(join(root, folder)).map((file) => join(folder, file));

run(["node", "scripts/bundle.js"]);
needBrowsers();
run(["cargo", "test", "--locked", "--package=digits-and-dials"]);
run(["node", "--test", ...testsIn("tests/node")]);
run(["playwright", "test", "--config=tests"]);
run(["node", "--test", ...testsIn("tests/firefox")]);
