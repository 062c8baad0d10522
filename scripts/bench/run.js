// `npm run bench`: the shipped wasm beside native baselines, in one run.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { fail, output, root, run } from "../shell.js";
import { duration, freshApi, heading, row, scrambled, solvedBy, square, time } from "./measure.js";

const folder = join(root, "target/native");
run(["cargo", "build", "--quiet", "--release", "--package=baselines", `--target-dir=${folder}`], {
  RUSTFLAGS: "-Ctarget-cpu=native",
});
console.log(`${cpus()[0]?.model}, Node ${process.version}, ${output(["rustc", "--version"])}`);
const { api } = await freshApi();

/** @param {string} name
 * @param {string} method
 * @param {unknown[]} numbers the baseline's input
 * @param {() => unknown} solve */
function compare(name, method, numbers, solve) {
  const printed = execFileSync(join(folder, "release/baselines"), [method], {
    input: numbers.flat(2).join(" "),
    encoding: "utf8",
  });
  const [answer, seconds] = printed.split(" ");
  const ours = time(solve);
  if (String(ours.result) !== answer)
    fail(`${name}: the baseline says ${answer}, and the wasm ${ours.result}.`);
  const ratio = Number((Number(seconds) / ours.seconds).toPrecision(2)).toLocaleString("en");
  row(name, method, duration(Number(seconds)), duration(ours.seconds), `${ratio}×`);
}

/** @param {number[][]} board */
function provenTotal(board) {
  const solved = api.solveClocks({ board });
  return solved.status === "minimal" ? solved.total : solved.status;
}

heading("input", "native baseline", "its time", "wasm", "ratio");
compare(
  "elevator, N = 999,999",
  "elevator",
  [999999, 6, 20, 123456],
  () => api.solveElevator({ floors: 999999, width: 6, flips: 20, current: 123456 }).count,
);
compare(
  "remote, N = 499,999",
  "remote",
  [499999, 2, 4, 9],
  () => api.solveRemote({ target: 499999, broken: [4, 9] }).presses,
);
compare(
  "digits, N = 5,555,555,555",
  "digits",
  [5555555555],
  () => api.solveDigits({ target: 5555555555 }).nearest,
);
for (const side of [8, 10]) {
  const { board } = scrambled(side);
  compare(`clocks ${side}×${side}`, "first-rows", [side, board], () => provenTotal(board));
}
for (const side of [19, 23, 30]) {
  const { board, turns } = scrambled(side);
  compare(`clocks ${side}×${side}`, "gray-walk", [side, turns], () => provenTotal(board));
}

/** @param {string} name
 * @param {(api: import("./measure.js").Api) => string} call returns a word on the result */
async function measureAlone(name, call) {
  const { api, mebibytes } = await freshApi();
  const { result, seconds } = time(() => call(api));
  row(name, result, duration(seconds), `${mebibytes().toFixed(1)} MiB`);
}

heading("board", "result", "time", "wasm memory");
for (const side of [8, 80, 512, 64, 495]) {
  const { board } = scrambled(side);
  await measureAlone(`${side}×${side}`, (api) => api.solveClocks({ board }).status);
}
for (const [side, positions, spacing] of /** @type {const} */ ([
  [61, 4, 61],
  [123, 2, 21],
  [123, 4, 21],
])) {
  const turns = square(side, (r, c) => Number((r - c) % spacing === 0));
  const input = { board: solvedBy(turns, positions), positions };
  const planted = turns.flat().filter(Boolean).length;
  await measureAlone(`${side}×${side}, ${positions} positions, ${planted} diagonal turns`, (api) => {
    const found = api.solveClocks(input);
    if (found.status === "unsolvable" || found.total > planted) fail("A light solution was missed.");
    return `${found.status}, ${found.total}`;
  });
}
for (const [name, input] of Object.entries({
  "39×39": { board: scrambled(39).board },
  "61×61 Lights Out": { board: scrambled(61, 2).board, positions: 2 },
  "61×61 Lights Out, all on": { board: square(61, () => 1), positions: 2 },
})) {
  const { api, mebibytes } = await freshApi();
  const start = performance.now();
  const { status } = await api.searchClocks(input);
  row(
    `${name}, by searchClocks`,
    status,
    duration((performance.now() - start) / 1000),
    `${mebibytes().toFixed(1)} MiB`,
  );
}

heading("input", "result", "time", "wasm memory");
const digitsOf = (/** @type {number} */ length) => "3141592653".repeat(100).slice(0, length);
const length = (/** @type {unknown} */ number) => `${String(number).length} digits`;
for (const width of [6, 60, 200]) {
  const input = { floors: "9".repeat(width), width, flips: 7 * width, current: digitsOf(width) };
  await measureAlone(`elevator, K = ${width}`, (api) => length(api.solveElevator(input).count));
}
for (const size of [6, 60, 1000]) {
  await measureAlone(`remote, ${size} digits`, (api) =>
    length(api.solveRemote({ target: digitsOf(size), broken: [1] }).presses),
  );
}
for (const size of [12, 120, 1000]) {
  const tiles = Array(10).fill(Math.ceil(size / 10));
  await measureAlone(`digits, ${size} digits`, (api) =>
    length(api.solveDigits({ target: digitsOf(size), tiles }).nearest),
  );
}
const pasted = "예제 입력 1\n5457\n3\n6 7 8\n예제 출력 1\n6\n";
for (const cases of [10, 100, Math.floor(2 ** 21 / Buffer.byteLength(pasted))]) {
  const text = pasted.repeat(cases);
  await measureAlone(
    `paste, ${Math.ceil(Buffer.byteLength(text) / 1024)} KiB`,
    (api) => `${api.parse("remote", text).length} cases`,
  );
}

// Each in a process of its own, for most of the memory is JavaScript's.
heading("2 MiB of", "call", "time", "process memory");
for (const [puzzle, unit] of /** @type {const} */ ([
  ["digits", "1\n"],
  ["clocks", "0/0\n"],
]))
  for (const call of ["parse", "judge"]) {
    const script = join(root, "scripts/bench/longest-text.js");
    const { seconds, mebibytes } = JSON.parse(output([process.execPath, script, call, puzzle, unit]));
    row(`${puzzle}, \`${unit.trim()}\` a line`, call, duration(seconds), `${Math.round(mebibytes)} MiB`);
  }
