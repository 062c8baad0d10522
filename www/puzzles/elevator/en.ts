import { type Count, counted, short } from "../../words/format.js";
import type { StepOf } from "./step-drawing.js";

const flips = (count: Count) => counted(count, "flip");

/** `limit` is N's digit at the place; the other two say whether N and 0 are within P. */
type Row = StepOf<"table"> & { limit: number; hasTop: boolean; hasZero: boolean };
type OfPair = (from: number, to: number, cost: number) => string;
type OfRow = (row: Row) => string;

const pairs: Record<StepOf<"digits">["stage"], OfPair> = {
  segments: () => "A digit has seven segments, a to g. The 6 and the 9 light six of them, and the 7 three.",
  pair: (from, to, cost) =>
    `Lay ${to} over ${from}. A segment must flip where they differ: a solid outline means on, a dashed one off. That is ${flips(cost)}.`,
  flips: (from, to, cost) =>
    `Do that once for all 100 pairs, and keep the table. Row ${from}, column ${to} holds ${cost}.`,
};

const rows: Record<Row["stage"], OfRow> = {
  table: () =>
    "Build numbers from the left. Once the digits so far, the start, are below N’s, any may follow, and only the flips spent matter. So count such starts by flips, a row for each place (three at most are drawn).",
  branch: ({ place, rows, limit }) =>
    `Place ${place}. ${rows.length > 1 ? "Each start in the row above takes any digit, and moves right by its flips. " : ""}${limit ? `${place > 1 ? "N’s own start joins with each" : "Start with each"} digit below ${limit} (boxed).` : "N has 0 here, and no digit is smaller, so no new start joins."} Anything over P drops out.`,
  branches: () =>
    "Fill the other rows alike. The last counts the numbers from 0 to N − 1 that are within P flips.",
  top: ({ spent, hasTop }) =>
    `The table has only numbers below N. N itself takes ${flips(spent)}, ${hasTop ? "so add it" : "which is over P, so it stays out"}.`,
  exclude: ({ hasZero }) =>
    `Take out X, which needs no flip${hasZero ? ", and 0, which is no floor" : ". Floor 0 is over P, so it was never in"}.`,
  answer: ({ total }) => `Add up the last row. The answer is ${short(total)}.`,
};

const steps = {
  ...pairs,
  ...rows,
  price: "To price a floor, look up each digit against X’s, and add.",
  loop: "Price every floor from 1 to N, and count any that take 1 to P flips: their cells are filled.",
  floor: (floor: string, sum: string, cost: number) => `Floor ${short(floor)} takes ${sum}${flips(cost)}.`,
  cell: (column: number, sum: string) =>
    `The cell of ${flips(column)} holds ${sum}${sum.includes("×") ? " (starts × digits that lead here)" : ""}.`,
  bars: "The counts are drawn as bars, scaled row by row.",
  work: (saves: boolean) =>
    `The loop adds K prices for each of N floors. The table adds once for all the starts in a cell${saves ? ", so it does less" : ", but here that saves nothing"}.`,
};

export type Words = typeof en;

export const en = {
  name: "Elevator display",
  prompt: "Click a segment to flip it, and see which floors you can fake.",
  answer: "Floors you can show",
  impossible: "No other floor is within the flip limit, so there is none to find.",
  floors: "Floors N",
  width: "Digits K",
  flips: "Flips P",
  current: "Floor X",
  segments: ["top", "upper right", "lower right", "bottom", "lower left", "upper left", "middle"],
  segment: (place: number, name: string) => `Digit ${place}, ${name}`,
  flipsLeft: (left: number) => (left < 0 ? `${flips(-left)} over` : `${flips(left)} left`),
  shown: {
    current: (floor: string) => `The display shows the real floor, ${short(floor)}.`,
    reachable: (floor: string) => `Floor ${short(floor)} exists, so it counts.`,
    tooManyFlips: (floor: string) => `Floor ${short(floor)} exists, but it takes too many flips.`,
    noSuchFloor: (floor: string) => `There is no floor ${short(floor)}.`,
    noNumber: (_: string) => "The display shows no number yet.",
  },
  found: (found: number, count: string | null) =>
    `You have found ${found}${count === null ? "" : ` of ${short(count)}`}.`,
  hint: (segment: string) => `Flip this one: ${segment}.`,
  cost: flips,
  verdicts: {
    current: "It is X itself, so it does not count.",
    reachable: "It counts.",
    tooManyFlips: "That is over P.",
    noSuchFloor: "It is no floor.",
    noNumber: "",
  },
  elsewhere: (digits: number, cost: number) => `+${cost} in ${counted(digits, "more digit")}`,
  stretch: (first: string, last: string) => `${first} to ${last} and their flips`,
  spent: "Flips spent",
  kept: "Floors",
  total: "Sum:",
  ownStart: (start: string, spent: number, own: number) =>
    start
      ? `N’s start ${start}: ${flips(spent)}${own ? `, adds ${own} to the cell` : ""}`
      : "Each digit’s flips",
  loopWork: "Additions in the loop",
  tableWork: "Additions in the table",
  invitations: {
    pair: "Choose any two digits.",
    floor: "Choose a floor to price it.",
    cell: "Choose a cell of the new row to see its sum.",
  },
  histogram: "By number of flips",
  bar: (cost: Count, count: string) => `${flips(cost)}: ${short(count)}`,
  reachable: "Reachable floors",
  floor: (floor: string, cost: number) => `Floor ${short(floor)}, ${flips(cost)}`,
  earlier: "Lower floors",
  later: "Higher floors",
  steps,
};
