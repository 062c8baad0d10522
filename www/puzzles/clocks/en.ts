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

function steps({ positions, rows, columns, solutions, total, proven, map }: Context): ByKind<ClocksFact> {
  const { one, home, away } = things(positions);
  const working =
    solutions === "0" ? "none works" : `${amount(solutions)} work${solutions === "1" ? "s" : ""}`;
  return {
    firstRow: () =>
      `Order does not matter, and ${positions} turns change nothing, so each ${one} only needs a count below ${positions}. Guess the counts of the first row (the badges), and make those turns.`,
    dial: ({ cell, turns: count }) =>
      `Only the ${one} below can still change the ringed one, in column ${(cell % columns) + 1}: the others that reach it are decided. ${count ? `To leave it ${home},` : `It is ${home} already, so`} the one below must take ${turns(count)}${count ? " next" : ""}.`,
    row: ({ row, turns: count }) =>
      `${row > 1 ? "And so on down the board. " : ""}To leave all of row ${row + 1} ${home}, row ${row + 2} has no choice: ${turns(count)} in all.`,
    lastRow: ({ wrong, turns: count }) =>
      wrong
        ? `No row is left to fix the last one, which has ${counted(wrong, one)} ${away}. This first row fails.`
        : `The whole last row is ${home}. This first row works, with ${turns(count)}.`,
    works: ({ turns: count }) =>
      `With this first row, the last row ends up ${home} by itself: a solution of ${turns(count)}.${count > 1 ? " That alone does not show that it is the cheapest." : ""}`,
    map: ({ all }) =>
      `So chase every first row${map ? ", one a cell" : ""}: of ${amount(all)}, ${working}.${
        !map?.ties
          ? ""
          : map.least < map.most
            ? ` Totals run from ${map.least} to ${map.most}; stronger green is fewer, and the cheapest ${map.ties > 1 ? `${map.ties} are` : "is"} circled.`
            : ` ${map.ties > 1 ? "Each" : "It"} takes ${turns(map.least)}.`
      }${map ? ` The framed one, ${map.row}, ${map.total < 0 ? "fails" : `takes ${map.total}`}.` : ""}`,
    effect: ({ cell }) =>
      `On a solved board, turn ${one} ${cell + 1} of the first row once${rows > 1 ? " and chase" : ""}. What is left in the last row is that ${one}’s effect.`,
    sum: () =>
      `Effects add. Take the last row that an unturned first row leaves, and add an effect for each turn, modulo ${positions}. That gives the last row with no new chase.`,
    count: () =>
      `Which counts make the sum all 0? That is ${counted(columns, "equation")}, one a column. Solving finds the first rows without trying them: ${working}.`,
    cheapest: () =>
      solutions === "1"
        ? "This is the only first row that works."
        : `No first row ${proven ? "that works" : "found so far"} has a lower total than this one.`,
    witness: ({ sum }) =>
      `Here is why. Multiply each ${one}’s value by its badge and add up: modulo ${positions} that is ${sum}, and a solved board has 0.`,
    invariant: ({ added, sum }) =>
      `Turning this cross adds its badges, ${added}, a multiple of ${positions}. The sum is still ${sum}.`,
    work: ({ all, fast }) =>
      `The loop chases every first row. The equations take ${columns + 1} chases to set up, and once solved, one for each solution’s total.${BigInt(fast) < BigInt(all) ? "" : " Here that saves nothing."}`,
    answer: () =>
      solutions === "0"
        ? "No turn changes the sum weighted by these badges, so it never reaches 0. The answer is -1."
        : `The cheapest solution${proven ? "" : " found"} takes ${turns(total)}${total ? ": the badges, still to be made" : ""}. ${proven ? "That is the answer." : "Fewer may be possible."}`,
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
  zoomed: (first: string, last: string) => `From ${first} to ${last}. Pick another part on the map.`,
  pan: { back: "Move left", up: "Move up", down: "Move down", forward: "Move right" },
  stopped: "The search is stopped.",
  stoppedEarly: "The search was stopped before it found a solution.",
  resume: "Resume",
  board: "The board",
  turnsPicture: "Its turns",
  weightsPicture: "The weights",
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
  chases: ["Chases by the loop", "Chases with the equations"],
};
