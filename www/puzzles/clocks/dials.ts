// The grid of dials, as Play, Learn, clues and pictures all draw it.

import { guard } from "lit/directives/guard.js";
import { nothing, svg } from "lit/html.js";
import type { Box, Drawing, View } from "../../frame/backend.js";
import { arrow, outline } from "../../frame/drawing.js";
import { type Badge, drawBadges } from "./badges.js";
import {
  type Board,
  type BoardOptions,
  boardOf,
  contains,
  dialName,
  rowAndColumn,
  type Viewport,
  viewportOf,
  zoomOf,
} from "./board.js";
import type { Words } from "./en.js";
import { layOut } from "./places.js";
import { sweep } from "./sweep.js";
import { type Clocks, WORDS } from "./types.js";

/** With more dials than this, they are drawn plainly and hands jump: otherwise every repaint is slow. */
const MAX_DETAILED_DIALS = 256;

export function describeDial(place: string, words: Words) {
  const [row = 0, column = 0] = rowAndColumn(place);
  return words.cell(row + 1, column + 1);
}

function handShape(hand: number, positions: number, length: number) {
  const angle = (2 * Math.PI * hand) / positions;
  return `l${(length * Math.sin(angle)).toFixed(1)} ${(-length * Math.cos(angle)).toFixed(1)}`;
}

/** A lit lamp has rays, so that it differs from a dark one in more than colour. */
const lamp = (isOn: number, x: number, y: number) =>
  svg`<circle class="bulb" cx=${x} cy=${y} r="8" />${isOn ? svg`<circle class="rays" cx=${x} cy=${y} r="13.5" pathLength="8" />` : nothing}`;

export function drawBoard(board: Board, viewport: Viewport, options: BoardOptions): Drawing {
  const { positions, hands, badges, areWeights = false, highlightedRow } = board;
  const { top, left, rows, columns } = viewport;
  const words = WORDS[options.language];
  const { labels, notes = [] } = options;
  const isDetailed = rows * columns <= MAX_DETAILED_DIALS;
  // An author's marks pass under the badges, which are then drawn apart from their dials.
  const isMarked = Boolean(options.marks?.length);
  const ownsBadge = isDetailed && !isMarked;
  const isNamed = labels || Boolean(options.isZoomed);
  const { at, marginX, background, ringCells, ...layout } = layOut(board, viewport, isNamed, options);
  const { locate } = layout;
  const isNoted = (place: string) => notes.some((note) => note.place === place);

  const dial = (_: unknown, index: number) => {
    const [row, column] = [top + Math.floor(index / columns), left + (index % columns)];
    const [name, cell] = [dialName(row, column), row * board.columns + column];
    const [hand = 0, count = 0, isHinted, [x, y]] = [
      hands[cell],
      badges[cell],
      name === options.hinted,
      at(row, column),
    ];
    const hasBadge = count > 0 || (board.showsZeros && cell < badges.length);
    // A transform of its own lets a hand sweep, and makes a dial slower to paint.
    const [cx, cy] = isDetailed ? [0, 0] : [x, y];
    const hasRing = isDetailed || isHinted || name === options.pointed;
    return guard(
      [
        name,
        x,
        y,
        hand,
        count,
        hasBadge,
        isHinted,
        hasRing,
        areWeights,
        positions,
        isDetailed,
        ownsBadge,
        words,
      ],
      () =>
        svg`<g part="clock" class="${hand ? (positions === 2 ? "on" : "") : "home"} ${isHinted ? "hinted" : ""}" transform=${isDetailed ? `translate(${x} ${y})` : nothing}
        role="button" aria-label=${words.dial(describeDial(name, words), words.things(positions).value(hand), hasBadge ? count : null, areWeights)} data-cell=${name} tabindex="-1">
        <circle class="face" cx=${cx} cy=${cy} r="19" />
        ${
          positions === 2
            ? lamp(hand, cx, cy)
            : isDetailed
              ? svg`<path class="ticks" d="M0-15.5a15.5 15.5 0 0 1 0 31 15.5 15.5 0 0 1 0-31" pathLength=${positions} />
              <path class="hand" d="M0 0${handShape(hand, positions, 12)}M-1 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0" ${sweep(name, hand, positions)} />`
              : svg`<path class="hand" d="M${x} ${y}${handShape(hand, positions, 15)}" />`
        }
        ${hasRing ? svg`<circle class="ring" cx=${cx} cy=${cy} r="21" />` : nothing}${hasBadge && ownsBadge ? drawBadges([[0, 0, count]], areWeights) : nothing}
      </g>`,
    );
  };
  const badgesOfRow = (_: unknown, index: number) => {
    const start = (top + index) * board.columns + left;
    const counts = badges.subarray(start, start + columns);
    return guard([counts.join(), at(top + index, left).join(), areWeights, board.showsZeros], () => {
      const all = [...counts].map((count, across): Badge => [...at(top + index, left + across), count]);
      const zeros = all.filter(([, , count]) => !count && board.showsZeros);
      return [zeros, all.filter(([, , count]) => count)].map((some) => drawBadges(some, areWeights));
    });
  };
  const cross = (place: string) => {
    const [row = 0, column = 0] = rowAndColumn(place);
    const [x, y] = at(row, column);
    const end = (down: number, across: number) =>
      !options.editing && contains(viewport, dialName(row + down, column + across))
        ? at(row + down, column + across)
        : [x, y];
    return svg`<path class="lit" d="M${end(0, -1).join(" ")}L${end(0, 1).join(" ")}M${end(-1, 0).join(" ")}L${end(1, 0).join(" ")}" />`;
  };
  const lit = (box?: Box) => (box ? outline(box, "lit") : nothing);
  const names = () => [
    ...Array.from({ length: rows }, (_, row) =>
      isNoted(`r${top + row + 1}`)
        ? nothing
        : svg`<text class="name" x=${marginX / 2 + 1} y=${at(top + row, 0)[1]}>${top + row + 1}</text>`,
    ),
    ...Array.from({ length: columns }, (_, column) =>
      isNoted(`c${left + column + 1}`)
        ? nothing
        : svg`<text class="name" x=${at(0, left + column)[0]} y="12">${left + column + 1}</text>`,
    ),
  ];
  /** Draws something at each dial in view that passes `test`. */
  const each = (test: Board["isFixed"], draw: (box: Box, below: Box | undefined, cell: number) => unknown) =>
    Array.from({ length: test ? rows * columns : 0 }, (_, index) => {
      const [row, column] = [top + Math.floor(index / columns), left + (index % columns)];
      const box = test?.(row * board.columns + column) ? locate(dialName(row, column)) : undefined;
      return box ? draw(box, locate(dialName(row + 1, column)), row * board.columns + column) : nothing;
    });
  const fixing = (box: Box, below?: Box) => (below ? arrow(below, box) : nothing);
  // A value stands inside the face, clear of a mark's ring, unless a hand can point there.
  const corner = 4 % positions ? 14 : 9.5;
  // It is outside the button, where its text and the badge's would read as one number.
  const value = ([x, y]: Box, _: unknown, cell: number) =>
    svg`<g transform="translate(${x + 21.5 - corner} ${y + 21.5 + corner})"><circle class="tag" r="6.5" /><text class="value">${hands[cell]}</text></g>`;

  const isUnnoted = (cell: number) =>
    !isNoted(dialName(Math.floor(cell / board.columns), cell % board.columns));
  const ghost = ([row = 0, column = 0]: [number?, number?]) => {
    const box = locate(dialName(row, column));
    return box ? outline([box[0] + 2.5, box[1] + 2.5, 38, 38, 19], "ghost") : nothing;
  };
  const numbers = svg`<g aria-hidden="true" pointer-events="none">${Array.from({ length: ownsBadge ? 0 : rows }, badgesOfRow)}${labels ? each(isUnnoted, value) : nothing}</g>`;
  const centre = board.cross ?? options.pointed;
  const body = svg`${outline(background, "board")}${ringCells.map(ghost)}
    ${lit(highlightedRow === undefined ? undefined : locate(`r${highlightedRow + 1}`))}
    ${centre?.[0] === "r" && contains(viewport, centre) ? cross(centre) : nothing}
    ${each(board.isOutlined, (place) => outline(place, "wrong"))}
    <g aria-hidden="true">${isNamed ? names() : nothing}</g>
    <g class="${board.solved ? "solved" : ""} ${isDetailed ? "few" : ""}" data-grid="1 ${columns}">${Array.from({ length: rows * columns }, dial)}</g>
    ${isMarked ? nothing : numbers}
    <g class="marks">${each(board.isFixed, fixing)}</g>`;
  return { ...layout, body, aboveMarks: isMarked ? numbers : undefined };
}

/** Draws a view's board, with any `changes` to what it shows. */
export function dials(view: View<Clocks>, changes?: Partial<Board>) {
  const { labels, figure } = view.state;
  const options = { ...view, labels, isFigure: figure, isZoomed: zoomOf(view).isOn };
  return drawBoard({ ...boardOf(view), ...changes }, viewportOf(view), options);
}
