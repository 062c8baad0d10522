import type { DigitsStepView, DigitsView } from "../../wasm/types.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const WORDS = { en, ko };

export interface Digits {
  drawn: DigitsView;
  step: DigitsStepView;
  known: undefined;
  own: object;
}
