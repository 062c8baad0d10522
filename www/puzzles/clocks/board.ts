// What is on the board, and which part of it is in view.

import type { View } from "../../frame/backend.js";
import type { ClocksStepView } from "../../wasm/types.js";
import type { Clocks } from "./types.js";

/** Boards with a longer side are never drawn whole as dials. */
const MOST_DIALS_A_SIDE = 32;
/** Dials that would be smaller than this start zoomed in, and under a finger's size they can be. */
const SMALLEST_PX = 16;
const TOUCH_PX = 24;
const ZOOMED_PX = 36;
const NO_BADGES = new Uint8Array();

export interface Board {
  rows: number;
  columns: number;
  positions: number;
  hands: Uint8Array;
  /** Turns to make, or a witness's weights. */
  badges: Uint8Array;
  areWeights: boolean;
  solved: boolean;
  /** A row to light up. */
  band?: number;
  /** The dial whose cross is lit. */
  cross?: string;
  /** Whether each badge is a decision, so that 0 is shown too. */
  showsZeros?: boolean;
  /** Dials to outline, and dials that get an arrow from the one below; counted row by row. */
  isOutlined?(cell: number): unknown;
  isFixed?(cell: number): unknown;
  /** The dial that a zoomed board keeps in view. */
  focus?: number;
}

/** Rows and columns are counted from 0. */
export interface Part {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

export const dialName = (row: number, column: number) => `r${row + 1}c${column + 1}`;

/** A whole row has no column, and a whole column no row. */
export function rowAndColumn(place: string): [row?: number, column?: number] {
  const [, row, column] = /^(?:r(\d+))?(?:c(\d+))?$/.exec(place) ?? [];
  return [row ? Number(row) - 1 : undefined, column ? Number(column) - 1 : undefined];
}

function shownBy({ fact, hands, marks }: ClocksStepView, rows: number, columns: number): Partial<Board> {
  const shown = { hands, badges: marks, solved: false };
  const chased = { ...shown, areWeights: false, showsZeros: true };
  const rowOf = (cell: number) => Math.floor(cell / columns);
  switch (fact.kind) {
    case "firstRow":
    case "guess":
    case "cheapest":
      return { ...chased, band: 0, focus: 0 };
    case "dial": {
      const isIt = (cell: number) => cell === fact.cell;
      return { ...chased, isOutlined: isIt, isFixed: isIt, focus: fact.cell };
    }
    case "row":
      return {
        ...chased,
        band: fact.row,
        isFixed: (cell) => rowOf(cell) === fact.row && marks[cell + columns],
        focus: fact.row * columns,
      };
    case "lastRow":
    case "works":
    case "map":
    case "effect":
      return {
        ...chased,
        band: rows - 1,
        isOutlined: (cell) => hands[cell],
        focus: Math.max((rows - 1) * columns, hands.findIndex(Boolean)),
      };
    case "invariant":
      return { ...shown, cross: dialName(rowOf(fact.cell), fact.cell % columns), focus: fact.cell };
    default:
      return shown;
  }
}

export function boardOf({ drawn, known, explanation, revealed, state, own }: View<Clocks>): Board {
  const areWeights = known.asSet?.status === "unsolvable";
  const isLarge = Math.max(drawn.rows, drawn.columns) > MOST_DIALS_A_SIDE;
  // Weights mean nothing without the explanation, except as the map of a large board.
  const hasBadges = revealed && !own.hidesSolution && !state.figure && (!areWeights || isLarge);
  return {
    ...drawn,
    badges: (hasBadges && known.asPlayed?.cells) || NO_BADGES,
    areWeights,
    ...(explanation && shownBy(explanation.step, drawn.rows, drawn.columns)),
  };
}

/** Whether the board must be zoomed, and whether it may be. */
export function zooming({ drawn: { rows, columns }, width, own, state, still }: View<Clocks>) {
  const must = Math.max(rows, columns) > MOST_DIALS_A_SIDE;
  const may = must || (width / columns < TOUCH_PX && !state.figure && !still);
  return { must, may, isOn: must || (may && (own.zoomed ?? width / columns < SMALLEST_PX)) };
}

/** Whether the drawing is a part of the board, and so needs a map of the whole. */
export const showsPart = (view: View<Clocks>) =>
  zooming(view).isOn && !["map", "sum", "count", "work"].includes(view.explanation?.step.fact.kind ?? "");

/** Its name, without what the reader chose in it. */
export const openStep = ({ explanation }: View<Clocks>) =>
  explanation?.names[explanation.index]?.split("@")[0];

/** Until the reader picks a part, the view follows what the state is about. */
export function partOf(view: View<Clocks>): Part {
  const { drawn, own, hinted, state, marks, notes } = view;
  if (!zooming(view).isOn) return { top: 0, left: 0, rows: drawn.rows, columns: drawn.columns };
  const side = Math.max(5, Math.min(12, Math.floor(view.width / ZOOMED_PX)));
  const [rows, columns] = [Math.min(side, drawn.rows), Math.min(side, drawn.columns)];
  const around = ([row = 0, column = 0]: [number?, number?]) => ({
    top: Math.max(0, Math.min(row - (rows >> 1), drawn.rows - rows)),
    left: Math.max(0, Math.min(column - (columns >> 1), drawn.columns - columns)),
    rows,
    columns,
  });
  const { focus } = boardOf(view);
  const chosen = around(
    (own.pickedAt === openStep(view) && own.centre) ||
      (focus === undefined
        ? rowAndColumn(
            marks[0]?.from ?? notes[0]?.place ?? state.moves.slice(state.moves.lastIndexOf(" ") + 1),
          )
        : [Math.floor(focus / drawn.columns), focus % drawn.columns]),
  );
  return hinted && !contains(chosen, hinted) ? around(rowAndColumn(hinted)) : chosen;
}

export const centreOf = ({ top, left, rows, columns }: Part): [number, number] => [
  top + (rows >> 1),
  left + (columns >> 1),
];

export function contains({ top, left, rows, columns }: Part, place: string) {
  const [row = top, column = left] = rowAndColumn(place);
  return row >= top && row < top + rows && column >= left && column < left + columns;
}
