// `<a data-puzzle="ID" href="…">` in a post moves the element with that id to the link's state.

import { readAttributes } from "./attributes.js";
import type { Puzzle } from "./element.js";
import { readLink } from "./link.js";

const FADE_MS = 240;

export function followProseLink(event: MouseEvent) {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  const id = link?.dataset.puzzle;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || !id || opensElsewhere || event.defaultPrevented) return;
  const element = (link.getRootNode() as Document).getElementById(id) as Puzzle | null;
  const { state, unknownPuzzle } = readLink(link);
  const { setup, moves, step, mark, note } = state;
  // A link that the element cannot show stays a plain link.
  if (unknownPuzzle !== undefined || element?.localName !== `puzzle-${setup.puzzle}`) return;
  event.preventDefault();
  void element.showLinked({ ...readAttributes(setup.puzzle, element), setup, moves, step, mark, note });
  const moving = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (moving) element.animate({ opacity: [0.55, 1] }, FADE_MS);
  // By the next frame the element has its new height.
  requestAnimationFrame(() => showTogether(element, link, moving ? "smooth" : "auto"));
}

/** The reader asked to see the element, so here alone the widget may scroll its host.
 * Where both do not fit, the link stays on screen with its `scroll-margin`, and the element gets the rest. */
function showTogether(element: Element, link: Element, behavior: ScrollBehavior) {
  const [drawing, words] = [element.getBoundingClientRect(), link.getBoundingClientRect()];
  const isBelow = drawing.top > words.top;
  const gap = isBelow ? drawing.top - words.top : words.bottom - drawing.bottom;
  const room = innerHeight - gap - Number.parseFloat(getComputedStyle(link).scrollMarginTop);
  // With no room at all, keeping the link would show nothing of what it did.
  if (room >= drawing.height || room <= 0) element.scrollIntoView({ block: "nearest", behavior });
  else link.scrollIntoView({ block: isBelow ? "start" : "end", behavior });
}
