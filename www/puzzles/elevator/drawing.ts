// What is on the panel: the display as played, or what a step shows.

import type { Drawing, View } from "../../frame/backend.js";
import type { ElevatorStep, ElevatorView } from "../../wasm/types.js";
import { flipTable } from "./charts.js";
import { type Display, display } from "./display.js";
import { legend } from "./legend.js";
import { type Elevator, WORDS } from "./types.js";

function shownBy(step: ElevatorStep | undefined, drawn: ElevatorView): Pick<Display, "lit" | "notes"> {
  const undecided = (lit: number[], first: string) =>
    drawn.lit.map((_, place) => (place < lit.length ? "=" : place > lit.length ? "0–9" : first));
  switch (step?.kind) {
    case undefined:
      return { lit: drawn.lit };
    case "price":
      return { lit: step.floor.lit, notes: step.costs.map((cost) => `+${cost}`) };
    case "branch":
      return { lit: step.lit, notes: undecided(step.lit, `< ${step.limit}`) };
    case "branches":
      return { lit: step.lit, notes: undecided(step.lit, "…") };
    case "top":
      return { lit: step.floor.lit, notes: undecided(step.floor.lit, "") };
    default:
      return { lit: drawn.original };
  }
}

export function draw(view: View<Elevator>): Drawing {
  const { drawn, explanation } = view;
  if (explanation?.step.kind === "segments") return legend(explanation.step.digits);
  const step = explanation?.step.step;
  if (step?.kind === "table") return flipTable(step.flips, step.rows);
  const readout = step ? `P = ${drawn.settings.flips}` : WORDS[view.language].flipsLeft(drawn.flipsLeft);
  return display(
    { ...shownBy(step, drawn), original: drawn.original, readout, isOver: !step && drawn.flipsLeft < 0 },
    view,
  );
}
