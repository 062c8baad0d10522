// Makes a compiled module as small as it can be. A panic ends in a trap, and nothing prints its message
// or its place, so both can go.

import { readFileSync, writeFileSync } from "node:fs";
import { nameByLikeness } from "./neighbours.js";

const PANIC_MESSAGES =
  /panicking|slice_error_fail|slice_index_fail|(expect|unwrap)_failed|len_mismatch_fail|capacity_overflow|alloc_error/;
/** In the widget, only panics print with `{:?}`. The API also quotes a wrong argument that way. */
const DEBUG_PRINTING = /::fmt::(Debug>::fmt|builders)/;
const FEATURES = /** @type {const} */ ([
  "SIMD128",
  "BulkMemory",
  "BulkMemoryOpt",
  "NontrappingFPToInt",
  "SignExt",
  "ReferenceTypes",
  "Multivalue",
  "MutableGlobals",
]);

/** Zeroes each `Location` (a path's address and length, a line and a column), and its path.
 * @param {Buffer} data
 * @param {number} address where `data` is loaded */
function erasePanicPlaces(data, address) {
  const original = Buffer.from(data);
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const [start, length] = [data.readUInt32LE(at) - address, data.readUInt32LE(at + 4)];
    const isPath =
      start >= 0 &&
      length < 200 &&
      /^[\w./\\-]+\.rs\0$/.test(original.toString("latin1", start, start + length + 1));
    if (isPath) data.fill(0, at, at + 16).fill(0, start, start + length);
  }
}

/** Each import's name ends in a hash, which gzip cannot shorten. A number of the same length moves nothing.
 * @param {Buffer} wasm
 * @param {string} gluePath */
function numberImports(wasm, gluePath) {
  let glue = readFileSync(gluePath, "utf8");
  for (const [index, name] of [...new Set(glue.match(/\b__wbg_\w+_[\da-f]{16}\b/g))].entries()) {
    const number = String(index).padStart(name.length, "_");
    glue = glue.replaceAll(name, number);
    for (let at = wasm.indexOf(name); at >= 0; at = wasm.indexOf(name, at)) wasm.write(number, at);
  }
  writeFileSync(gluePath, glue);
}

/** Returns it gzipped, and changes its glue to match.
 * @param {string} path
 * @param {string} gluePath
 * @param {boolean} isWidget */
export async function shrink(path, gluePath, isWidget) {
  const { default: binaryen } = await import("binaryen");
  const bytes = readFileSync(path);
  numberImports(bytes, gluePath);
  const unchanged = binaryen.readBinary(bytes);
  // @ts-expect-error: the package declares this under an older name.
  const constants = unchanged.getDataSegmentInfo(unchanged.getDataSegmentByIndex(0));
  const start = bytes.indexOf(new Uint8Array(constants.data));
  erasePanicPlaces(bytes.subarray(start, start + constants.data.byteLength), constants.offset ?? 0);

  const features = FEATURES.map((name) => binaryen.Features[name]).reduce((all, one) => all | one);
  const module = binaryen.readBinary(bytes);
  module.setFeatures(features);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(each);
    const isDead = PANIC_MESSAGES.test(name) || (isWidget && DEBUG_PRINTING.test(name));
    // @ts-expect-error: the package declares this namespace in the wrong place.
    if (body && isDead) binaryen.Function.setBody(each, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // The stack ends far above the first kilobyte, unless it overflows.
  binaryen.setLowMemoryUnused(true);
  // Small functions are more alike than large ones, which suits gzip.
  binaryen.setOneCallerInlineMaxSize(0);
  // The second round finds what the first made dead.
  module.optimize();
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers"]);

  const sorted = binaryen.readBinary(nameByLikeness(Buffer.from(module.emitBinary())));
  sorted.setFeatures(features);
  sorted.runPasses(["reorder-functions-by-name", "strip-debug", "strip-target-features"]);
  const { default: zopfli } = await import("@gfx/zopfli");
  // Zopfli writes ordinary gzip, about 5% smaller than zlib's best.
  return zopfli.gzipAsync(sorted.emitBinary(), isWidget ? { numiterations: 60, blocksplittingmax: 0 } : {});
}
