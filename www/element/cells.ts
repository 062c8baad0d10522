// Makes the shapes of an SVG behave as a grid of buttons: one tab stop, and arrow keys inside.

import type { ReactiveControllerHost } from "lit";

interface Layout {
  count: number;
  /** How far the number of a cell changes to the right, and downwards. */
  across: number;
  down: number;
}

export function cellOf(event: Event): number | undefined {
  const cell = (event.target as Element).closest<SVGElement>("[data-cell]")?.dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

export class Cells {
  private active = 0;
  private layout: Layout = { count: 1, across: 1, down: 1 };

  constructor(
    private host: ReactiveControllerHost,
    private press: (cell: number) => void,
  ) {}

  /** Call before drawing cells, each with its `data-cell` and `tabIndex`. */
  arrange(layout: Layout) {
    this.layout = layout;
    this.active = Math.max(0, Math.min(this.active, layout.count - 1));
  }

  tabIndex(cell: number) {
    return cell === this.active ? 0 : -1;
  }

  onClick = (event: Event) => {
    const cell = cellOf(event);
    if (cell === undefined) return;
    this.activate(cell);
    this.press(cell);
  };

  onKeyDown = (event: KeyboardEvent) => {
    const cell = cellOf(event);
    if (cell === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    const { count, across, down } = this.layout;
    const targets: Record<string, number> = {
      ArrowLeft: cell - across,
      ArrowRight: cell + across,
      ArrowUp: cell - down,
      ArrowDown: cell + down,
      Home: 0,
      End: count - 1,
    };
    const target = targets[event.key];
    if (event.key === "Enter" || event.key === " ") {
      this.onClick(event);
    } else if (target === undefined) {
      return;
    } else if (target >= 0 && target < count) {
      this.activate(target);
      (event.currentTarget as Element).querySelector<SVGElement>(`[data-cell="${target}"]`)?.focus();
    }
    event.preventDefault();
  };

  /** A screen reader can move the focus to any cell. */
  onFocus = (event: Event) => this.activate(cellOf(event) ?? this.active);

  private activate(cell: number) {
    this.active = cell;
    this.host.requestUpdate();
  }
}
