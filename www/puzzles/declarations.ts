// The list of puzzles, and the parameters of each. A kind that the core has and this lacks is a type error.

import type { Kind, Setup } from "../wasm/types.js";
import { clocks } from "./clocks/declaration.js";
import { digits } from "./digits/declaration.js";
import { remote } from "./remote/declaration.js";

export type ParameterName = Exclude<keyof Setup, "puzzle" | "input">;

/** How a parameter's text appears to other people's programs. */
export interface Parameter {
  /** As a property; the text itself if absent. */
  property?(text: string): unknown;
  /** In the `variant` that `judge` takes. */
  variant(text: string): unknown;
}

export interface Declaration {
  /** Each is an attribute, a property and a link's parameter. */
  parameters?: Partial<Record<ParameterName, Parameter>>;
  /** Then a bare `+` in a link's `moves` is that move, and no space. */
  plusIsAMove?: boolean;
}

export const DECLARATIONS: Record<Kind, Declaration> = { elevator: {}, remote, digits, clocks };
export const KINDS = Object.keys(DECLARATIONS) as [Kind, ...Kind[]];
export const parametersOf = (puzzle: Kind) =>
  Object.keys(DECLARATIONS[puzzle].parameters ?? {}) as ParameterName[];
