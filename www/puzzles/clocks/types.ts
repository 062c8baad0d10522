import type { ClocksStepView, ClocksView } from "../../wasm/types.js";
import { en } from "./en.js";
import { ko } from "./ko.js";
import type { Known } from "./plans.js";

export const WORDS = { en, ko };

export interface Clocks {
  drawn: ClocksView;
  step: ClocksStepView;
  known: Known;
  own: {
    hidesSolution: boolean;
    zoomed: boolean;
    isWhole: boolean;
    /** The row and column in the middle of the viewport. */
    centre: [number, number];
    /** The step during which the reader chose that centre, if any. Other steps ignore it. */
    pickedAt: string;
  };
}
