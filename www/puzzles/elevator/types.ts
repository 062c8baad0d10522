import type { ElevatorStepView, ElevatorView } from "../../wasm/types.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const WORDS = { en, ko };

/** N as the display would show it. */
export const paddedTop = ({ settings, lit }: ElevatorView) => settings.floors.padStart(lit.length, "0");

export interface Elevator {
  drawn: ElevatorView;
  step: ElevatorStepView;
  known: undefined;
  own: { page: number; pageOf: object };
}
