// The grid of dials.

import { html, nothing, type ReactiveControllerHost, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { Cells, cellOf } from "../element/cells.js";
import type { Words } from "../words/index.js";

const PITCH = 44;
/** With more dials than this, hands jump: a transform on each would make every repaint slow. */
const MOST_SWEEPING = 256;

export interface Board {
  rows: number;
  columns: number;
  positions: number;
  hands: Uint8Array;
  /** Turns to make, or a witness's weights. */
  marks: Uint8Array;
  areWeights: boolean;
  solved: boolean;
  /** Whether a click moves one hand alone. */
  single: boolean;
  /** Rows to light up, first and last. */
  band?: [number, number];
  /** The centre of a cross to light up. */
  cross?: number;
  hinted?: number;
}

export const describeCell = (cell: number, columns: number, words: Words["clocks"]) =>
  words.cell(Math.floor(cell / columns) + 1, (cell % columns) + 1);

const sweepingHand = (x: number, y: number, steps: number, positions: number) =>
  svg`<path class="ticks" d="M${x} ${y - 15.5}a15.5 15.5 0 0 1 0 31 15.5 15.5 0 0 1 0-31" pathLength=${positions} />
    <path class="hand" d="M0-12V0m-1 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0"
      .style=${`transform:translate(${x}px,${y}px) rotate(${steps / positions}turn)`} />`;

function stillHand(x: number, y: number, steps: number, positions: number) {
  const angle = (2 * Math.PI * steps) / positions;
  return svg`<path class="hand" d="M${x} ${y}l${15 * Math.sin(angle)} ${-15 * Math.cos(angle)}" />`;
}

const badge = (x: number, y: number, mark: number, isWeight: boolean) =>
  svg`<rect class="badge" x=${x + 6} y=${y - 22} width="16" height="16" rx=${isWeight ? 2 : 8} /><text x=${x + 14} y=${y - 14}>${mark}</text>`;

export class Dials {
  private cells: Cells;
  private pointed: number | undefined;
  /** How many steps each hand has gone in all, so that it sweeps on past twelve, not back. */
  private steps: number[] = [];
  private shape = "";

  constructor(
    private host: ReactiveControllerHost,
    press: (cell: number) => void,
  ) {
    this.cells = new Cells(host, press);
  }

  private pointAt(cell: number | undefined) {
    if (cell === this.pointed) return;
    this.pointed = cell;
    this.host.requestUpdate();
  }

  private onPointer = (event: PointerEvent) =>
    this.pointAt(event.pointerType === "touch" ? undefined : cellOf(event));
  private onFocus = (event: Event) => {
    this.cells.onFocus(event);
    if ((event.target as Element).matches(":focus-visible")) this.pointAt(cellOf(event));
  };
  private onLeave = () => this.pointAt(undefined);

  private advanceHands({ hands, positions, columns }: Board) {
    const shape = `${hands.length} ${columns} ${positions}`;
    if (shape !== this.shape) [this.shape, this.steps] = [shape, [...hands]];
    hands.forEach((hand, cell) => {
      const steps = this.steps[cell] ?? 0;
      const ahead = (((hand - steps) % positions) + positions) % positions;
      this.steps[cell] = steps + (ahead === positions - 1 && positions > 2 ? -1 : ahead);
    });
  }

  render(board: Board, words: Words["clocks"]) {
    const { rows, columns, positions, hands, marks, areWeights, band, hinted } = board;
    const { cells } = this;
    cells.arrange({ count: hands.length, across: 1, down: columns });
    this.advanceHands(board);
    const centreOf = (cell: number) =>
      [PITCH * ((cell % columns) + 0.5), PITCH * (Math.floor(cell / columns) + 0.5)] as const;
    const sweeps = hands.length <= MOST_SWEEPING;

    const dial = (steps: number, cell: number) => {
      const [hand = 0, mark = 0, tabIndex] = [hands[cell], marks[cell], cells.tabIndex(cell)];
      return guard([steps, mark, tabIndex, cell === hinted, areWeights, this.shape, words], () => {
        const label = words.dial(describeCell(cell, columns, words), hand, mark, areWeights);
        const [x, y] = centreOf(cell);
        return svg`<g part="clock" class="${hand ? "" : "home"} ${cell === hinted ? "hinted" : ""}"
          role="button" aria-label=${label} data-cell=${cell} tabindex=${tabIndex}>
          <circle class="face" cx=${x} cy=${y} r="19" />
          ${sweeps ? sweepingHand(x, y, steps, positions) : stillHand(x, y, steps, positions)}
          ${tabIndex === 0 || cell === hinted ? svg`<circle class="ring" cx=${x} cy=${y} r="21" />` : nothing}
          ${mark ? badge(x, y, mark, areWeights) : nothing}
        </g>`;
      });
    };
    const centre = board.cross ?? this.pointed;
    const cross = (cell: number) => {
      const [x, y] = centreOf(cell);
      const arm = (exists: boolean) => (exists && !board.single ? PITCH : 0);
      const [left, right] = [arm(cell % columns > 0), arm((cell + 1) % columns > 0)];
      const [up, down] = [arm(cell >= columns), arm(cell + columns < hands.length)];
      return svg`<path class="lit" d="M${x - left} ${y}H${x + right}M${x} ${y - up}V${y + down}" />`;
    };
    const [width, height] = [columns * PITCH + 8, rows * PITCH + 8];
    // Each strip of rows is painted apart, so that a click repaints only the strips that it touches.
    const stripRows = sweeps ? rows : 2;
    const strip = (_: unknown, index: number) => {
      const [first, tall] = [index * stripRows, Math.min(stripRows, rows - index * stripRows) * PITCH + 8];
      const steps = this.steps.slice(first * columns, (first + stripRows) * columns);
      return html`<svg class="strip" viewBox="-4 ${first * PITCH - 4} ${width} ${tall}" .style=${`top:${(100 * first * PITCH) / height}%`}>
        ${steps.map((steps, offset) => dial(steps, first * columns + offset))}
      </svg>`;
    };
    return html`<div class="object ${board.solved ? "solved" : ""} ${sweeps ? "few" : ""}"
      .style=${`width:${Math.min(columns * 110, (columns / rows) * Math.max(440, rows * 22))}px`}
      @click=${cells.onClick} @keydown=${cells.onKeyDown} @focusin=${this.onFocus} @focusout=${this.onLeave}
      @pointerover=${this.onPointer} @pointerleave=${this.onLeave}>
      <svg viewBox="-4 -4 ${width} ${height}" aria-hidden="true">
        <rect class="board" x="-4" y="-4" width="100%" height="100%" rx="10" />
        ${band ? svg`<rect class="lit" y=${band[0] * PITCH} width=${columns * PITCH} height=${(band[1] - band[0] + 1) * PITCH} rx="22" />` : nothing}
        ${centre === undefined || centre >= hands.length ? nothing : cross(centre)}
      </svg>
      ${Array.from({ length: Math.ceil(rows / stripRows) }, strip)}
    </div>`;
  }
}
