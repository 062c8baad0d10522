// The frame's text, in English. The other languages must have this shape.

import type { Field, InvalidAttribute, Problem } from "../wasm/types.js";
import { type ByKind, counted } from "./format.js";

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
  unreadable: ({ text }) => `Expected a number or a known label, but found “${text}”.`,
  missing: ({ field }) => `${fields[field]} is missing.`,
  leftover: ({ text }) => `“${text}” is left over after the case. If it is the answer, write “-> ${text}”.`,
  strayAnswer: () => "This answer has no case, or its case already has an answer.",
  unclosed: () => "A bracket is never closed.",
  openQuote: () => "A quotation mark here takes in the rows below. Close it, or remove it.",
  ragged: ({ row, expected, found }) =>
    `Row ${row} has ${counted(found, "dial")}, but the first has ${expected}.`,
  wrongSize: ({ rows, columns }) => `The size line says ${rows}×${columns}, but the rows do not match.`,
  sizeOrRow: () => "The first line could be the size or a row. Put the grid in brackets.",
  rowOrAnswer: () => "The last line could be a short row or the answer. Complete it, or put “->” before it.",
  commas: () => "The commas can be read in more than one way. Separate the numbers with spaces.",
  mixedLayouts: () =>
    "This line is laid out differently from the first case. Write all the cases in the same way.",
  namesFields: () =>
    "This line names the numbers, but is not a table’s heading. Remove it, or use the usual names.",
  notAList: () =>
    "The numbers after this line could be inputs or outputs. Keep only the cases and their answers.",
  answerMissing: () => "The other cases have an answer, but this one has none.",
  answerOrCase: () => "This number could be an answer or the next case. Put a blank line between the cases.",
  spacedRows: () => "This could be one grid or several. Remove the blank lines inside a grid.",
  wrongKeyCount: ({ count, found }) => `M is ${count}, but the list has ${counted(found, "broken key")}.`,
  unknownColumn: ({ text }) =>
    `The column “${text}” holds numbers, but its heading is not known. Rename it, or remove it.`,
  repeatedColumn: ({ text }) => `The column “${text}” gives what another column gives. Remove one of them.`,
  extraCell: ({ text }) => `The cell “${text}” has no heading. Put quotes around a value that has commas.`,
  notJson: () => "Expected a JSON object, or a list of objects.",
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

const invalidAttributes: ByKind<InvalidAttribute> = {
  noSuchMove: ({ text }) => `moves: “${text}” is not a move that can be made here.`,
  noSuchPlace: ({ text }) => `mark: “${text}” is neither a place of this puzzle nor an arrow between two.`,
  noSuchStep: ({ text }) => `step: the explanation of this input has no step “${text}”.`,
  tooManyMoves: ({ max }) => `A puzzle holds at most ${max} moves.`,
  noSuchColour: ({ text }) => `mark: “${text}” is not a colour. The colours are orange, blue, green and red.`,
  notANote: ({ text }) => `note: “${text}” is not of the form PLACE=TEXT.`,
  noSuchNotePlace: ({ text }) => `note: “${text}” is not a place of this drawing.`,
  repeatedNote: ({ text }) => `note: ${text} has two notes.`,
  noteTooLong: ({ text, max }) => `note: “${text}” is longer than ${max} characters.`,
  tooManyNotes: ({ max }) => `A puzzle holds at most ${max} notes.`,
  tooManyMarks: ({ max }) => `A puzzle holds at most ${max} marks.`,
};

export const en = {
  loading: "Loading the puzzle…",
  unsupported:
    "This puzzle needs WebAssembly and other features, which this browser or this site’s security policy does not allow. It runs in Chrome 105, Firefox 113, Safari 16.4 and later.",
  crashed: "Something went wrong. The puzzle is unchanged; please try again.",
  onLine: (line: number, cause: string) => `Line ${line}: ${cause}`,
  problems,
  invalidAttributes,
  beyondJudge: "Beyond the original problem’s limits.",
  noSolution: "no solution",
  undo: "Undo",
  redo: "Redo",
  reset: "Reset",
  hint: "Hint",
  hints: {
    undo: "The best result is out of reach from here. Undo a move.",
    done: "You have finished: there is no move left to make.",
    unknown: "There is no hint until the search has found a solution.",
  },
  stillFor: (input: string) => `What you typed is not valid, so this is still the answer to ${input}.`,
  marked: (places: string) => `Marked: ${places}`,
  noted: (notes: string) => `Notes: ${notes}`,
  colours: { orange: "orange", blue: "blue", green: "green", red: "red" },
  before: "Before",
  after: "After",
  beforeAndAfter: "The starting position, and the position after the moves",
  reveal: "Show the answer",
  explain: "Explain",
  keyHelp: "Choose with the arrow keys, and press Enter.",
  stop: "Stop",
  edit: "Edit",
  stepper: {
    name: "Explanation",
    back: "Previous step",
    forward: "Next step",
    play: "Play the steps",
    pause: "Pause",
    step: "Step",
    simple: "1. The simple method",
    fast: "2. The fast method",
  },
};
