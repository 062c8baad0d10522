// What is on the board, and which part of it is in view.

import type { View } from "../../frame/backend.js";
import type { ClocksStepView, Mark, Note } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import type { Clocks } from "./types.js";

/** Boards with a longer side are never drawn whole as dials. */
const MAX_UNZOOMED_SIDE = 32;
/** A board starts zoomed if its dials would be under `SMALLEST_PX`, and offers zoom under `TOUCH_PX`. */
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
  areWeights?: boolean;
  solved?: boolean;
  highlightedRow?: number;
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

/** The region of the board that is drawn. Rows and columns are counted from 0. */
export interface Viewport {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

/** How a board is drawn, and what the author and the reader have added to it. */
export interface BoardOptions {
  language: Language;
  marks?: Mark[];
  notes?: Note[];
  labels?: boolean;
  isZoomed?: boolean;
  isFigure?: boolean;
  isPointing?: boolean;
  editing?: boolean;
  hinted?: string;
  pointed?: string;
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
      return { ...chased, highlightedRow: 0, focus: 0 };
    case "dial": {
      const isIt = (cell: number) => cell === fact.cell;
      return { ...chased, isOutlined: isIt, isFixed: isIt, focus: fact.cell };
    }
    case "row":
      return {
        ...chased,
        highlightedRow: fact.row,
        isFixed: (cell) => rowOf(cell) === fact.row && marks[cell + columns],
        focus: fact.row * columns,
      };
    case "lastRow":
    case "works":
    case "map":
    case "effect":
      return {
        ...chased,
        highlightedRow: rows - 1,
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
  const isLarge = Math.max(drawn.rows, drawn.columns) > MAX_UNZOOMED_SIDE;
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
export function zoomOf({ drawn: { rows, columns }, width, own, state, still }: View<Clocks>) {
  const must = Math.max(rows, columns) > MAX_UNZOOMED_SIDE;
  const may = must || (width / columns < TOUCH_PX && !state.figure && !still);
  return { must, may, isOn: must || (may && (own.zoomed ?? width / columns < SMALLEST_PX)) };
}

/** Whether the board is shown as a map. Until the reader chooses, it is if its dials do not fit and none is pointed out. */
export function isShownWhole(view: View<Clocks>) {
  const { own, moves, marks, notes } = view;
  if (view.explanation || view.hinted || view.isPointing || view.editing || view.state.before) return false;
  return (
    own.isWhole ?? (zoomOf(view).isOn && !own.zoomed && moves.length + marks.length + notes.length === 0)
  );
}

/** Whether only part of the board is drawn. */
export const needsMinimap = (view: View<Clocks>) =>
  zoomOf(view).isOn &&
  !isShownWhole(view) &&
  !["map", "sum", "count", "work"].includes(view.explanation?.step.fact.kind ?? "");

/** The name of the open step, without the reader's choice in it. */
export const openStep = ({ explanation }: View<Clocks>) =>
  explanation?.names[explanation.index]?.split("@")[0];

/** Until the reader pans, the viewport follows the step's dial, the first mark or note, or the last move. */
export function viewportOf(view: View<Clocks>): Viewport {
  const { drawn, own, hinted, state, marks, notes } = view;
  if (!zoomOf(view).isOn) return { top: 0, left: 0, rows: drawn.rows, columns: drawn.columns };
  const side = Math.max(5, Math.min(12, Math.floor((view.previewWidth ?? view.width) / ZOOMED_PX)));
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

export const centreOf = ({ top, left, rows, columns }: Viewport): [number, number] => [
  top + (rows >> 1),
  left + (columns >> 1),
];

export function contains({ top, left, rows, columns }: Viewport, place: string) {
  const [row = top, column = left] = rowAndColumn(place);
  return row >= top && row < top + rows && column >= left && column < left + columns;
}
