// Marks, arrows and notes by pointing: mouse, touch and keyboard. It takes the preview's events before they can play.

import { html, nothing, svg } from "lit";
import type { Box } from "../../frame/backend.js";
import { moveFocus, moveTabStop } from "../../frame/cells.js";
import { arrow, outline } from "../../frame/drawing.js";
import type { Puzzle } from "../../frame/element.js";
import { drawFigure } from "../../frame/figure.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Colour, Failure } from "../../wasm/types.js";
import { toggleMark, writeNote } from "./additions.js";

export const TOOLS = ["play", "mark", "arrow", "note"] as const;
export type Tool = (typeof TOOLS)[number];

const cellOf = (target: unknown) =>
  target instanceof Element && !target.closest(".before")
    ? target.closest<SVGElement>("[data-cell]")?.dataset.cell
    : undefined;

export class Pointer {
  tool: Tool = "play";
  colour: Colour = "orange";
  /** Which of the puzzle's groups a tap means, such as its row. */
  group: number | undefined;
  /** Where the next arrow begins, or the place whose note is being written. */
  picked: string | undefined;
  /** As typed, which the note may not be. */
  noteText = "";
  /** Why the last mark or note was refused. It stays until another is accepted. */
  refusal: Failure | undefined;
  private drag: { from: string; to?: DOMPoint } | undefined;
  private hasJustDragged = false;

  constructor(
    private element: Puzzle,
    private onChange: () => void,
    private onPickForNote: () => void,
  ) {}

  /** The places that this drawing shows. Many steps show none. */
  get places() {
    return this.drawing?.places?.() ?? [];
  }

  choose(choice: Partial<Pick<Pointer, "tool" | "colour" | "group">>) {
    Object.assign(this, choice, { picked: undefined });
    this.element.session?.stopPlayback();
    this.element.session?.updateUi({ isPointing: this.tool !== "play" });
  }

  toggle(from: string, to: string | null, colour = this.colour) {
    [this.refusal, this.picked] = [toggleMark(this.element, { from, to, colour }), undefined];
    this.onChange();
  }

  writeNote(place: string, text: string) {
    [this.refusal, this.noteText] = [writeNote(this.element, place, text), text];
    this.onChange();
  }

  /** The keyboard goes on from the place that it left. */
  endNote(root: ParentNode) {
    const selector = `[data-cell="${this.picked}"]`;
    const cell =
      this.element.shadowRoot?.querySelector<SVGElement>(`${selector}:not(.before *)`) ??
      root.querySelector<SVGElement>(selector);
    (cell ?? root.querySelector<HTMLElement>("[aria-pressed=true]"))?.focus({ preventScroll: true });
    this.choose({});
  }

  clear() {
    Object.assign(this.element, { mark: null, note: null });
    this.refusal = undefined;
    this.choose({});
  }

  /** The preview, under the overlay. */
  render() {
    const first = <E>(handle: (event: E) => void) => ({
      handleEvent: (event: E) => this.tool !== "play" && this.places.length > 0 && handle.call(this, event),
      capture: true,
      passive: false,
    });
    return html`<div class="canvas" @click=${first(this.onClick)} @keydown=${first(this.onKeyDown)}
      @pointerdown=${first(this.onPointerDown)} @pointermove=${first(this.onPointerMove)} @pointerup=${first(this.onPointerUp)}
      @pointercancel=${() => this.endDrag()} @pointerleave=${() => this.endDrag()}
      @touchmove=${first((event: TouchEvent) => this.drag && event.preventDefault())}>
      ${this.element}${this.tool === "play" ? nothing : this.renderOverlay()}
    </div>`;
  }

  /** Buttons for the places that the drawing has none for, and the arrow that is being drawn. */
  private renderOverlay() {
    const { drag, drawing, object } = this;
    const [matrix, corner] = [object?.getScreenCTM(), this.element.parentElement?.getBoundingClientRect()];
    if (!drawing || !object || !matrix || !corner) return nothing;
    const withCells = new Set(
      [...object.querySelectorAll("[data-cell]")].map((cell) => this.placeOf(cellOf(cell))),
    );
    const button = (place: string, index: number) => {
      const box = drawing.locate?.(place);
      return (
        box &&
        svg`<g role="button" aria-label=${place} data-cell=${place} tabindex=${index ? -1 : 0}>${outline(box, "spot")}</g>`
      );
    };
    const from = drag?.to ? drag.from : this.picked;
    const box = from === undefined ? undefined : drawing.locate?.(from);
    const tip: Box | undefined = drag?.to && [drag.to.x, drag.to.y, 0, 0, 0];
    const transform = `translate(${matrix.e - corner.x} ${matrix.f - corner.y}) scale(${matrix.a})`;
    const onKeyDown = (event: KeyboardEvent) => moveFocus(event) && event.preventDefault();
    return html`<svg class="sketch ${this.colour}" @keydown=${onKeyDown} @focusin=${moveTabStop}>${svg`<g transform=${transform}>
      <g data-grid="1 1">${this.places.filter((place) => !withCells.has(place)).map(button)}</g>
      ${box ? outline(box, "start") : nothing}${box && tip ? arrow(box, tip) : nothing}
    </g>`}</svg>`;
  }

  private get view() {
    return this.element.session?.view;
  }

  private get drawing() {
    const { session } = this.element;
    return session?.view && drawFigure(session.backend, session.view);
  }

  private get object() {
    return this.element.shadowRoot?.querySelector<SVGSVGElement>("svg.object");
  }

  private get marking() {
    return this.view && ABOUT[this.view.state.setup.puzzle].marking;
  }

  private placeOf(cell: string | undefined) {
    const { view } = this;
    return cell === undefined || !view ? undefined : (this.marking?.placeOf?.(cell, view) ?? cell);
  }

  /** What pointing at this cell means. A step's cell can be a choice in it, and no place. */
  private meaningOf(cell: string | undefined) {
    const place = this.placeOf(cell);
    if (place === undefined || !this.places.includes(place)) return undefined;
    const whole = this.marking?.groups?.[this.group ?? -1]?.of(place);
    return whole && this.drawing?.locate?.(whole) ? whole : place;
  }

  private pick(place: string) {
    const { picked, tool } = this;
    if (tool === "mark") return this.toggle(place, null);
    if (tool === "arrow" && picked !== undefined && picked !== place) return this.toggle(picked, place);
    this.picked = picked === place && tool === "arrow" ? undefined : place;
    this.noteText = this.view?.notes.find((note) => note.place === place)?.text ?? "";
    this.onChange();
    if (tool === "note") this.onPickForNote();
  }

  private onClick(event: MouseEvent) {
    const place = this.meaningOf(cellOf(event.composedPath()[0]));
    if (place === undefined) return;
    event.stopPropagation();
    if (!this.hasJustDragged) this.pick(place);
  }

  private onKeyDown(event: KeyboardEvent) {
    const { view } = this;
    const { key } = event;
    if (key === "Escape" && this.picked !== undefined) {
      event.preventDefault();
      return this.choose({});
    }
    const focused = cellOf(event.composedPath()[0]);
    if (!view || focused === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    const isPress = key === "Enter" || key === " ";
    const cell = isPress ? focused : this.element.session?.backend.placeOfKey?.(key, view);
    if (cell === undefined) return;
    event.stopPropagation();
    event.preventDefault();
    // A key such as Backspace stands for a move, and names no place.
    const place = isPress || key.length === 1 ? this.meaningOf(cell) : undefined;
    if (place !== undefined) this.pick(place);
  }

  private onPointerDown(event: PointerEvent) {
    const from =
      event.button === 0 && this.tool !== "note"
        ? this.meaningOf(cellOf(event.composedPath()[0]))
        : undefined;
    this.drag = from === undefined ? undefined : { from };
  }

  /** A finger's events all go to where it came down, so this looks at what is under it now. */
  private placeUnder({ clientX, clientY }: PointerEvent) {
    return this.meaningOf(cellOf(this.element.shadowRoot?.elementFromPoint(clientX, clientY)));
  }

  private onPointerMove(event: PointerEvent) {
    const { drag } = this;
    if (!drag || (!drag.to && this.placeUnder(event) === drag.from)) return;
    drag.to = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.object?.getScreenCTM()?.inverse(),
    );
    this.onChange();
  }

  private onPointerUp(event: PointerEvent) {
    const { drag } = this;
    const to = drag && this.placeUnder(event);
    this.endDrag();
    if (!drag || to === undefined || to === drag.from) return;
    this.toggle(drag.from, to);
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
