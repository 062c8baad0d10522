// What the expression of a lesson's claim may call, and the numbers that a lesson may state without one.

import { core } from "../faults/core.js";
import { SOLUTIONS } from "./solutions.js";

/** The problems' names and limits, and constants. Each is stated in the problem, or is no result. */
export const GIVENS = {
  elevator: { 22251: "the problem", 10: "the base", 42: "the limit of P", 18: "a longer display" },
  remote: {
    1107: "the problem",
    10: "the limit of M",
    100: "the first channel",
    500000: "the limit of N",
    999999: "the loop's last channel",
    1000000: "the first channel past the loop",
    1000: "an example of a length, and of a channel",
    999: "the channel before it",
  },
  digits: { 14629: "the problem", 1000000000000: "the limit of N", 32: "the bits of an int" },
  clocks: { 131702: "the problem", 12: "the hour", 30: "a larger board" },
};

const sum = (numbers) => [...numbers].reduce((total, number) => total + Number(number), 0);
const ones = (bits) => sum(bits.toString(2));

const planOf = (setup) => core.quickPlan({ setup, moves: "", affordable: 1e12 }, Infinity);

/** `more` holds parameters, such as `positions`. */
export function explain(puzzle, input, step, more) {
  const setup = { puzzle, input, ...more };
  if (puzzle === "clocks") return core.explainClocks(setup, planOf(setup), step);
  const { explainElevator: elevator, explainRemote: remote, explainDigits: digits } = core;
  return { elevator, remote, digits }[puzzle](setup, null, step);
}

const stepOf = (puzzle) => (input, name, more) => explain(puzzle, input, name, more).step;

function elevator() {
  const step = stepOf("elevator");
  const { lit, flips } = step("9 1 2 5", "flips");
  return {
    flips: (from, to) => flips[from][to],
    litSegments: (digit) => ones(lit[digit]),
    bits: (digit) => lit[digit].toString(2),
    shown: (input, moves) => core.viewElevator({ puzzle: "elevator", input }, moves).drawn.number,
    /** Each digit's flips, and then their sum. */
    price(input, floor) {
      const { costs } = step(input, `price@${floor}`);
      return [...costs, sum(costs)];
    },
  };
}

function remote() {
  const view = (input, moves) => core.viewRemote({ puzzle: "remote", input }, moves).drawn.tv;
  const presses = (input, channel) => Number(view(input, `${channel}*`).presses);
  const digitsOf = (channel) => String(channel).length;
  return {
    presses,
    /** Typing, walking, and their sum. */
    route: (input, channel) => [
      digitsOf(channel),
      presses(input, channel) - digitsOf(channel),
      presses(input, channel),
    ],
    routes: (input) => view(input, "").routes,
    nearest: (input, side) => view(input, "").routes.find(({ kind }) => kind === side).from,
  };
}

function digits() {
  const solve = (target) => core.solveDigits(core.parse("digits", String(target))[0].input);
  const orders = (tiles, length) => (length === 0 ? 1 : tiles * orders(tiles - 1, length - 1));
  return {
    below: (target) => solve(target).below,
    above: (target) => solve(target).above,
    /** Zero, and each first tile but 0 with each order of some of the other nine. */
    allNumbers: 1 + 9 * sum(Array.from({ length: 10 }, (_, length) => orders(9, length))),
  };
}

function clocks() {
  const step = stepOf("clocks");
  const chased = (board, first) => step(board, `last-row@${first}`);
  const totals = (board, more) => step(board, "map", more).fact.totals.filter((total) => total >= 0);
  const blank = (side) => Array(side).fill("0".repeat(side)).join("/");
  return {
    blank,
    /** Of the solutions, in counting order. */
    totals,
    solutions: (input) => planOf({ puzzle: "clocks", input }).solutions,
    /** The total of a first row that works. */
    total: (board, first) =>
      chased(board, first).fact.wrong === 0 ? chased(board, first).fact.turns : "fails",
    lastRow: (board, first) => [...chased(board, first).hands.slice(-first.length)],
    /** Rows and columns count from 1. */
    turnsAt: (board, first, row, column) => chased(board, first).marks[(row - 1) * first.length + column - 1],
    effect: (column) => [...step(blank(4), `effect@r1c${column}`).hands.slice(-4)],
    firstRowsThatWork: (board) =>
      step(board, "map").fact.totals.flatMap((total, code) =>
        total < 0 ? [] : code.toString(4).padStart(board.indexOf("/"), "0"),
      ),
  };
}

/** A round number stands for a value near it, on the side that the text says. */
const ROUNDED = {
  over: (value) => (stated) => stated < value && value < stated * 1.2,
  under: (value) => (stated) => stated * 0.9 < value && value < stated,
  about: (value) => (stated) => stated * 0.9 < value && value < stated * 1.1,
};

export const factsOf = (puzzle) => ({
  ...ROUNDED,
  ...{ elevator, remote, digits, clocks }[puzzle](),
  step: stepOf(puzzle),
  answer: (input) => core.judge(puzzle, String(input)).trim(),
  /** What a program with that mistake prints. */
  wrong: (mistake, input) => SOLUTIONS[puzzle](String(input), mistake),
});
