// The digits' clues, against walking outwards from N.

import assert from "node:assert/strict";

const LARGEST = 9876543210;

/** The first number from `start`, in the direction `way`, that repeats no digit. */
function firstMade(start, way) {
  for (let number = way < 0 ? Math.min(start, LARGEST) : start; number >= 0 && number <= LARGEST; ) {
    const text = String(number);
    const repeat = [...text].findIndex((digit, at) => text.indexOf(digit) < at);
    if (repeat < 0) return number;
    const unit = 10 ** (text.length - repeat - 1);
    number = number - (number % unit) + (way < 0 ? -1 : unit);
  }
}

export function verify([n], got, answer, { target, gaps, is }) {
  assert.deepEqual([target, gaps], [n, [Math.abs(got - n), Math.abs(answer - n)]]);
  if (is.kind === "repeating")
    return assert.ok(is.times > 1 && String(got).split(is.digit).length - 1 === is.times);
  assert.equal(firstMade(got, 1), got);
  if (is.kind === "keepsLength")
    assert.deepEqual(
      [got, 10 * answer].map((each) => String(each).length),
      Array(2).fill(String(n).length),
    );
  if (["tied", "keepsLength"].includes(is.kind)) return assert.ok(gaps[0] === gaps[1] && answer < got);
  assert.ok(gaps[1] < gaps[0]);
  if (is.kind === "farther") return;
  const way = { below: -1, above: 1 }[is.side];
  assert.deepEqual([firstMade(n, way), Math.sign(answer - n)], [got, -way]);
}

export function has([n], answer, { kind, digit, length }) {
  const longer = String(answer).length - String(n).length;
  return {
    tie: answer !== n && firstMade(n, 1) - n === n - firstMade(n, -1),
    answerIsTarget: answer === n,
    answerShorter: longer < 0,
    answerLonger: longer > 0,
    answerBelow: answer < n,
    answerAbove: answer > n,
    answerHas: String(answer).includes(digit),
    lengthFrom: String(n).length >= length,
  }[kind];
}
