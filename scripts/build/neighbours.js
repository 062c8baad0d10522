// gzip looks only 32 kB back, and near matches cost less, so functions that are alike go side by side.

/** The length of the runs of bytes that are compared. */
const RUN = 6;
/** Over this many bytes, a function's pull on those that follow falls to about a third. */
const REACH = 6000;

/** For each pair, the runs that they share. A run that many have counts for little.
 * @param {Set<string>[]} runs */
function likenesses(runs) {
  /** @type {Map<string, number[]>} */
  const holders = new Map();
  for (const [index, own] of runs.entries())
    for (const run of own) holders.get(run)?.push(index) ?? holders.set(run, [index]);
  return runs.map((own) => {
    const shared = new Float64Array(runs.length);
    for (const others of [...own].map((run) => holders.get(run) ?? []))
      for (const other of others) shared[other] = (shared[other] ?? 0) + 1 / others.length;
    return shared;
  });
}

/** The indices of `bodies`, each followed by the one that is most like those just before.
 * @param {Buffer[]} bodies */
function orderByLikeness(bodies) {
  const runs = bodies.map(
    (body) => new Set(Array.from(body.subarray(RUN - 1), (_, at) => body.toString("latin1", at, at + RUN))),
  );
  const shared = likenesses(runs);
  const left = runs.map(({ size }, index) => ({ index, size: size + 10, pull: 0 }));
  const order = [];
  for (let next = left.shift(); next; next = left.shift()) {
    const { index } = next;
    order.push(index);
    const fading = Math.exp(-(bodies[index]?.length ?? 0) / REACH);
    for (const other of left)
      other.pull = other.pull * fading + (shared[index]?.[other.index] ?? 0) / other.size;
    left.sort((a, b) => b.pull - a.pull);
  }
  return order;
}

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  const CODE_SECTION = 10;
  let at = 8;
  const number = () => {
    let value = 0;
    for (let scale = 1, byte = 128; byte >= 128; scale *= 128) {
      byte = wasm.readUInt8(at++);
      value += (byte % 128) * scale;
    }
    return value;
  };
  const sized = () => {
    const size = number();
    at += size;
    return wasm.subarray(at - size, at);
  };
  while (number() !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

/** @param {number} value
 * @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...leb128(value >> 7)]);
/** @param {number[]} bytes */
const withSize = (bytes) => [...leb128(bytes.length), ...bytes];
/** @param {string} text */
const name = (text) => withSize([...Buffer.from(text)]);

/** `wasm` with each function named after its place in that order, for binaryen to sort by.
 * @param {Buffer} wasm without names */
export function nameByLikeness(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const order = orderByLikeness(functionBodies(wasm));
  const names = order.flatMap((_, index) => [
    ...leb128(first + index),
    ...name(`f${String(order.indexOf(index)).padStart(6, "0")}`),
  ]);
  const [CUSTOM_SECTION, FUNCTION_NAMES] = [0, 1];
  const section = [...name("name"), FUNCTION_NAMES, ...withSize([...leb128(order.length), ...names])];
  return Buffer.concat([wasm, Buffer.from([CUSTOM_SECTION, ...withSize(section)])]);
}
