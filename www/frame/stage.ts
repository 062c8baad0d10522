// The drawing inside an element, where it takes clicks and keys.

import { html } from "lit/html.js";
import type { Drawing, Panel, View } from "./backend.js";
import { moveFocus, moveTabStop, placeOf } from "./cells.js";
import { drawSvg } from "./drawing.js";
import { drawFigure } from "./figure.js";
import type { Session } from "./session.js";

/** In the page a drawing grows with the window, but a lone dial should not fill it. */
const MAX_SCALE = 2.4;

export const renderStage = (view: View, session: Session, { stage, aids }: Panel) =>
  html`<div class="stage">${stage ?? renderDrawing(drawFigure(session.backend, view), view, session, (place) => session.press(place))}${aids}</div>`;

export function renderDrawing(
  drawing: Drawing,
  view: View,
  session: Session,
  press: (place: string) => void,
) {
  const { backend } = session;
  const point = (pointed?: string) => pointed !== view.pointed && session.updateUi({ pointed });
  const onClick = (event: Event) => {
    const place = placeOf(event);
    if (place !== undefined) press(place);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const place =
      event.key === "Enter" || event.key === " " ? placeOf(event) : backend.placeOfKey?.(event.key, view);
    if (place !== undefined) press(place);
    if (place !== undefined || moveFocus(event)) event.preventDefault();
  };
  const onFocus = (event: Event) => {
    moveTabStop(event);
    if ((event.target as Element).matches(":focus-visible")) point(placeOf(event));
  };
  const onPointer = (event: PointerEvent) =>
    point(event.pointerType === "touch" ? undefined : placeOf(event));
  return html`<div class="drawing ${drawing.tall ? "tall" : ""}" .style=${view.layout ? `max-width:${MAX_SCALE * drawing.widest}px` : ""} @click=${onClick} @keydown=${onKeyDown} @focusin=${onFocus}
      @focusout=${() => point()} @pointerover=${onPointer} @pointerleave=${() => point()}>
      ${drawSvg(drawing)}
  </div>`;
}
