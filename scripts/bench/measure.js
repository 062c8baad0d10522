// Inputs, timing and memory for the benchmark.

/** @typedef {typeof import("../../pkg/index.js")} Api */

let copies = 0;

/** A copy of the shipped API with a wasm instance of its own, and a way to see its memory. */
export async function freshApi() {
  /** @type {Api} */
  const api = await import(`../../pkg/index.js?copy=${copies++}`);
  const { instantiate } = WebAssembly;
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
  const spy = async (module, imports) => {
    const instance = await instantiate(module, imports);
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: spy });
  await api.default();
  Object.assign(WebAssembly, { instantiate });
  return { api, mebibytes: () => (memory?.buffer.byteLength ?? Number.NaN) / 2 ** 20 };
}

/** Random turns, the same on every run, and the board that they solve.
 * @param {number} side */
export function scrambled(side, positions = 4, seed = 1) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * positions);
  };
  const turns = square(side, next);
  return { turns, board: solvedBy(turns, positions) };
}

/** @param {number} side
 * @param {(row: number, column: number) => number} cell */
export const square = (side, cell) =>
  Array.from({ length: side }, (_, r) => Array.from({ length: side }, (_, c) => cell(r, c)));

/** @param {number[][]} turns
 * @param {number} positions */
export function solvedBy(turns, positions) {
  /** @type {(row: number, column: number) => number} */
  const at = (row, column) => turns[row]?.[column] ?? 0;
  return turns.map((cells, r) =>
    cells.map(
      (own, c) =>
        (5 * positions - own - at(r - 1, c) - at(r + 1, c) - at(r, c - 1) - at(r, c + 1)) % positions,
    ),
  );
}

/** The median seconds of a call, over about a second of repeats, and its result.
 * @template T
 * @param {() => T} call */
export function time(call) {
  const begun = performance.now();
  const samples = [];
  let result;
  do {
    const start = performance.now();
    result = call();
    samples.push((performance.now() - start) / 1000);
  } while (performance.now() - begun < 1000);
  return { result, seconds: samples.sort((a, b) => a - b)[samples.length >> 1] ?? Number.NaN };
}

/** @param {number} seconds */
export function duration(seconds) {
  const [scale, unit] = seconds >= 1 ? [1, "s"] : seconds >= 1e-3 ? [1e3, "ms"] : [1e6, "µs"];
  return `${Number((seconds * scale).toPrecision(3))} ${unit}`;
}

/** Prints one row of a Markdown table.
 * @param {unknown[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} headings */
export function heading(...headings) {
  console.log();
  row(...headings);
  row(...headings.map(() => "---"));
}
