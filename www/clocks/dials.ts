// The grid of dials.

import { html, nothing, type ReactiveControllerHost, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { Cells, cellOf } from "../element/cells.js";
import type { Words } from "../words/index.js";

const PITCH = 44;
/** With more dials than this, hands jump: sweeping would repaint the whole grid for many frames. */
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
  private onFocus = (event: Event) =>
    (event.target as Element).matches(":focus-visible") && this.pointAt(cellOf(event));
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
    const place = (cell: number) =>
      `translate(${PITCH * ((cell % columns) + 0.5)} ${PITCH * (Math.floor(cell / columns) + 0.5)})`;

    const dial = (steps: number, cell: number) => {
      const [hand = 0, mark = 0, tabIndex] = [hands[cell], marks[cell], cells.tabIndex(cell)];
      return guard([steps, mark, tabIndex, cell === hinted, areWeights, this.shape, words], () => {
        const label = words.dial(describeCell(cell, columns, words), hand, mark, areWeights);
        return svg`<g part="clock" class="${hand ? "" : "home"} ${cell === hinted ? "hinted" : ""}" transform=${place(cell)}
          role="button" aria-label=${label} data-cell=${cell} tabindex=${tabIndex}>
          <circle class="face" r="19" /><circle class="ticks" r="15.5" pathLength=${positions} />
          <path class="hand" d="M0-12V0m-1 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0" .style=${`transform:rotate(${(steps * 360) / positions}deg)`} />
          <circle class="ring" r="21" />
          ${mark ? svg`<rect class="badge" x="6" y="-21.5" width="15.5" height="15.5" rx=${areWeights ? 2 : 8} /><text x="13.75" y="-13.75">${mark}</text>` : nothing}
        </g>`;
      });
    };
    const centre = board.cross ?? this.pointed;
    const cross = (cell: number) => {
      const arm = (exists: boolean) => (exists && !board.single ? PITCH : 0);
      const [left, right] = [arm(cell % columns > 0), arm((cell + 1) % columns > 0)];
      const [up, down] = [arm(cell >= columns), arm(cell + columns < hands.length)];
      return svg`<path class="lit" d="M${-left} 0H${right}M0 ${-up}V${down}" transform=${place(cell)} />`;
    };
    // Listening for focus on an SVG element would make it a tab stop of its own.
    return html`<div @focusin=${this.onFocus} @focusout=${this.onLeave}>
      <svg class="object ${board.solved ? "solved" : ""} ${hands.length > MOST_SWEEPING ? "many" : "few"}"
        viewBox="-4 -4 ${columns * PITCH + 8} ${rows * PITCH + 8}" width=${Math.min(columns * 110, (columns / rows) * Math.max(440, rows * 22))}
        @click=${cells.onClick} @keydown=${cells.onKeyDown} @pointerover=${this.onPointer} @pointerleave=${this.onLeave}>
        <rect class="board" x="-4" y="-4" width="100%" height="100%" rx="10" />
        ${band ? svg`<rect class="lit" y=${band[0] * PITCH} width=${columns * PITCH} height=${(band[1] - band[0] + 1) * PITCH} rx="22" />` : nothing}
        ${centre === undefined || centre >= hands.length ? nothing : cross(centre)}
        ${this.steps.map(dial)}
      </svg>
    </div>`;
  }
}
