// The remote's clues, against trying the channels one by one.

import assert from "node:assert/strict";

const brokenIn = (channel, broken) => broken.filter((key) => String(channel).includes(key));
const lengthOf = (channel) => String(channel).length;

function pressesOf(n, { typed, steps }) {
  assert.equal((typed ?? 100) + steps, n);
  return (typed === null ? 0 : lengthOf(typed)) + Math.abs(steps);
}

function channelsCosting(n, broken, presses) {
  const channels = [];
  for (let channel = Math.max(0, n - presses); channel <= n + presses; channel++) {
    const typing = presses - Math.abs(channel - n);
    if (typing < 9 && typing === lengthOf(channel) && brokenIn(channel, broken).length === 0)
      channels.push(channel);
  }
  return channels;
}

export function verify([n, , ...broken], got, answer, { best, is }) {
  const stepping = Math.abs(n - 100);
  assert.deepEqual([pressesOf(n, best), brokenIn(best.typed, broken)], [answer, []]);
  if (is.route)
    assert.deepEqual([pressesOf(n, is.route), brokenIn(is.route.typed, broken)], [got, is.keys ?? []]);
  const holds = {
    longer: () => got > answer,
    broken: () =>
      is.keys.length > 0 && is.others.every((other) => channelsCosting(n, [], got).includes(other)),
    stepsAlone: () => got === Math.abs(best.steps),
    belowAny: () => {
      const cheapest = [0, 1, 2, 3, 4, 5, 6].find(
        (each) => each === stepping || channelsCosting(n, [], each).length,
      );
      return got < is.least && is.least === cheapest;
    },
    aboveStepping: () => is.stepping === stepping && got > stepping,
    unmatched: () => got !== stepping && channelsCosting(n, broken, got).length === 0,
  };
  assert.ok(holds[is.kind]());
}

export function has([n, , ...broken], answer, { kind, digit, length }) {
  const someBest = (holds) => channelsCosting(n, broken, answer).some(holds);
  return {
    noneBroken: () => broken.length === 0,
    allBroken: () => broken.length === 10,
    steppingIsBest: () => answer === Math.abs(n - 100),
    typesZero: () => someBest((channel) => channel === 0),
    typesShorter: () => someBest((channel) => lengthOf(channel) < lengthOf(n)),
    typesLonger: () => someBest((channel) => lengthOf(channel) > lengthOf(n)),
    typesBelow: () => someBest((channel) => channel < n),
    typesAbove: () => someBest((channel) => channel > n),
    broken: () => broken.includes(digit),
    works: () => !broken.includes(digit),
    lengthFrom: () => lengthOf(n) >= length,
  }[kind]();
}
