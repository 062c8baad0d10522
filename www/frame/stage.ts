// The drawing inside an element, where it takes clicks and keys.

import { html, nothing } from "lit/html.js";
import { WORDS } from "../words/index.js";
import type { Part, View } from "./backend.js";
import { moveFocus, moveTabStop, placeOf } from "./cells.js";
import { drawSvg, nameOfMark } from "./drawing.js";
import type { Session } from "./session.js";

/** In the page a drawing grows with the window, but a lone dial should not fill it. */
const MOST_GROWTH = 2.4;

export function renderStage(view: View, session: Session, aids: Part = nothing) {
  const { backend } = session;
  const drawing = backend.draw(view);
  const point = (pointed?: string) => pointed !== view.pointed && session.updateUi({ pointed });
  const onClick = (event: Event) => {
    const place = placeOf(event);
    if (place !== undefined) session.press(place);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const place =
      event.key === "Enter" || event.key === " " ? placeOf(event) : backend.placeOfKey?.(event.key, view);
    if (place !== undefined) session.press(place);
    if (place !== undefined || moveFocus(event)) event.preventDefault();
  };
  const onFocus = (event: Event) => {
    moveTabStop(event);
    if ((event.target as Element).matches(":focus-visible")) point(placeOf(event));
  };
  const onPointer = (event: PointerEvent) =>
    point(event.pointerType === "touch" ? undefined : placeOf(event));
  const marked = view.marks.map(nameOfMark).join(", ");
  return html`<div class="stage">
    <div class="drawing ${drawing.tall ? "tall" : ""}" .style=${view.layout ? `max-width:${MOST_GROWTH * drawing.widest}px` : ""} @click=${onClick} @keydown=${onKeyDown} @focusin=${onFocus}
      @focusout=${() => point()} @pointerover=${onPointer} @pointerleave=${() => point()}>
      ${drawSvg(drawing, view.marks, marked ? WORDS[view.language].marked(marked) : undefined)}
    </div>
    ${aids}
  </div>`;
}
