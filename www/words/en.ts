// Everything that the elements say, in English. The other languages must have this shape.

import type {
  ClocksStep,
  DigitsStep,
  ElevatorStep,
  Field,
  Problem,
  RemoteStep,
  RouteView,
  SpellAction,
  SpellStep,
} from "../wasm/types.js";
import { type ByKind, type Count, counted, short } from "./format.js";

export type Words = typeof en;

const fields: Record<Field, string> = {
  floors: "The top floor N",
  width: "The number of digits K",
  flips: "The flip limit P",
  current: "The current floor X",
  target: "The target N",
  start: "The start channel",
  keyCount: "The number of broken keys M",
  key: "A broken key",
  tiles: "The number of tiles of a digit",
  rows: "The number of rows",
  columns: "The number of columns",
  positions: "The number of positions",
  dial: "A dial",
  answer: "The answer",
};

const problems: ByKind<Problem> = {
  empty: () => "There is no input in this text.",
  unreadable: ({ text }) => `“${text}” cannot be read here.`,
  missing: ({ field }) => `${fields[field]} is missing.`,
  leftover: ({ text }) => `“${text}” is left over after the case.`,
  strayAnswer: () => "This answer has no case, or its case already has an answer.",
  unclosed: () => "A bracket is never closed.",
  ragged: ({ row, expected, found }) =>
    `Row ${row} has ${counted(found, "dial")}, but the first has ${expected}.`,
  wrongSize: ({ rows, columns }) => `The size line says ${rows}×${columns}, but the rows do not match.`,
  sizeOrRow: () => "The first line could be the size or a row. Put the grid in brackets.",
  rowOrAnswer: () => "The last line could be a short row or the answer. Complete it, or put “->” before it.",
  commas: () => "The commas can be read in more than one way. Separate the numbers with spaces.",
  notWhole: ({ field, text }) =>
    `${fields[field]} must be a whole number${text && ` of 0 or more, not “${text}”`}.`,
  tooSmall: ({ field, min }) => `${fields[field]} must be at least ${min}.`,
  floorsTooWide: ({ width }) => `The top floor N does not fit a ${width}-digit display.`,
  aboveTopFloor: () => "The current floor X is above the top floor N.",
  notAKey: ({ text }) => `“${text}” is not a key. The keys are 0 to 9, + and -.`,
  tooManyKeys: () => "The remote has only 12 keys to break.",
  repeatedKey: ({ text }) => `Key ${text} is listed twice.`,
  dialOutOfRange: ({ text, positions }) =>
    `A dial shows ${text}, but its positions are 0 to ${positions - 1}.`,
  tooLarge: ({ field, max }) => `${fields[field]} must be at most ${max}.`,
  tooManyDigits: ({ field, max }) => `${fields[field]} has more than ${max} digits.`,
  textTooLong: () => "The text is longer than 2 MiB.",
  tooMuchWork: () => "That is too much work at once. Split the text.",
  notProven: () => "The board has too many solutions to prove the fewest turns here.",
};

const spelling: Record<SpellAction, (step: SpellStep, side: string) => string> = {
  exact: ({ digits }) => `${short(digits)} itself can be spelt.`,
  copy: ({ digits }) =>
    digits
      ? `Copy N from the left for as long as there are digits for it: ${short(digits)}. The next one is not available.`
      : "Not even N’s first digit is available, so there is nothing to copy.",
  backUp: ({ digits }, side) =>
    `${side}: no digit left can break away there, so back up to ${digits ? short(digits) : "the very start"}.`,
  break: ({ digits, place, side: which }, side) =>
    `${side}: break away at place ${place + 1} with ${digits.at(-1)}, the closest ${which === "below" ? "smaller" : "larger"} digit available.`,
  fill: ({ digits, side: which }, side) =>
    `${side}: fill the rest with the ${which === "below" ? "largest" : "smallest"} digits available, to stay close: ${short(digits)}.`,
  otherLength: ({ digits, side: which }, side) =>
    `${side}: nothing of N’s length works, so take the ${which === "below" ? "largest shorter" : "smallest longer"} number: ${short(digits)}.`,
  impossible: (_, side) => `${side}: no number on this side can be spelt.`,
};

const spell = ({ step }: { step: SpellStep }) =>
  spelling[step.action](step, step.side === "below" ? "Below N" : "Above N");
const flips = (count: Count) => counted(count, "flip");
const presses = (count: Count) => counted(count, "press", "presses");
const turns = (count: Count) => counted(count, "turn");

const elevatorSteps: ByKind<ElevatorStep> = {
  table: () =>
    "The flips between two digits never change, so work them out once. The rows of X’s digits are marked.",
  price: ({ floor, costs, within }) =>
    `A floor costs the sum of its digits. Floor ${short(floor.number)} takes ${costs.length > 1 && costs.length < 9 ? `${costs.join(" + ")} = ` : ""}${flips(floor.flips)}, which is ${within ? "within" : "over"} the limit.`,
  branch: ({ prefix, limit, spent, added, total }) =>
    `${prefix ? `Follow N through ${short(prefix)} (${flips(spent)}), then go` : "Count from the left. Start"} below N’s ${limit}; any later digits are free. That gives ${short(added)} within the limit, ${short(total)} so far.`,
  branches: ({ places, added, total }) =>
    `The same at the other ${counted(places, "place")} gives ${short(added)} more, ${short(total)} so far.`,
  top: ({ floor, within, total }) =>
    `N itself takes ${flips(floor.flips)}, so it ${within ? "counts" : "does not count"}: ${short(total)} so far.`,
  exclude: ({ zero, total }) =>
    `Take out X, which needs no flip${zero ? ", and floor 0, which does not exist" : ""}. That leaves ${short(total)}.`,
  effort: ({ entries, floors }) =>
    `Only the place and the flips spent matter, so a table of ${entries} numbers stands in for trying ${counted(floors, "floor")}. A digit more makes the floors ten times as many, and adds one row to the table.`,
  answer: ({ count }) => `The answer is ${short(count)}.`,
};

function routeSum({ kind, from, typing, key, steps, presses: total }: RouteView) {
  const stepping = key ? `press ${key} ${counted(steps, "time")}` : "you are there";
  const route =
    kind === "direct"
      ? `Type nothing: from ${short(from)}, ${stepping}`
      : `Type ${short(from)}, then ${stepping}`;
  if (total === null) return `${route}. But ${key} is broken, so this route fails.`;
  return `${route}: ${typing && key ? `${typing} + ${short(steps)} = ` : ""}${presses(total)}.`;
}

const remoteSteps: ByKind<RemoteStep> = {
  plan: () =>
    "Typing wipes out all earlier presses. So only three routes matter: type nothing, type the nearest channel below N, or the nearest above.",
  route: ({ route }) => routeSum(route),
  spell,
  nines: ({ nines, instead }) =>
    `${short(nines)} and one + take as long as typing ${short(instead)}, and on a tie the smaller channel wins.`,
  answer: ({ best }) =>
    best ? `The smallest sum wins. ${routeSum(best)}` : "No route works, so the answer is -1.",
};

const digitsSteps: ByKind<DigitsStep> = {
  plan: () => "The answer is either the nearest number below N or the nearest above it, so build both.",
  spell,
  compare: ({ below, above, tie }) =>
    tie
      ? `Both are ${short(below)} away. On a tie, the smaller number wins.`
      : `The one below is ${short(below)} away and the one above ${short(above)}. The closer wins.`,
  answer: ({ nearest }) =>
    nearest === null
      ? "Without tiles there is no number, so the answer is -1."
      : `The answer is ${short(nearest)}.`,
};

const clocksSteps: ByKind<ClocksStep> = {
  firstRow: (step) =>
    `Pick any first row by clicking its dials (${turns(step.turns)} now). That is the only choice you get.`,
  chase: ({ from, to, turns: count }) =>
    from === to
      ? `Only row ${from + 1} can still correct row ${from}, so its turns are forced: ${turns(count)}.`
      : `Rows ${from + 1} to ${to + 1} are forced in the same way: ${turns(count)}.`,
  lastRow: ({ wrong, total }) =>
    wrong
      ? `Nothing can correct the last row, which still has ${counted(wrong, "hand")} off twelve. This first row fails; click another.`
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
    `Turning this cross adds its badges, ${added}, a multiple of ${positions}. The sum is still ${sum}. Click any dial to try it.`,
  answer: ({ total, proven }) =>
    total === null
      ? "No turn changes that sum, so it never reaches 0. The answer is -1."
      : `Chasing from it takes ${turns(total)}. ${proven ? "That is the answer." : "Fewer may be possible."}`,
};

export const en = {
  loading: "Loading the puzzle…",
  unsupported:
    "This puzzle needs WebAssembly, which this browser or this site’s security policy does not allow. It runs in Chrome 105, Firefox 113, Safari 16.4 and later.",
  crashed: "Something went wrong. The puzzle is unchanged; please try again.",
  onLine: (line: number, cause: string) => `Line ${line}: ${cause}`,
  problems,
  beyondJudge: "Beyond the original problem’s limits.",
  noSolution: "no solution",
  undo: "Undo",
  redo: "Redo",
  reset: "Reset",
  hint: "Hint",
  hintUndo: "The best result is out of reach from here. Undo a move.",
  hintDone: "There is no move to make.",
  reveal: "Show the answer",
  explain: "Explain",
  stop: "Stop",
  mode: "What a click does",
  play: "Play",
  edit: "Edit",
  stepper: {
    name: "Explanation",
    back: "Previous step",
    forward: "Next step",
    play: "Play the steps",
    pause: "Pause",
    step: "Step",
  },
  elevator: {
    name: "Elevator display",
    prompt: "Click a segment to flip it, and see which floors you can fake.",
    answer: "Floors you can show",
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
    histogram: "By number of flips",
    bar: (cost: Count, count: string) => `${flips(cost)}: ${short(count)}`,
    reachable: "Reachable floors",
    floor: (floor: string, cost: number) => `Floor ${short(floor)}, ${flips(cost)}`,
    earlier: "Lower floors",
    later: "Higher floors",
    steps: elevatorSteps,
  },
  remote: {
    name: "Broken remote",
    prompt: "Press the working keys to reach the target channel.",
    editPrompt: "Click a key to break it or mend it.",
    answer: "Fewest presses",
    target: "Target N",
    start: "Start channel",
    goal: (channel: string) => `Target ${channel}`,
    key: (key: string, broken: boolean) => `Key ${key}${broken ? ", broken" : ""}`,
    brokenKey: (key: string) => `Key ${key} is broken. Switch to Edit to mend it.`,
    progress: (channel: string, count: string) => `On channel ${short(channel)} after ${presses(count)}.`,
    arrived: (count: string, excess: string) =>
      `There in ${presses(count)}: ${excess === "0" ? "the fewest possible!" : `${short(excess)} more than the best.`}`,
    hint: (key: string) => `Press ${key}.`,
    hold: (key: string, count: string) => `Press ${key} ×${short(count, 12)}`,
    playBest: "Play the best route",
    routes: "The three routes, on a log scale",
    route: { direct: "Only + or -", below: "From below", above: "From above" },
    steps: remoteSteps,
  },
  digits: {
    name: "Digit tiles",
    prompt: "Click tiles to build the number nearest to N.",
    answer: "Nearest number",
    target: "Target N",
    changeTiles: "Change the tiles",
    tileCount: (digit: number) => `Tiles of ${digit}`,
    tile: (digit: number, left: number) => `Place ${digit}, ${left} left`,
    placed: (digit: string, place: number) => `Take back ${digit} from place ${place}`,
    empty: "No tiles are placed yet.",
    leadingZero: "A number cannot start with 0.",
    gap: (number: string, gap: string) => `${short(number)} is ${short(gap)} away from N.`,
    best: "Nothing beats that!",
    behind: (excess: string) =>
      excess === "0" ? "That ties, but the smaller number wins." : `The best is ${short(excess)} closer.`,
    hint: (digit: number) => `Place ${digit} next.`,
    neighbours: "Nearest on each side",
    none: "none",
    away: (gap: string) => `${short(gap, 12)} away`,
    steps: digitsSteps,
  },
  clocks: {
    name: "Clock grid",
    prompt: "Click a dial to turn it and its neighbours. Bring every hand to twelve.",
    editPrompt: "Click a dial to move that hand alone.",
    picturePrompt: "Too large for dials: each point is a hand, and blank ones are at twelve.",
    answer: "Fewest turns",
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
    unsolvable: "No turns can solve this board. Explain shows why.",
    solved: (count: number, excess: number | null) =>
      count === 0
        ? "Every hand is already at twelve."
        : `Solved in ${turns(count)}${excess === null ? "." : excess ? `: ${excess} more than the best.` : ": the fewest possible!"}`,
    hint: (cell: string) => `Turn ${cell}.`,
    showSolution: "Show the solution",
    playBest: "Play the solution",
    board: "The board",
    turnsPicture: "Its turns",
    weightsPicture: "The weights",
    steps: clocksSteps,
  },
};
