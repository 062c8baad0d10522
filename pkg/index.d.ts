import type * as core from "./bindings.js";
export type { ClocksInput, ClocksResult as Clocks, DigitsInput, DigitsResult, ElevatorInput, ElevatorResult, Int, Kind as Puzzle, RemoteInput, RemoteResult, SearchOptions, SearchProgress, Variant, } from "./bindings.js";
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
export type Case<P extends core.Kind = core.Kind> = Omit<core.ParsedCase, "input"> & {
    input: Inputs[P];
};
/** Await this once before anything else. It is harmless to repeat. */
export default function init(): Promise<void>;
/** Reads every case in a text, as people paste it. Each `input` fits that puzzle's solver. */
export declare function parse<P extends core.Kind>(puzzle: P, text: string, variant?: core.Variant): Case<P>[];
/** Answers every case in a text, one line a case. `-1` means that there is no solution. */
export declare function judge(puzzle: core.Kind, text: string, variant?: core.Variant): string;
/** Counts the floors that the display can be made to show. */
export declare function solveElevator(input: core.ElevatorInput): core.ElevatorResult;
/** Finds the fewest presses that reach the target channel. */
export declare function solveRemote(input: core.RemoteInput): core.RemoteResult;
/** Finds the numbers nearest to the target that the tiles can spell. */
export declare function solveDigits(input: core.DigitsInput): core.DigitsResult;
/** Finds the fewest turns, or the best of a fixed amount of work. It may block for seconds. */
export declare function solveClocks(input: core.ClocksInput): core.ClocksResult;
/** Searches without blocking until it has a proof, its budget ends, or it is aborted. */
export declare function searchClocks(input: core.ClocksInput, options?: core.SearchOptions): Promise<core.ClocksResult>;
