// Where each place is: a dial, a row, a column, or a cell of the ring just outside the board.

import type { Box, Side } from "../../frame/backend.js";
import { noteSize } from "../../frame/notes.js";
import { type Board, type BoardOptions, dialName, rowAndColumn, type Viewport } from "./board.js";

const PITCH = 44;

export function layOut(board: Board, viewport: Viewport, isNamed: boolean, options: BoardOptions) {
  const { top, left, rows, columns } = viewport;
  const { marks = [], notes = [], isPointing, isFigure } = options;
  const used = [
    ...marks.flatMap(({ from, to }) => [from, to ?? from]),
    ...notes.map(({ place }) => place),
  ].map(rowAndColumn);
  /** The ring takes room on a side only where it is used, and that side is in view. */
  const ringAt = (isInView: boolean, axis: 0 | 1, index: number) =>
    Number(isInView && (isPointing || used.some((place) => place[axis] === index)));
  const [firstRow, lastRow] = [
    top - ringAt(top === 0, 0, -1),
    top + rows - 1 + ringAt(top + rows === board.rows, 0, board.rows),
  ];
  const firstColumn = left - ringAt(left === 0, 1, -1);
  const lastColumn = left + columns - 1 + ringAt(left + columns === board.columns, 1, board.columns);

  const [marginX, marginY] = isNamed ? [Math.max(20, 7 * String(top + rows).length + 10), 20] : [4, 4];
  const shownColumns = lastColumn - firstColumn + 1;
  const width = marginX + shownColumns * PITCH + 4;
  const fullHeight = marginY + (lastRow - firstRow + 1) * PITCH + 4;
  const widest = Math.min(
    shownColumns * (isFigure ? 72 : 110),
    (width / fullHeight) * Math.max(400, rows * 22),
  );

  const isOutside = (row = 0, column = 0) =>
    row < 0 || row >= board.rows || column < 0 || column >= board.columns;
  // A row opens a gap under itself for its dials' notes, which would otherwise cover the next row.
  const noted = notes.map(({ place }) => rowAndColumn(place));
  const gapRows = [
    ...new Set(
      noted.flatMap(([row, column]) =>
        row === undefined || column === undefined || isOutside(row, column) ? [] : [row],
      ),
    ),
  ];
  const gap = 1.3 * noteSize({ width, widest }) + 1;
  const gapsAbove = (row: number) => gap * gapRows.filter((noted) => noted >= top && noted < row).length;
  const at = (row: number, column: number) =>
    [
      marginX + PITCH * (column - firstColumn + 0.5),
      marginY + PITCH * (row - firstRow + 0.5) + gapsAbove(row),
    ] as const;

  function locate(place: string): Box | undefined {
    const [row, column] = rowAndColumn(place);
    if (
      (row ?? top) < firstRow ||
      (row ?? top) > lastRow ||
      (column ?? left) < firstColumn ||
      (column ?? left) > lastColumn
    )
      return undefined;
    const [[x, y], [endX, endY]] = [
      at(row ?? top, column ?? left),
      at(row ?? top + rows - 1, column ?? left + columns - 1),
    ];
    return [x - 21.5, y - 21.5, endX - x + PITCH - 1, endY - y + PITCH - 1, 22];
  }

  function noteSide(place: string): Side {
    const [row, column] = rowAndColumn(place);
    return isOutside(row, column)
      ? "inside"
      : column === undefined
        ? "left"
        : row === undefined
          ? "above"
          : "below";
  }

  const places = () =>
    Array.from({ length: (lastRow - firstRow + 1) * shownColumns }, (_, index) =>
      dialName(firstRow + Math.floor(index / shownColumns), firstColumn + (index % shownColumns)),
    );
  const height = fullHeight + gapsAbove(top + rows);
  // Row and column numbers go outside the ring, or on the board's background where there is no ring.
  const [boardX, boardY] = [
    firstColumn < left ? marginX + PITCH - 2 : 0,
    firstRow < top ? marginY + PITCH - 2 : 0,
  ];
  const [boardEndX, boardEndY] = [
    lastColumn < left + columns ? width : width - PITCH - 2,
    lastRow < top + rows ? height : height - PITCH - 2,
  ];
  const background: Box = [boardX, boardY, boardEndX - boardX, boardEndY - boardY, 10];
  const ringCells = used.filter(
    ([row, column]) => row !== undefined && column !== undefined && isOutside(row, column),
  );
  return { width, height, widest, locate, noteSide, places, at, marginX, background, ringCells };
}
