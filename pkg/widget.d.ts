// What other people's programs may rely on in the elements. It becomes pkg/widget.d.ts.

import type { Variant } from "./bindings.js";

export interface PuzzleElement extends HTMLElement {
  /** The puzzle as set, in any text that `parse` reads. `null` gives the sample. */
  input: string | null;
  /** The remote's first channel. */
  start: string | null;
  /** The digit tiles, one character each, as in `0112`. */
  tiles: string | null;
  /** The positions of a clock hand. */
  positions: number | string | null;
  theme: "light" | "dark" | "auto" | null;
  /** Play already made, which Reset returns to. The reader's play leaves it alone. */
  moves: string | null;
  /** The name of the step that the explanation is open at. */
  step: string | null;
  /** Places to highlight, apart by spaces; `A>B` is an arrow, and `:blue` after either is a colour. */
  mark: string | null;
  /** Short texts on places: `PLACE=TEXT`, apart by `;`. */
  note: string | null;
  hideAnswer: boolean;
  explain: boolean;
  /** Whether the places' names and values are shown. */
  labels: boolean;
  /** Assign `true` to show the puzzle as set too, beside the position after `moves`. Until that flag is used, this is still
   * the DOM's method of the same name; `hasAttribute("before")` always tells the flag. */
  get before(): Element["before"];
  set before(isShown: boolean | Element["before"]);
  /** Whether the object stands alone. */
  figure: boolean;
  /** The query string, without `?`, that reopens what is on screen now. */
  readonly state: string;
  /** What `judge` gives for the puzzle as set; `null` while it is unknown or the input is wrong. */
  readonly answer: string | null;
  /** Resolves once the current answer or error is drawn. Reading it starts the element. */
  readonly settled: Promise<void>;
}

export interface ClocksElement extends PuzzleElement {
  /** The fewest turns from the board as played; `null` unless that is proven. */
  readonly remaining: number | null;
}

/** The detail of `puzzle-change`: the new attributes, in canonical form, and the new answer. */
export interface PuzzleChange extends Pick<PuzzleElement, "start" | "tiles" | "positions" | "answer"> {
  input: string;
  /** `start`, `tiles` and `positions` as `parse` and `judge` take them. */
  variant: Variant;
}

declare global {
  namespace JSX {
    interface IntrinsicElements extends PuzzleTags {}
  }
  interface HTMLElementTagNameMap {
    "puzzle-elevator": PuzzleElement;
    "puzzle-remote": PuzzleElement;
    "puzzle-digits": PuzzleElement;
    "puzzle-clocks": ClocksElement;
  }
  interface GlobalEventHandlersEventMap {
    "puzzle-change": CustomEvent<PuzzleChange>;
    "puzzle-move": CustomEvent<null>;
  }
}

/** The elements' attributes in JSX. Any other attribute of an HTML element is allowed too. */
type PuzzleProps = Partial<
  Pick<
    PuzzleElement,
    "input" | "start" | "tiles" | "positions" | "theme" | "moves" | "step" | "mark" | "note"
  > &
    Record<"hideAnswer" | "hide-answer" | "explain" | "labels" | "before" | "figure", boolean | "">
> &
  Record<string, unknown>;

type PuzzleTags = Record<`puzzle-${"elevator" | "remote" | "digits" | "clocks"}`, PuzzleProps>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends PuzzleTags {}
  }
}
