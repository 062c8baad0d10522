import type { ClocksFrame, ClocksView } from "../../wasm/types.js";
import { en } from "./en.js";
import { ko } from "./ko.js";
import type { Known } from "./plans.js";

export const WORDS = { en, ko };

export interface Clocks {
  drawn: ClocksView;
  step: ClocksFrame;
  known: Known;
  own: {
    hidesSolution: boolean;
    zoomed: boolean;
    /** The row and column in the middle of the zoomed part. */
    centre: [number, number];
  };
}
