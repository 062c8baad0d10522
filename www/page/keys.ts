// Keys that work wherever the focus is: those that stand for a place, such as the remote's digits, and in
// Learn those of a presenter's clicker.

import type { Puzzle } from "../frame/element.js";

const DIRECTIONS: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** Returns whether the key stands for a place. */
function pressKey(element: Puzzle, key: string) {
  const { session } = element;
  const view = session?.view;
  if (!view) return false;
  if (view.pageLayout) {
    const isUsed = view.pageLayout.pressKey(key, view);
    // Enter then submits what was typed, instead of pressing the key that has the focus.
    if (isUsed) element.shadowRoot?.querySelector<HTMLElement>(".question .primary")?.focus();
    return isUsed;
  }
  const place = session.backend.placeOfKey?.(key, view);
  if (place !== undefined) session.press(place);
  return place !== undefined;
}

/** `active` gives the element while Play or Learn is on screen. */
export function listenForKeys(active: () => Puzzle | undefined) {
  // One who has tabbed into a drawing needs the arrows to move in it. One who has clicked there does not.
  let hasTabbed = false;
  addEventListener("pointerdown", () => (hasTabbed = false), { capture: true });
  const onKeyDown = (event: KeyboardEvent) => {
    hasTabbed ||= event.key === "Tab";
    const [element, [target]] = [active(), event.composedPath()];
    if (!element || event.altKey || event.ctrlKey || event.metaKey) return;
    const isIn = (selector: string) => target instanceof Element && target.closest(selector);
    if (
      document.querySelector("dialog[open]") ||
      isIn("input:not([type=range]), textarea, select, pre, [contenteditable]")
    )
      return;
    if (hasTabbed && event.key.startsWith("Arrow") && isIn("[data-cell]")) return;
    const direction = element.step !== null || element.explain ? DIRECTIONS[event.key] : undefined;
    if (direction && !event.shiftKey) element.session?.stepBy(direction);
    else if (!pressKey(element, event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", onKeyDown, { capture: true });
}
