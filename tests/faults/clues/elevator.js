// The elevator's clues, against a loop over the floors.

import assert from "node:assert/strict";

const LIT = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

/** The problem's rules, after a change. */
function rulesOf([n, k, p, x], { kind, digit, segment, from, to, flips, truly } = {}) {
  const lit = [...LIT];
  if (kind === "noTails") [lit[6], lit[9]] = [0x7c, 0x67];
  if (kind === "redrawn") lit[digit] ^= 1 << segment;
  const costs = lit.map((one) => lit.map((other) => (one ^ other).toString(2).replaceAll("0", "").length));
  if (kind === "repriced") {
    assert.equal(costs[from][to], truly);
    costs[from][to] = flips;
  }
  const lowest = { withZero: 0, withCurrentAndZero: 0, withoutFirst: 2 }[kind] ?? 1;
  const highest = Math.min(
    10 ** k - 1,
    { withoutTop: n - 1, oneFloorMore: n + 1, noTop: Infinity }[kind] ?? n,
  );
  const budget = { oneFlipFewer: p - 1, oneFlipMore: p + 1 }[kind] ?? p;
  const skipped = kind?.startsWith("withCurrent") ? -1 : x;
  function flipsTo(floor) {
    let sum = 0;
    for (let unit = 1; unit < 10 ** k; unit *= 10)
      sum += costs[Math.floor(x / unit) % 10][Math.floor(floor / unit) % 10];
    return sum;
  }
  const counts = (floor) =>
    floor >= lowest && floor <= highest && floor !== skipped && flipsTo(floor) <= budget;
  function count() {
    let sum = 0;
    for (let floor = 0; floor <= highest; floor++) if (counts(floor)) sum++;
    return sum;
  }
  return { flipsTo, counts, count };
}

export function verify(input, got, answer, { current, floors, is }, runs) {
  const [n, k, p, x] = input;
  const right = rulesOf(input);
  assert.equal(current.floor, x);
  for (const { floor, lit, flips, counts } of [current, ...floors]) {
    const shown = [...String(floor).padStart(k, "0")].map((digit) => LIT[digit]);
    assert.deepEqual([lit, flips, counts], [shown, right.flipsTo(floor), right.counts(floor)]);
  }
  if (is.kind === "aboveAll") return assert.ok(is.others === n - 1 && got > is.others);
  assert.ok(floors.length > 0);
  if (is.kind === "changed") {
    assert.equal(is.tried, runs.length);
    for (const run of runs) assert.equal(String(rulesOf(run.input, is.change).count()), run.printed);
    for (const { floor, counts } of floors) assert.notEqual(rulesOf(input, is.change).counts(floor), counts);
    return;
  }
  const [isLow, prices] = [got < answer, new Set()];
  for (let floor = 1; floor <= n; floor++)
    if (floor !== x && right.counts(floor) === isLow) prices.add(right.flipsTo(floor));
  assert.deepEqual([is.flips, is.budget], [Math[isLow ? "max" : "min"](...prices), p]);
  for (const { flips, counts } of floors) assert.deepEqual([flips, counts], [is.flips, isLow]);
}

export function has(input, _answer, { kind, digit, length }) {
  const [n, k, p, x] = input;
  const { flipsTo } = rulesOf(input);
  return {
    padded: String(x).length < k,
    zeroInReach: flipsTo(0) <= p,
    topInReach: flipsTo(n) <= p,
    shows: String(x).padStart(k, "0").includes(digit),
    lengthFrom: String(n).length >= length,
  }[kind];
}
