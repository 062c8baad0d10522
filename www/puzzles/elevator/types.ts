import type { ElevatorStep, ElevatorView } from "../../wasm/types.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const WORDS = { en, ko };

export interface Elevator {
  drawn: ElevatorView;
  step: ElevatorStep;
  known: undefined;
  own: { page: number; pageOf: object };
}
