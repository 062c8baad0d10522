// pkg/lesson.js: the reader's theme and programming language, and text that follows a figure's step.
// It runs before the page is drawn, so that nothing flashes or shifts. The pages read well without it.

import { recordEarlyTaps } from "./frame/early-taps.js";
import { CODE_LANGUAGE_KEY, chooseCodeLanguage, covers } from "./lessons/code-languages.js";
import { recall, remember } from "./page/storage.js";

const root = document.documentElement;

function showCodeLanguage(choice: string | undefined) {
  root.dataset.code = chooseCodeLanguage(choice);
  for (const button of document.querySelectorAll<HTMLElement>("[data-choose]"))
    button.setAttribute("aria-pressed", String(button.dataset.choose === root.dataset.code));
}

function applyPreferences() {
  root.dataset.theme = recall("theme") ?? "auto";
  showCodeLanguage(recall(CODE_LANGUAGE_KEY));
}

/** Keeps `element` at the same place on screen, whatever `change` does to the page above it. */
function keepScrollPosition(element: Element, change: () => void) {
  const { top } = element.getBoundingClientRect();
  change();
  scrollBy(0, element.getBoundingClientRect().top - top);
}

async function copyCode(button: HTMLElement) {
  const code = button.closest(".code, td")?.querySelector(`.language-${root.dataset.code}, td code`);
  if (!code) return;
  // Where the clipboard is blocked, the selection is left for the reader to copy.
  getSelection()?.selectAllChildren(code);
  const label = button.textContent;
  await navigator.clipboard?.writeText(code.textContent ?? "").then(
    () => {
      button.textContent = button.dataset.copied ?? label;
      button.onblur ??= () => button.replaceChildren(label ?? "");
    },
    () => {},
  );
}

/** Moves a figure next to the link's paragraph, if the two are too far apart to fit on one screen. */
function moveFigureToLink(link: HTMLElement) {
  const puzzle = document.getElementById(link.dataset.puzzle ?? "");
  const paragraph = link.closest("p, li");
  if (!puzzle || !paragraph) return;
  const [drawing, words] = [puzzle.getBoundingClientRect(), link.getBoundingClientRect()];
  const span = Math.max(drawing.bottom, words.bottom) - Math.min(drawing.top, words.top);
  if (span + Number.parseFloat(getComputedStyle(link).scrollMarginTop) <= innerHeight) return;
  const figure = puzzle.closest("figure") ?? puzzle;
  const place = paragraph.matches("li") ? "beforeend" : "afterend";
  keepScrollPosition(link, () => paragraph.insertAdjacentElement(place, figure));
}

/** Lines of code and parts of the caption name their steps, and are current while the figure is at one. */
function highlightStep(puzzle: Element) {
  const step = puzzle.getAttribute("step") ?? "";
  for (const part of puzzle.closest("figure")?.querySelectorAll<HTMLElement>("[data-steps]") ?? [])
    part.classList.toggle("current", covers(part.dataset.steps?.split(" ") ?? [], step));
}

function onClick({ target, ctrlKey, metaKey, shiftKey, altKey }: MouseEvent) {
  const control = target instanceof Element && target.closest<HTMLElement>("a, button");
  if (!control) return;
  const { choose, copied, puzzle } = control.dataset;
  if (choose) {
    remember(CODE_LANGUAGE_KEY, choose);
    keepScrollPosition(control, () => showCodeLanguage(choose));
  }
  if (copied) void copyCode(control);
  if (puzzle && !(ctrlKey || metaKey || shiftKey || altKey)) moveFigureToLink(control);
}

applyPreferences();
recordEarlyTaps();
// The reader may choose again in another tab, or before coming Back.
for (const event of ["DOMContentLoaded", "pageshow", "storage"]) addEventListener(event, applyPreferences);
addEventListener("click", onClick, { capture: true });
new MutationObserver((changes) => {
  for (const { target } of changes) highlightStep(target as Element);
}).observe(root, { subtree: true, attributeFilter: ["step"] });
