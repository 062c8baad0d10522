import type { ClocksStep } from "../../wasm/types.js";
import { type ByKind, type Count, counted, short } from "../../words/format.js";

const turns = (count: Count) => counted(count, "turn");

const steps: ByKind<ClocksStep> = {
  firstRow: (step) =>
    `The first row can be turned in any way (${turns(step.turns)} here). That is the only choice there is.`,
  chase: ({ from, to, turns: count }) =>
    from === to
      ? `Only row ${from + 1} can still correct row ${from}, so its turns are forced: ${turns(count)}.`
      : `Rows ${from + 1} to ${to + 1} are forced in the same way: ${turns(count)}.`,
  lastRow: ({ wrong, total }) =>
    wrong
      ? `Nothing can correct the last row, which still has ${counted(wrong, "hand")} off twelve. This first row fails.`
      : `The last row comes out at twelve too. This first row works, with ${turns(total)}.`,
  count: ({ positions, columns, solutions }) =>
    `What is left in the last row is linear in the first, so one system of equations checks all ${positions}^${columns} first rows. ${solutions === "0" ? "None works" : `Exactly ${counted(solutions, "works", "work")}`}.`,
  cheapest: ({ unique, proven }) =>
    unique
      ? "This is that first row."
      : `Each of them has its own total, and this first row has the lowest${proven ? "" : " found"}.`,
  witness: ({ sum, positions }) =>
    `Here is why. Multiply each hand by its badge and add up: modulo ${positions} that is ${sum}, and a solved board has 0.`,
  invariant: ({ added, sum, positions }) =>
    `Turning this cross adds its badges, ${added}, a multiple of ${positions}. The sum is still ${sum}.`,
  answer: ({ total, proven }) =>
    total === null
      ? "No turn changes that sum, so it never reaches 0. The answer is -1."
      : `Chasing from it takes ${turns(total)}. ${proven ? "That is the answer." : "Fewer may be possible."}`,
};

export type Words = typeof en;

export const en = {
  name: "Clock grid",
  prompt: "Click a dial to turn it and its neighbours. Bring every hand to twelve.",
  editPrompt: "Click a dial to move that hand alone.",
  answer: "Fewest turns",
  impossible: "No turns can solve this board. Explain shows why.",
  bestFound: "Best found",
  notProven: (bound: number) => `Not proven to be the fewest. At least ${bound} are needed.`,
  solutions: (count: string) =>
    count === "1" ? "the only solution" : `cheapest of ${short(count)} solutions`,
  rows: "Rows",
  columns: "Columns",
  positions: "Positions",
  cell: (row: number, column: number) => `row ${row}, column ${column}`,
  dial: (cell: string, hand: number, mark: number, isWeight: boolean) =>
    `${cell}, hand at ${hand}${mark ? `, ${isWeight ? `weight ${mark}` : turns(mark)}` : ""}`,
  turned: "Turns so far",
  left: "Fewest left",
  searching: "Searching for the fewest turns",
  solved: (count: number, excess: number | null) =>
    count === 0
      ? "Every hand is already at twelve."
      : `Solved in ${turns(count)}${excess === null ? "." : excess ? `: ${excess} more than the best.` : ": the fewest possible!"}`,
  hint: (cell: string) => `Turn ${cell}.`,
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
};
