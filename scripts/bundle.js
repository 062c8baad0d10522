// `npm run bundle`: builds everything in pkg/, and the pages in post/.
// With `--quick`, only what trying a change needs.
// A script named `build` would make `npm install git+…` install every development tool.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root } from "./shell.js";
import { forgetSources, recordSources } from "./sources.js";
import { needWasmTools } from "./tools.js";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;

needWasmTools();
// These need the packages that were only just installed.
const { buildWasm } = await import("./build/wasm.js");
const { bundleAll, checkWidgetSize } = await import("./build/javascript.js");
const { bundledPackages } = await import("./build/bundler.js");
const { writeBindingTypes, writePublicTypes } = await import("./build/declarations.js");
const { writeNotices } = await import("./build/notices.js");

const full = await buildWasm(quick ? "quick" : "full");
const widget = quick ? full : await buildWasm("widget");
mkdirSync(join(root, "pkg"), { recursive: true });
forgetSources();
writeBindingTypes(full);
await bundleAll({ widget, full });
if (!quick) {
  checkWidgetSize();
  writePublicTypes();
  writeNotices([...bundledPackages].sort());
  recordSources();
}
