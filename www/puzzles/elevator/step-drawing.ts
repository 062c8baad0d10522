// What the steps' drawings share.

import { type SVGTemplateResult, svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import type { ElevatorStepView } from "../../wasm/types.js";

export type StepOf<Kind> = Extract<ElevatorStepView, { kind: Kind }>;

/** Narrow enough for text of 12 units to stay legible on a phone. */
export const WIDTH = 290;

export const stepDrawing = (ground: "panel" | "well", height: number, body: SVGTemplateResult): Drawing => ({
  width: WIDTH,
  height,
  widest: 440,
  body: svg`<rect class=${ground} x="1" y="1" width=${WIDTH - 2} height=${height - 2} rx="9" />${body}`,
});

/** A button, whose `place` becomes what follows the `@` of the step's name. */
export const choice = (place: string | number, label: string, isChosen: boolean, body: SVGTemplateResult) =>
  svg`<g class=${isChosen ? "chosen" : ""} role="button" data-cell=${place} aria-label=${label} aria-pressed=${isChosen} tabindex="-1">${body}</g>`;
