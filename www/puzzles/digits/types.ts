import type { DigitsTold, DigitsView } from "../../wasm/types.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const WORDS = { en, ko };

export interface Digits {
  drawn: DigitsView;
  step: DigitsTold;
  known: undefined;
  own: object;
}
