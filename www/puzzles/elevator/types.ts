import type { ElevatorTold, ElevatorView } from "../../wasm/types.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const WORDS = { en, ko };

export interface Elevator {
  drawn: ElevatorView;
  step: ElevatorTold;
  known: undefined;
  own: { page: number; pageOf: object };
}
