// Makes the shapes of a drawing behave as grids of buttons: one tab stop each, and arrow keys inside.
//
// A drawing only labels its shapes. `data-grid="1 4"` holds cells whose numbers change by 1 to the right
// and by 4 downwards; they count in the order of `data-rank`, or else as they are drawn.

const closest = (event: Event, selector: string) => (event.target as Element).closest<SVGElement>(selector);

export const placeOf = (event: Event) => closest(event, "[data-cell]")?.dataset.cell;

/** Returns whether the key was an arrow, Home or End on a cell. */
export function moveFocus(event: KeyboardEvent): boolean {
  const [cell, grid] = [closest(event, "[data-cell]"), closest(event, "[data-grid]")];
  if (!cell || !grid) return false;
  const rank = (cell: SVGElement) => Number(cell.dataset.rank ?? 0);
  const cells = [...grid.querySelectorAll<SVGElement>("[data-cell]")].sort((a, b) => rank(a) - rank(b));
  const [across = 1, down = 1] = grid.dataset.grid?.split(" ").map(Number) ?? [];
  const at = cells.indexOf(cell);
  const targets: Record<string, number> = {
    ArrowLeft: at - across,
    ArrowRight: at + across,
    ArrowUp: at - down,
    ArrowDown: at + down,
    Home: 0,
    End: cells.length - 1,
  };
  const target = targets[event.key];
  if (target !== undefined) cells[target]?.focus();
  return target !== undefined;
}

/** The tab stop follows the focus, which a screen reader can move to any cell. */
export function moveTabStop(event: Event) {
  closest(event, "[data-grid]")?.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  closest(event, "[data-cell]")?.setAttribute("tabindex", "0");
}

/** Redraws, and then gives each grid a tab stop, and moves the focus if the focused element was removed. */
export function keepingTabStops(root: ShadowRoot, redraw: () => void) {
  const focused = root.activeElement;
  const wasCell = focused?.matches("[data-cell]");
  redraw();
  for (const grid of root.querySelectorAll("[data-grid]:not(.before *)")) {
    if (!grid.querySelector('[tabindex="0"]'))
      grid.querySelector("[data-cell]")?.setAttribute("tabindex", "0");
  }
  if (!focused || focused.isConnected) return;
  const homes = wasCell
    ? ['[data-cell][tabindex="0"]']
    : [".question button", ".stepper button:last-of-type", ".answer", '[tabindex="0"]'];
  const home = homes
    .map((selector) => [...root.querySelectorAll<HTMLElement>(selector)].at(wasCell ? -1 : 0))
    .find(Boolean);
  home?.focus({ preventScroll: true });
}
