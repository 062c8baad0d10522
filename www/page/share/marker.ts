// Marks and arrows, by pointer and by keyboard. It takes the preview's events before they can play.

import { html, nothing, svg } from "lit";
import type { Box, View } from "../../frame/backend.js";
import { arrow, outline } from "../../frame/drawing.js";
import type { Puzzle } from "../../frame/element.js";
import { attempt, readMarks } from "../../frame/view.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Failure, Mark } from "../../wasm/types.js";

export const TOOLS = ["play", "mark", "arrow"] as const;
type Tool = (typeof TOOLS)[number];

const wordOf = ({ from, to }: Mark) => (to === null ? from : `${from}>${to}`);
const cellOf = (target: unknown) =>
  target instanceof Element ? target.closest<SVGElement>("[data-cell]")?.dataset.cell : undefined;
const holds = ([left, top, width, height]: Box, { x, y }: DOMPoint) =>
  x >= left && x <= left + width && y >= top && y <= top + height;

export class Marker {
  tool: Tool = "play";
  /** Whether a tap means the group that a place belongs to, such as its row. */
  takesWhole = false;
  /** Where the next arrow begins. */
  start: string | undefined;
  refusal: Failure | undefined;
  private drag: { from: string; to?: DOMPoint } | undefined;
  private hasJustDragged = false;

  constructor(
    private element: Puzzle,
    private onChange: () => void,
  ) {}

  choose(choice: { tool: Tool } | { takesWhole: boolean }) {
    Object.assign(this, choice, { start: undefined, refusal: undefined });
    this.element.session?.stopPlayback();
    this.onChange();
  }

  /** Adds the mark, or removes it if it is there. */
  toggle(mark: Mark) {
    const { view } = this;
    if (!view) return;
    const [words, word] = [view.marks.map(wordOf), wordOf(mark)];
    const text = (words.includes(word) ? words.filter((other) => other !== word) : [...words, word]).join(
      " ",
    );
    this.refusal = attempt(() => readMarks(view.puzzle, text)).failure;
    if (!this.refusal) this.element.mark = text || null;
    this.start = undefined;
    this.onChange();
  }

  clear() {
    [this.element.mark, this.start, this.refusal] = [null, undefined, undefined];
  }

  /** The preview, under the arrow that is being drawn. */
  render() {
    const first = <E>(handle: (event: E) => void) => ({
      handleEvent: (event: E) => this.tool !== "play" && handle.call(this, event),
      capture: true,
      passive: false,
    });
    return html`<div class="canvas" @click=${first(this.onClick)} @keydown=${first(this.onKeyDown)}
      @pointerdown=${first(this.onPointerDown)} @pointermove=${first(this.onPointerMove)} @pointerup=${first(this.onPointerUp)}
      @pointercancel=${() => this.endDrag()} @pointerleave=${() => this.endDrag()}
      @touchmove=${first((event: TouchEvent) => this.drag && event.preventDefault())}>
      ${this.element}${this.renderSketch()}
    </div>`;
  }

  private renderSketch() {
    const { drag } = this;
    const from = drag?.to ? drag.from : this.start;
    const box = from === undefined ? undefined : this.drawing?.locate?.(from);
    const matrix = box && this.object?.getScreenCTM();
    const corner = matrix && this.element.parentElement?.getBoundingClientRect();
    if (!box || !matrix || !corner) return nothing;
    const transform = `translate(${matrix.e - corner.x} ${matrix.f - corner.y}) scale(${matrix.a})`;
    const line = drag?.to ? arrow(box, [drag.to.x, drag.to.y, 0, 0, 0]) : nothing;
    return html`<svg class="sketch" aria-hidden="true">${svg`<g transform=${transform}>${outline(box, "start")}${line}</g>`}</svg>`;
  }

  private get view() {
    return this.element.session?.view;
  }

  private get drawing() {
    const { view } = this;
    return view && this.element.session?.backend.draw(view);
  }

  private get object() {
    return this.element.shadowRoot?.querySelector<SVGSVGElement>("svg.object");
  }

  private pointOf({ clientX, clientY }: MouseEvent) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.object?.getScreenCTM()?.inverse());
  }

  private placeOf(cell: string, view: View) {
    const { placeOf, whole } = ABOUT[view.state.setup.puzzle].marking ?? {};
    const place = placeOf?.(cell, view) ?? cell;
    return this.takesWhole && whole ? whole.of(place) : place;
  }

  /** A step may draw a place where there is no cell, so the places' boxes are asked too. */
  private placeAt(event: MouseEvent, target: unknown) {
    const { view, object } = this;
    if (!view || !(target instanceof Element) || !object?.contains(target)) return undefined;
    const cell = cellOf(target);
    if (cell !== undefined) return this.placeOf(cell, view);
    const [locate, point] = [this.drawing?.locate, this.pointOf(event)];
    return [...object.querySelectorAll("[data-cell]")]
      .map((cell) => this.placeOf(cellOf(cell) ?? "", view))
      .find((place) => {
        const box = locate?.(place);
        return box && holds(box, point);
      });
  }

  private pick(place: string) {
    const { start } = this;
    if (this.tool === "mark") return this.toggle({ from: place, to: null });
    if (start !== undefined && start !== place) return this.toggle({ from: start, to: place });
    this.start = start === place ? undefined : place;
    this.onChange();
  }

  private onClick(event: MouseEvent) {
    const place = this.placeAt(event, event.composedPath()[0]);
    if (place === undefined) return;
    event.stopPropagation();
    if (!this.hasJustDragged) this.pick(place);
  }

  private onKeyDown(event: KeyboardEvent) {
    const { view } = this;
    const { key } = event;
    if (key === "Escape" && this.start !== undefined) {
      event.preventDefault();
      return this.choose({ tool: this.tool });
    }
    const focused = cellOf(event.composedPath()[0]);
    if (!view || focused === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    const isPress = key === "Enter" || key === " ";
    const cell = isPress ? focused : this.element.session?.backend.placeOfKey?.(key, view);
    if (cell === undefined) return;
    event.stopPropagation();
    event.preventDefault();
    // A key such as Backspace stands for a move, and names no place.
    if (isPress || key.length === 1) this.pick(this.placeOf(cell, view));
  }

  private onPointerDown(event: PointerEvent) {
    const from = event.button === 0 ? this.placeAt(event, event.composedPath()[0]) : undefined;
    this.drag = from === undefined ? undefined : { from };
  }

  /** A finger's events all go to where it came down, so this looks at what is under it now. */
  private placeUnder(event: PointerEvent) {
    return this.placeAt(event, this.element.shadowRoot?.elementFromPoint(event.clientX, event.clientY));
  }

  private onPointerMove(event: PointerEvent) {
    const { drag } = this;
    if (!drag || (!drag.to && this.placeUnder(event) === drag.from)) return;
    drag.to = this.pointOf(event);
    this.onChange();
  }

  private onPointerUp(event: PointerEvent) {
    const { drag } = this;
    const to = drag && this.placeUnder(event);
    this.endDrag();
    if (!drag || to === undefined || to === drag.from) return;
    this.toggle({ from: drag.from, to });
    // A mouse ends its drag with a click.
    this.hasJustDragged = true;
    setTimeout(() => {
      this.hasJustDragged = false;
    });
  }

  private endDrag() {
    if (this.drag?.to) this.onChange();
    this.drag = undefined;
  }
}
