// The kinds of puzzle, and the parameters of each. A kind that the core has and this lacks is a type error.

import type { Kind, Setup } from "./wasm/types.js";

export type ParameterName = Exclude<keyof Setup, "puzzle" | "input">;

/** An attribute, a property and a link's parameter, which chooses a variant of a puzzle. */
export interface Parameter {
  /** Its text as a property; the text itself if absent. */
  property?(text: string): unknown;
  /** Its text in the `variant` that `judge` takes. */
  variant(text: string): unknown;
}

export const PARAMETERS: Record<ParameterName, Parameter> = {
  start: { variant: String },
  tiles: { variant: (tiles) => Array.from("0123456789", (digit) => tiles.split(digit).length - 1) },
  // Wrong text is kept as it is, so that the error can quote it.
  positions: { property: (text) => (/^\d{1,9}$/.test(text) ? Number(text) : text), variant: Number },
};

const PARAMETERS_OF: Record<Kind, ParameterName[]> = {
  elevator: [],
  remote: ["start"],
  digits: ["tiles"],
  clocks: ["positions"],
};

export const KINDS = Object.keys(PARAMETERS_OF) as [Kind, ...Kind[]];
export const parametersOf = (puzzle: Kind) => PARAMETERS_OF[puzzle];
