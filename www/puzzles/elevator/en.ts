import { type Count, counted, short } from "../../words/format.js";
import type { StepOf } from "./step-drawing.js";

const flips = (count: Count) => counted(count, "flip");

/** `limit` is N's digit at the place; the other two say whether N and 0 are within P. */
type Row = StepOf<"table"> & { limit: number; hasTop: boolean; hasZero: boolean };
type OfPair = (from: number, to: number, cost: number) => string;
type OfRow = (row: Row) => string;

const pairs: Record<StepOf<"digits">["stage"], OfPair> = {
  segments: () =>
    "A digit has seven segments, and a flip turns one on or off. Mind the shapes: 6 and 9 light six, and 7 lights three.",
  pair: (from, to, cost) =>
    `Only the segments that differ must flip, so ${from} → ${to} takes ${flips(cost)}.${cost ? " A solid outline turns on, a dashed one off." : ""}`,
  flips: (from, to, cost) =>
    `The same pairs of digits come up again and again, so work out all 100 once. Row ${from}, column ${to} holds ${cost}.`,
};

const rows: Record<Row["stage"], OfRow> = {
  start: () =>
    "A huge N would have too many floors to try. So build numbers from the left, and call the digits so far a prefix.",
  table: () =>
    "A prefix that is smaller than N’s stays below N, whatever follows. So only its flips matter: this table will count such prefixes by flips.",
  branch: ({ place, rows, limit }) =>
    rows.length > 1
      ? `Put any digit after each prefix above: a digit that costs 2 flips moves its count 2 cells right. ${limit ? `Also count N’s own prefix, followed by a digit below ${limit}.` : "N has 0 here, and no digit is smaller, so N’s own prefix cannot join."}`
      : `${place > 1 ? "After its leading zeros, " : ""}N begins with ${limit}, so each smaller digit is a prefix below N’s. Count each in the cell for its number of flips, and drop those over P.`,
  branches: () =>
    "Fill the other rows the same way. The last row counts the numbers from 0 to N − 1 that take at most P flips.",
  top: ({ spent, hasTop }) =>
    `The table has only numbers below N. N itself takes ${flips(spent)}, ${hasTop ? "so add it" : "which is over P, so it stays out"}.`,
  exclude: ({ hasZero }) =>
    `X needs no flip, so take it out. ${hasZero ? "There is no floor 0, so take that out too" : "There is no floor 0 either, but it needs more than P flips, so it was never counted"}.`,
  answer: ({ total }) =>
    `Only floors that count are left, so add up the last row. The answer is ${short(total)}.`,
};

const steps = {
  ...pairs,
  ...rows,
  price: "Each digit has its own segments, so the digits’ flips add up.",
  padded: "Leading zeros are digits too.",
  loop: "So try every floor from 1 to N, and count those that take 1 to P flips (filled).",
  floor: (floor: string, sum: string, cost: number) => `Floor ${short(floor)} takes ${sum}${flips(cost)}.`,
  cell: (column: number, sum: string) =>
    `The cell of ${flips(column)} holds ${sum}${sum.includes("×") ? " (prefixes × digits that lead here)" : ""}.`,
  bars: "Counts this large are drawn as bars, scaled row by row.",
  work: (saves: boolean) =>
    `The loop adds up K digits for each of N floors. The table moves all the prefixes in a cell at once${saves ? ", so it does less" : ", but here that saves nothing"}.`,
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
  strip: { digit: "digit", flips: "flips", ways: "digits" },
  kept: "Floors",
  total: "Sum:",
  wrappedRow: (label: string) => `${label}: flips, and how many`,
  ownStart: (start: string, spent: number, own: number) =>
    start
      ? `N’s prefix ${start}: ${flips(spent)}${own ? `, adds ${own} to the cell` : ""}`
      : "Each digit’s flips",
  loopWork: "Additions in the loop",
  tableWork: "Additions in the table",
  invitations: {
    pair: "Choose any two digits.",
    floor: "Choose a floor to see its flips.",
    cell: "Choose a cell of the new row to see where it comes from.",
  },
  histogram: "By number of flips",
  bar: (cost: Count, count: string) => `${flips(cost)}: ${short(count)}`,
  reachable: "Reachable floors",
  floor: (floor: string, cost: number) => `Floor ${short(floor)}, ${flips(cost)}`,
  earlier: "Lower floors",
  later: "Higher floors",
  steps,
};
