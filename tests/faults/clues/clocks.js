// The clocks' clues, against trying every first row.

import assert from "node:assert/strict";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const nonZero = (numbers) => numbers.filter(Boolean).length;

function turn(board, side, cell, times) {
  const column = cell % side;
  for (const other of [
    cell,
    cell - side,
    cell + side,
    column > 0 ? cell - 1 : -1,
    column < side - 1 ? cell + 1 : -1,
  ])
    if (other >= 0 && other < board.length) board[other] = (board[other] + times) & 3;
}

function played([side, ...board], turns, way = 1) {
  for (const [cell, times] of turns.entries()) turn(board, side, cell, way * times);
  return board;
}

const known = new Map();

/** `way` is -1 for anticlockwise turns. */
function solutionsOf([side, ...hands], way = 1) {
  const key = `${way} ${hands}`;
  if (known.has(key)) return known.get(key);
  const solutions = [];
  for (let code = 0; code < 4 ** side; code++) {
    const [board, turns] = [[...hands], []];
    for (let cell = 0; cell < hands.length; cell++) {
      turns.push((cell < side ? code >> (2 * cell) : -way * board[cell - side]) & 3);
      turn(board, side, cell, way * turns[cell]);
    }
    if (nonZero(board) === 0) solutions.push(turns);
  }
  known.set(key, solutions);
  return solutions;
}

/** The turns of the chase that leaves the first row alone. */
export function plainChaseOf([side, ...board]) {
  return board.map((_, cell) => {
    const times = cell < side ? 0 : -board[cell - side] & 3;
    turn(board, side, cell, times);
    return times;
  });
}

export function verify(input, got, answer, { side, best, is }, runs) {
  const [n, ...hands] = input;
  const totals = (way) => solutionsOf(input, way).map(sum);
  assert.deepEqual(
    [side, best.hands, sum(best.turns), nonZero(played(input, best.turns))],
    [n, hands, answer, 0],
  );
  const after = is.turning && played(input, is.turning.turns, is.kind === "anticlockwise" ? -1 : 1);
  if (is.turning)
    assert.deepEqual(
      [sum(is.turning.turns), is.turning.hands],
      [got, ["unfinished", "firstRowUnturned"].includes(is.kind) ? after : hands],
    );
  const holds = {
    firstRowUnturned: () =>
      String(is.turning.turns) === String(plainChaseOf(input)) &&
      nonZero(best.turns.slice(0, n)) > 0 &&
      runs.every((run) => run.printed === String(sum(plainChaseOf(run.input)))),
    dearer: () => nonZero(after) === 0 && got > answer,
    anticlockwise: () => nonZero(after) === 0 && got === Math.min(...totals(-1)),
    dialsTurned: () => got === nonZero(best.turns),
    unfinished: () => is.left > 0 && nonZero(after) === is.left && nonZero(after.slice(-n)) === is.left,
    untouched: () => got === 0 && is.left === nonZero(hands),
    aboveAll: () => is.most === 3 * n * n && got > is.most,
    unmatched: () => totals().length === is.solutions && !totals().includes(got),
  };
  assert.ok(holds[is.kind]());
}

export function has(input, answer, { kind, times, side }) {
  const [n] = input;
  const someBest = (holds) => solutionsOf(input).some((turns) => sum(turns) === answer && holds(turns));
  return {
    severalSolutions: () => solutionsOf(input).length > 1,
    turnsFirstRow: () => someBest((turns) => nonZero(turns.slice(0, n)) > 0),
    turnsLastRow: () => someBest((turns) => nonZero(turns.slice(-n)) > 0),
    turnsOneDial: () => someBest((turns) => turns.includes(times)),
    sideFrom: () => n >= side,
  }[kind]();
}
