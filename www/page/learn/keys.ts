// The keys of a presenter's clicker step through Learn, wherever the focus is.

import type { Session } from "../../frame/session.js";

const DIRECTIONS: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** `learning` gives the session while Learn is on screen. */
export function listenForStepKeys(learning: () => Session | undefined) {
  // One who has tabbed into a drawing needs the arrows to move in it. One who has clicked there does not.
  let hasTabbed = false;
  addEventListener("pointerdown", () => (hasTabbed = false), { capture: true });
  const onKeyDown = (event: KeyboardEvent) => {
    hasTabbed ||= event.key === "Tab";
    const [session, direction, [target]] = [learning(), DIRECTIONS[event.key], event.composedPath()];
    if (!session || !direction || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const isIn = (selector: string) => target instanceof Element && target.closest(selector);
    if (
      document.querySelector("dialog[open]") ||
      isIn("input:not([type=range]), textarea, select, pre, [contenteditable]")
    )
      return;
    if (hasTabbed && event.key.startsWith("Arrow") && isIn("[data-cell]")) return;
    event.preventDefault();
    event.stopPropagation();
    session.stepBy(direction);
  };
  addEventListener("keydown", onKeyDown, { capture: true });
}
