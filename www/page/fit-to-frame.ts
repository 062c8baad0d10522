// Most hosts cannot resize an iframe, so the content is fitted to it. For those that can, its natural height
// is posted as a message.

import type { Puzzle } from "../frame/element.js";
import { drawFigure, SIDE_BY_SIDE_PX } from "../frame/figure.js";
import type { State } from "../frame/state.js";
import { attempt } from "../frame/view.js";

/** A scale, and the greatest height of the drawing. */
type Fit = [scale: number, drawingPx?: number];

/** From the roomiest. The drawing shrinks first. Then everything does, which gives the layout more width. */
const FITS: Fit[] = [
  [1],
  ...[380, 320, 280].map((height): Fit => [1, height]),
  ...[1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6].map((scale): Fit => [scale, 250]),
];
/** Anything smaller would be unreadable, so a frame in which nothing fits scrolls instead. */
const SCROLLING: Fit = [0.85, 250];

/** The width to draw a figure at. Before and after stand side by side, unless they are larger when stacked. */
function figureWidth({ session }: Puzzle) {
  const view = session?.view;
  const drawnAt = (width: number) =>
    view && attempt(() => drawFigure(session.backend, { ...view, width })).value;
  const [narrow, wide] = [Math.min(innerWidth, SIDE_BY_SIDE_PX - 1), Math.max(innerWidth, SIDE_BY_SIDE_PX)];
  const [stacked, beside] = view?.before ? [drawnAt(narrow), drawnAt(wide)] : [drawnAt(innerWidth)];
  if (!stacked) return innerWidth;
  const scaleOf = ({ width, height }: typeof stacked) => Math.min(innerWidth / width, innerHeight / height);
  if (beside && scaleOf(beside) >= scaleOf(stacked))
    return Math.max(SIDE_BY_SIDE_PX, Math.min(wide, beside.widest));
  return Math.min(beside ? narrow : innerWidth, stacked.widest);
}

export function keepFitted(main: HTMLElement, element: Puzzle | undefined, { figure, before }: State) {
  /** Until the frame is resized, the content only shrinks. Growing back for a shorter text would move the controls. */
  let firstFit = 0;
  let reported = 0;

  /** Returns the height before scaling. */
  function layOut(width: number, drawingPx?: number) {
    main.style.width = `${width}px`;
    main.style.setProperty("--object-height", drawingPx ? `${(before ? 1.5 : 1) * drawingPx}px` : "");
    return Math.ceil(Number.parseFloat(getComputedStyle(main).height));
  }

  function chooseScale() {
    const fits = ([scale, drawingPx]: Fit) => scale * layOut(innerWidth / scale, drawingPx) <= innerHeight;
    const index = FITS.findIndex((fit, index) => index >= firstFit && fits(fit));
    if (element?.session) firstFit = Math.max(firstFit, index);
    const [scale, drawingPx] = FITS[index] ?? SCROLLING;
    return { scale, width: innerWidth / scale, height: layOut(innerWidth / scale, drawingPx) };
  }

  function fit() {
    const width = figure && element ? Math.round(figureWidth(element)) : innerWidth;
    const height = layOut(width);
    if (!width || !height) return;
    const shown = figure
      ? { scale: Math.min(innerWidth / width, innerHeight / height), width, height }
      : chooseScale();
    const left = (innerWidth - shown.scale * shown.width) / 2;
    const top = figure ? (innerHeight - shown.scale * height) / 2 : 0;
    main.style.transform = `translate(${left}px, ${top}px) scale(${shown.scale})`;
    document.body.style.height = `${Math.floor(top + shown.scale * shown.height)}px`;
    // The content's height, not the frame's: otherwise a frame could grow but never shrink.
    if (height !== reported) parent.postMessage({ type: "digits-and-dials:height", height }, "*");
    reported = height;
  }

  // Resizing inside the observer's callback would raise an error.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(main);
  if (element) element.onChange = fit;
  addEventListener("resize", () => {
    firstFit = 0;
    fit();
  });
}
