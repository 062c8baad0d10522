// Builds everything in pkg/: wasm-pack, then esbuild, then the declarations and notices.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";
import { recordSources } from "./sources.js";
import { needPackages, needWasmTools } from "./tools.js";

needPackages();
needWasmTools();
// These need the packages that were only just installed.
const { buildWasm } = await import("./build/wasm.js");
const { bundleAll } = await import("./build/bundle.js");
const { writeDeclarations } = await import("./build/declarations.js");
const { writeNotices } = await import("./build/notices.js");

mkdirSync(join(root, "pkg"), { recursive: true });
const [widget, full] = [await buildWasm("widget"), await buildWasm("full")];
await bundleAll({ widget, full });
writeDeclarations(full);
writeNotices();
recordSources();
