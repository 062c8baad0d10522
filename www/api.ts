// The package's public API. docs/api.md describes it, and the tests run its examples.

import type * as core from "../pkg/bindings.js";
import { start, withCore } from "./wasm/instance.js";

export type {
  ClocksInput,
  ClocksResult as Clocks,
  DigitsInput,
  DigitsResult,
  ElevatorInput,
  ElevatorResult,
  Int,
  Kind as Puzzle,
  RemoteInput,
  RemoteResult,
  SearchOptions,
  SearchProgress,
  Variant,
} from "../pkg/bindings.js";

/** What every function throws. More codes may be added. */
export interface PuzzleError extends Error {
  code: core.Code | "not-ready";
  /** For text, counted from 1. */
  line?: number;
}

interface Inputs {
  elevator: core.ElevatorInput;
  remote: core.RemoteInput;
  digits: core.DigitsInput;
  clocks: core.ClocksInput;
}

export type Case<P extends core.Kind = core.Kind> = Omit<core.ParsedCase, "input"> & { input: Inputs[P] };

/** Await this once before anything else. It is harmless to repeat. */
export default function init(): Promise<void> {
  return start();
}

/** Reads every case in a text, as people paste it. Each `input` fits that puzzle's solver. */
export function parse<P extends core.Kind>(puzzle: P, text: string, variant?: core.Variant): Case<P>[] {
  return withCore((core) => core.parse(puzzle, text, variant)) as Case<P>[];
}

/** Answers every case in a text, one line a case. `-1` means that there is no solution. */
export function judge(puzzle: core.Kind, text: string, variant?: core.Variant): string {
  return withCore((core) => core.judge(puzzle, text, variant));
}

/** Counts the floors that the display can be made to show. */
export function solveElevator(input: core.ElevatorInput): core.ElevatorResult {
  return withCore((core) => core.solveElevator(input));
}

/** Finds the fewest presses that reach the target channel. */
export function solveRemote(input: core.RemoteInput): core.RemoteResult {
  return withCore((core) => core.solveRemote(input));
}

/** Finds the numbers nearest to the target that the tiles can spell. */
export function solveDigits(input: core.DigitsInput): core.DigitsResult {
  return withCore((core) => core.solveDigits(input));
}

/** Finds the fewest turns, or the best of a fixed amount of work. It may block for seconds. */
export function solveClocks(input: core.ClocksInput): core.ClocksResult {
  return withCore((core) => core.solveClocks(input));
}

/** Searches without blocking until it has a proof, its budget ends, or it is aborted. */
export async function searchClocks(
  input: core.ClocksInput,
  options?: core.SearchOptions,
): Promise<core.ClocksResult> {
  return withCore((core) => core.searchClocks(input, options));
}
