// `&embed=1`: the element alone, for an iframe.

import { createPuzzle, type Puzzle } from "../frame/element.js";
import { drawFigure } from "../frame/figure.js";
import type { Link } from "../frame/link.js";
import { attempt } from "../frame/view.js";
import { HEADINGS } from "../puzzles/headings.js";
import { chooseLanguage } from "../words/index.js";
import { PAGE_WORDS } from "./words/index.js";

export function showEmbedded({ state, unknownPuzzle }: Link) {
  const { documentElement: root, body } = document;
  const language = chooseLanguage(state.lang);
  root.lang = language;
  root.classList.add("embedded");
  root.dataset.theme = state.theme ?? "auto";
  const main = document.createElement("main");
  body.replaceChildren(main);
  const element = unknownPuzzle === undefined ? createPuzzle(state) : undefined;
  if (element) {
    document.title = HEADINGS[state.setup.puzzle][language].title;
    const heading = Object.assign(document.createElement("h1"), { textContent: document.title });
    main.append(heading, element);
  } else {
    main.setAttribute("role", "alert");
    main.append(`${PAGE_WORDS[language].unknownPuzzle(unknownPuzzle ?? "")} ${state.setup.input ?? ""}`);
  }
  keepFitted(main, element, state.figure);
  addEventListener("hashchange", () => location.reload());
}

/** Below these, text is too small to read and places to tap, so the frame scrolls instead. */
const MIN_SCALE = { figure: 0.6, whole: 0.85 };

/** From this width on, the panel stands beside the drawing. */
const TWO_COLUMNS_PX = 600;

/** A frame that is wider than high was sized for two columns, and keeps them in a post that is a little narrower. */
function wholeWidth() {
  const keepsColumns = innerHeight < innerWidth && innerWidth >= MIN_SCALE.whole * TWO_COLUMNS_PX;
  return keepsColumns ? Math.max(innerWidth, TWO_COLUMNS_PX) : innerWidth;
}

/** Most hosts cannot resize a frame, so the content is scaled to it. For those that can, its natural height is posted as a message. */
function keepFitted(main: HTMLElement, element: Puzzle | undefined, isFigure: boolean) {
  /** The greatest height since the last resize. Rescaling for every line of text would move the controls. */
  let tallest = 0;
  let drawnAt = 0;
  let reported = 0;
  const fit = () => {
    const width = isFigure ? (element && figureWidth(element)) || innerWidth : wholeWidth();
    if (element && isFigure) element.style.width = `${width}px`;
    if (!isFigure) main.style.inset = `0 ${(innerWidth - width) / 2}px auto`;
    const height = Math.ceil(Number.parseFloat(getComputedStyle(main).height));
    if (!width || !height) return;
    // A drawing adopts a new width a moment after the frame does.
    if (element?.session && element.session.ui.width !== drawnAt)
      [drawnAt, tallest] = [element.session.ui.width, 0];
    if (element?.session && !isFigure) tallest = Math.max(tallest, height);
    const fitting = Math.min(innerWidth / width, innerHeight / Math.max(tallest, height));
    const scale = Math.max(fitting, MIN_SCALE[isFigure ? "figure" : "whole"]);
    const top = isFigure ? Math.max(0, innerHeight - scale * height) / 2 : 0;
    document.body.style.height = `${Math.floor(top + scale * height)}px`;
    main.style.transform = `translateY(${top}px) scale(${scale})`;
    // The content's height, not the frame's: otherwise a frame could grow but never shrink.
    if (height !== reported) parent.postMessage({ type: "digits-and-dials:height", height }, "*");
    reported = height;
  };
  // Resizing inside the observer's callback would raise an error.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(main);
  if (element) element.onChange = fit;
  addEventListener("resize", () => {
    tallest = 0;
    fit();
  });
}

/** The drawing's width in the frame, before scaling. */
function figureWidth({ session }: Puzzle) {
  const widest = attempt(
    () => session?.view && drawFigure(session.backend, { ...session.view, width: innerWidth }).widest,
  );
  return Math.min(innerWidth, Math.round(widest.value ?? innerWidth));
}
