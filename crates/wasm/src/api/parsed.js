// The objects that `parse` returns. A text may hold a million cases, and objects written as literals
// take less memory and time than those that are filled in from Rust, field by field. With
// serde-wasm-bindgen, the largest text needs over 512 MB.

/** The shortest texts have the most cases, so their numbers are made only once. */
const SMALL = Array.from({ length: 100 }, (_, number) => BigInt(number));
const big = (number) => SMALL[number] ?? BigInt(number);

const add = (cases, input) => cases.push({ input, expected: null });

/** An array that grows by `push` has room for 17 items. */
function arrayOf(length, item) {
  const array = new Array(length);
  for (let at = 0; at < length; at++) array[at] = item(at);
  return array;
}

export function addElevator(cases, floors, width, flips, current) {
  add(cases, { floors: big(floors), width, flips, current: big(current) });
}

export function addRemote(cases, target, keys, start) {
  const broken = arrayOf(keys.length, (at) => "+-"[keys[at] - 10] ?? keys[at]);
  add(cases, { target: big(target), broken, start: big(start) });
}

export function addDigits(cases, target, tiles) {
  add(cases, { target: big(target), tiles: arrayOf(tiles.length, (at) => tiles[at]) });
}

/** Arrays from one literal share their memory until one is changed. */
export function addPlainDigits(cases, target) {
  add(cases, { target: big(target), tiles: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1] });
}

export function addClocks(cases, cells, rows, positions) {
  const width = cells.length / rows;
  const board = arrayOf(rows, (row) => arrayOf(width, (column) => cells[row * width + column]));
  add(cases, { board, positions });
}

export function setExpected(cases, at, answer) {
  cases[at].expected = big(answer);
}
