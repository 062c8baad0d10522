import type { PuzzleElement } from "../element/public.js";
import type { Setup } from "../wasm/types.js";
import { attributesOf, type Options } from "./link.js";

export function createPuzzle(setup: Setup, options: Partial<Options>): PuzzleElement {
  const element = document.createElement(`puzzle-${setup.puzzle}`);
  for (const [name, value] of attributesOf(setup, options))
    element.setAttribute(name, value === true ? "" : value);
  return element;
}

/** Asks the playground, from anywhere inside it, to show a puzzle. */
export class OpenEvent extends Event {
  constructor(
    readonly setup: Setup,
    readonly how: { explain?: boolean; scroll?: boolean; replace?: boolean } = { scroll: true },
  ) {
    super("open-puzzle", { bubbles: true });
  }
}

/** On a phone, the object that Hint or Explain points at may be above the screen by now. The page
 * sees to that, because an element never scrolls its host. */
export function bringStageBack(click: Event) {
  const [pressed] = click.composedPath();
  if (!(pressed instanceof Element && pressed.matches(".toolbar > button:not(.icon)"))) return;
  requestAnimationFrame(() => {
    const stage = pressed.closest(".frame")?.querySelector(".stage");
    if (stage && stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
  });
}
