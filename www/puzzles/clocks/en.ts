import type { ClocksFact } from "../../wasm/types.js";
import { amount, type ByKind, type Count, counted, short } from "../../words/format.js";
import type { Context } from "./steps.js";

const turns = (count: Count) => counted(count, "turn");

const DIALS = {
  one: "dial",
  home: "at twelve",
  away: "off twelve",
  value: (hand: number) => `hand at ${hand}`,
  prompt: "Click a dial to turn it and its neighbours. Bring every hand to twelve.",
  editPrompt: "Click a dial to move that hand alone.",
  already: "Every hand is already at twelve.",
};
const LAMPS = {
  one: "lamp",
  home: "off",
  away: "on",
  value: (hand: number) => ["off", "on"][hand] ?? "",
  prompt: "Click a lamp to switch it and its neighbours. Turn every lamp off.",
  editPrompt: "Click a lamp to switch it alone.",
  already: "Every lamp is already off.",
};
const things = (positions: number) => (positions === 2 ? LAMPS : DIALS);

function steps({
  positions,
  rows,
  columns,
  solutions,
  total,
  proven,
  map,
  row: first,
}: Context): ByKind<ClocksFact> {
  const { one, home, away } = things(positions);
  const working =
    solutions === "0" ? "none works" : `${amount(solutions)} work${solutions === "1" ? "s" : ""}`;
  return {
    firstRow: () =>
      `Order does not matter and ${positions} turns change nothing, so each ${one} needs just a count from 0 to ${positions - 1}. The badges are a guess for row 1, and the board is drawn after those turns.`,
    guess: () =>
      `We do not know yet if the guess is right. To find out, keep it fixed: row 1 takes no more turns.`,
    dial: ({ cell, turns: count }) =>
      `Only the ${one} below can still change the ringed one, in column ${(cell % columns) + 1}. It is ${
        !count
          ? `${home} already`
          : positions === 2
            ? away
            : `${counted(positions - count, "step")} past twelve`
      }, so the one below must take ${turns(count)}.`,
    row: ({ row, turns: count }) =>
      `${row ? "Chase on down. " : ""}To leave all of row ${row + 1} ${home}, row ${row + 2} must take just the turns on its badges, ${count} together.${row ? "" : " Fixing a row from below is called chasing."}`,
    lastRow: ({ wrong, turns: count }) =>
      wrong
        ? `No row is left to fix the last one, which has ${counted(wrong, one)} ${away}. This first row fails.`
        : `The whole last row is ${home}. This first row works, with ${turns(count)}.`,
    works: ({ turns: count, another }) =>
      `${another ? `Try another first row${first && `, ${first}`}. Now the last row ends up ${home}` : `This first row leaves every ${one} ${home}`}: a solution of ${turns(count)}.${count > 1 ? " That alone does not show that it is the cheapest." : ""}`,
    map: ({ all }) =>
      `The first row decides the rest, so try all ${amount(all)}. Of them, ${working}.${
        !map?.ties
          ? ""
          : map.least < map.most
            ? ` Totals run from ${map.least} to ${map.most}; the cheapest ${map.ties > 1 ? "are" : "is"} circled.`
            : ` ${map.ties > 1 ? "Each" : "It"} takes ${turns(map.least)}.`
      }${map ? ` The framed one, ${map.row}, ${map.total < 0 ? "fails" : `takes ${map.total}`}. A cell’s first row is the label on its left, then the label above it.` : ""}`,
    effect: ({ cell }) =>
      `Can we avoid trying them all? On a solved board, turn ${one} ${cell + 1} of row 1 once${rows > 1 ? " and chase" : ""}. Call what is left in the last row its effect.`,
    sum: () =>
      `Effects add, modulo ${positions}. Chase once with row 1 unturned. After that, each turn in row 1 just adds its effect to that last row.`,
    count: () =>
      `Write letters for row 1’s counts. Each column must add up to 0, which makes ${counted(columns, "equation")}. Solving finds the first rows directly: ${working}.`,
    cheapest: () =>
      solutions === "1"
        ? "This is the only first row that works."
        : `No first row ${proven ? "that works" : "found so far"} has a lower total than this one.`,
    witness: ({ sum }) =>
      `Why does none work? Multiply each ${one}’s value by its badge and add up: modulo ${positions} that is ${sum}, and a solved board has 0.`,
    invariant: ({ added, sum }) =>
      `Turning this cross adds its badges, ${added}, a multiple of ${positions}. The sum is still ${sum}.`,
    work: ({ all, fast }) =>
      `Trying takes one chase for every first row. With equations, ${columns + 1} chases set them up, and then each solution takes one more.${BigInt(fast) < BigInt(all) ? "" : " Here that saves nothing."}`,
    answer: () =>
      solutions === "0"
        ? "No turn changes the sum weighted by these badges, so it never reaches 0. The answer is -1."
        : `The cheapest solution${proven ? "" : " found"} takes ${turns(total)}${total ? `: turn each ${one} as its badge says` : ""}. ${proven ? "That is the answer." : "Fewer may be possible."}`,
  };
}

export type Words = typeof en;

export const en = {
  name: "Clock grid",
  things,
  answer: "Fewest turns",
  impossible: "No turns can solve this board.",
  bestFound: "Best found",
  notProven: (bound: number) => `Not proven to be the fewest. At least ${bound} are needed.`,
  solutions: (count: string) =>
    count === "1" ? "the only solution" : `cheapest of ${short(count)} solutions`,
  rows: "Rows",
  columns: "Columns",
  positions: "Positions",
  cell: (row: number, column: number) => `row ${row}, column ${column}`,
  dial: (cell: string, value: string, mark: number | null, isWeight: boolean) =>
    `${cell}, ${value}${mark !== null ? `, ${isWeight ? `weight ${mark}` : turns(mark)}` : ""}`,
  turned: "Turns so far",
  left: "Fewest left",
  searching: "Searching for the fewest turns",
  solved: (count: number, excess: number | null) =>
    `Solved in ${turns(count)}${excess === null ? "." : excess ? `: ${excess} more than the best.` : ": the fewest possible!"}`,
  hint: (cell: string) => `Turn ${cell}.`,
  changeSize: "Change the size or the positions",
  showSolution: "Show the solution",
  playBest: "Play the solution",
  zoom: "Zoom in",
  zoomed: (first: string, last: string) => `From ${first} to ${last}.`,
  pan: { back: "Move left", up: "Move up", down: "Move down", forward: "Move right" },
  stopped: "The search is stopped.",
  stoppedEarly: "The search was stopped before it found a solution.",
  resume: "Resume",
  size: "Size of the board",
  wholeBoard: "Whole board",
  tapToZoom: "Tap to zoom in.",
  legend: {
    hands: "Yellow: still to be fixed.",
    turns: "Green: the solution’s turns.",
    weights: "Green: weights that prove it unsolvable.",
  },
  steps,
  invitations: {
    row: "Click in row 1 to try another first row.",
    map: "Click a cell to chase that first row.",
    effect: "Click in row 1 to see another effect.",
    sum: "Click a line to add that effect once more.",
    witness: "Click anywhere on the board to try to change the sum.",
  },
  firstRow: "first row",
  lastRow: "last row",
  unturned: "unturned",
  effect: (column: number) => `effect ${column}`,
  outcome: (total: number) => (total < 0 ? "fails" : turns(total)),
  firstRows: ["All first rows", "Those that work"],
  chases: ["Chases by trying all", "Chases with the equations"],
};
