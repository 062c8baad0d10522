// Makes a compiled module as small as it can be. A panic ends in a trap, and nothing prints its message
// or its place, so both can go.

import { readFileSync } from "node:fs";

const PANIC_MESSAGES =
  /panicking|slice_error_fail|slice_index_fail|(expect|unwrap)_failed|len_mismatch_fail|capacity_overflow|alloc_error/;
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

/** Zeroes each `Location`: a path's address and length, a line and a column.
 * @param {Buffer} data
 * @param {number} address where `data` is loaded */
function erasePanicPlaces(data, address) {
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const [start, length] = [data.readUInt32LE(at) - address, data.readUInt32LE(at + 4)];
    const isPath =
      start >= 0 &&
      length < 200 &&
      /^[\w./\\-]+\.rs\0$/.test(data.toString("latin1", start, start + length + 1));
    if (isPath) data.fill(0, at, at + 16);
  }
}

/** Returns it gzipped.
 * @param {string} path */
export async function shrink(path) {
  const { default: binaryen } = await import("binaryen");
  const bytes = readFileSync(path);
  const unchanged = binaryen.readBinary(bytes);
  // @ts-expect-error: the package declares this under an older name.
  const constants = unchanged.getDataSegmentInfo(unchanged.getDataSegmentByIndex(0));
  const start = bytes.indexOf(new Uint8Array(constants.data));
  erasePanicPlaces(bytes.subarray(start, start + constants.data.byteLength), constants.offset ?? 0);

  const module = binaryen.readBinary(bytes);
  module.setFeatures(FEATURES.map((name) => binaryen.Features[name]).reduce((all, one) => all | one));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(each);
    // @ts-expect-error: the package declares this namespace in the wrong place.
    if (body && PANIC_MESSAGES.test(name)) binaryen.Function.setBody(each, module.unreachable());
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
  const { default: zopfli } = await import("@gfx/zopfli");
  // Zopfli writes ordinary gzip, about 5% smaller than zlib's best.
  return zopfli.gzipAsync(module.emitBinary(), {});
}
