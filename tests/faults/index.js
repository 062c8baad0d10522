// Faulty solutions: one-token slips in right ones, which pass the samples and fail on some other case.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { core } from "./core.js";
import { CORNERS, costOf } from "./corners.js";
import { compile, mutantsOf } from "./mutate.js";
import * as clocks from "./styles/clocks.js";
import * as digits from "./styles/digits.js";
import * as elevator from "./styles/elevator.js";
import * as remote from "./styles/remote.js";

const STYLES = { elevator, remote, digits, clocks };
export const PUZZLES = Object.keys(STYLES);
/** How many cases a slow program is taken to get through. */
export const OPENING = 40;
/** A style's pool ends where its right solution has taken this many steps. */
const POOL_STEPS = 6_000_000;
const LEAST_POOL_SIZE = 60;
const POOL_SIZE = 1500;
/** Several times what any right solution takes on the input. A run that takes more is endless. */
const MOST_STEPS = {
  elevator: (input) => 10_000 + 40 * 10 ** input.split(" ")[1],
  remote: () => 12_000_000,
  digits: () => 50_000,
  clocks: ([side]) => 10_000 + 30 * side ** 2 * 4 ** side,
};

const stylesOf = (puzzle) => [...STYLES[puzzle].chosenBy, ...STYLES[puzzle].heldOut];
export const fails = (fault, { input, answer }) => fault.run(input) !== answer;
export const recordOf = (puzzle) => new URL(`found/${puzzle}.json`, import.meta.url);

/** In an order that looks random and is always the same. */
export function shuffled(items, keyOf) {
  const keyed = items.map((item) => [createHash("sha256").update(keyOf(item)).digest("hex"), item]);
  return keyed.sort(([one], [other]) => (one < other ? -1 : 1)).map(([, item]) => item);
}

export function cornersOf(puzzle) {
  const inputOf = {
    remote: (text) => `${text.replace(/ (\d+) ?/, "\n$1\n").trim()}\n`,
    clocks: (text) =>
      `${[text.indexOf("/"), ...text.split("/").map((row) => [...row].join(" "))].join("\n")}\n`,
  };
  return CORNERS[puzzle].map((text) => ({
    input: inputOf[puzzle]?.(text) ?? `${text}\n`,
    answer: core.judge(puzzle, text).trim(),
    setup: { ...core.samples(puzzle)[0].setup, input: text },
  }));
}

export const isCheap = (puzzle, each) =>
  !["elevator", "clocks"].includes(puzzle) || costOf(puzzle, each) < 0.25;

/** Cases of every kind, but for the dear ones of the elevator and the clocks. */
export function poolOf(puzzle) {
  const cheap = core.testCases(puzzle, 7).filter((each) => isCheap(puzzle, each));
  return shuffled(cheap, ({ input }) => input).slice(0, POOL_SIZE);
}

/** The traps, the corners and as much of `pool` as the style can afford. It must be right on them all. */
export function poolFor(puzzle, style, pool) {
  const run = compile(String(style), MOST_STEPS[puzzle]);
  const stepsOn = ({ input, answer }) => {
    const { printed, steps } = run(input);
    if (printed !== answer) throw new Error(`${style.name} prints ${String(printed)} for ${input}`);
    return steps;
  };
  const always = [...core.traps(puzzle), ...cornersOf(puzzle)];
  always.forEach(stepsOn);
  let spent = 0;
  const affordable = pool.filter((each, at) => {
    if (spent > POOL_STEPS && at >= LEAST_POOL_SIZE) return false;
    spent += stepsOn(each);
    return true;
  });
  return [...always, ...affordable].sort((one, other) => costOf(puzzle, one) - costOf(puzzle, other));
}

/** Sorts faults from harmless slips. That takes minutes, so the result is kept in found/. */
export function survey(puzzle) {
  const [samples, pool] = [core.samples(puzzle), poolOf(puzzle)];
  const entries = stylesOf(puzzle).map((style) => {
    const [mutants, cases] = [mutantsOf(style, MOST_STEPS[puzzle]), poolFor(puzzle, style, pool)];
    const cheap = cases.filter((each) => isCheap(puzzle, each));
    const faults = mutants.filter((mutant) => {
      const isFailed = (each) => fails(mutant, each);
      // Other slips than in a bound or a size are taken to show on small inputs too.
      return !samples.some(isFailed) && (mutant.isInLargeConstant ? cases : cheap).some(isFailed);
    });
    const indices = faults.map(({ index }) => index);
    return [style.name, { mutants: mutants.length, pool: cases.length, faults: indices }];
  });
  return Object.fromEntries(entries);
}

/** Each has a `name`, its `style`, whether that `isHeldOut` from the choice of cases, and `run(input)`. */
export function faultsOf(puzzle) {
  const record = JSON.parse(readFileSync(recordOf(puzzle), "utf8"));
  return stylesOf(puzzle).flatMap((style) => {
    const mutants = mutantsOf(style, MOST_STEPS[puzzle]);
    if (record[style.name]?.mutants !== mutants.length)
      throw new Error(`${style.name} has changed. Run: node tests/faults/choose.js --survey ${puzzle}`);
    const isHeldOut = STYLES[puzzle].heldOut.includes(style);
    return record[style.name].faults.map((index) => ({ ...mutants[index], style, isHeldOut }));
  });
}

export const caughtBy = (cases, faults) => faults.filter((fault) => cases.some((each) => fails(fault, each)));
