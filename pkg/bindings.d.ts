/* tslint:disable */
/* eslint-disable */
/**
 * A highlighted place, or an arrow from it.
 */
export interface Mark {
    from: string;
    to: string | null;
    colour: Colour;
}

/**
 * A mistake that people are known to make.
 */
export type Mistake = "counts-current-floor" | "counts-floor-zero" | "no-zero-padding" | "six-without-tail" | "nine-without-tail" | "four-segment-seven" | "reads-missing-line" | "forgets-plus-minus" | "zero-has-no-digits" | "all-digits-broken" | "only-zero-works" | "same-length-channels" | "tie-ignores-length" | "stops-at-limit" | "tie-goes-up" | "keeps-length" | "shared-used-digits" | "never-backs-up" | "thirty-two-bits" | "above-largest" | "turns-wrong-way" | "skips-last-row" | "only-zero-or-one" | "takes-first-solution";

/**
 * A number on the display, and the flips that it truly takes.
 */
export interface PricedFloor {
    floor: number;
    lit: number[];
    flips: number;
    counts: boolean;
}

/**
 * A number that can be huge.
 */
export type Big = bigint;

/**
 * A puzzle as text. [`Puzzle::setup`](crate::Puzzle::setup) writes the canonical form, which leaves defaults out.
 */
export interface Setup {
    puzzle: Kind;
    /**
     * The first case in this text; the sample if absent.
     */
    input?: string;
    start?: string;
    /**
     * One character a tile, as in `0112`.
     */
    tiles?: string;
    positions?: string;
}

/**
 * A puzzle's name.
 */
export type Kind = "elevator" | "remote" | "digits" | "clocks";

/**
 * A question, after the reader's presses so far.
 */
export interface Question<Fact> {
    /**
     * What is asked, and what the presses lead to: enough to play a wrong answer out.
     */
    fact: Fact;
    /**
     * The places in the drawings that answer it.
     */
    places: string[];
    /**
     * Whether the answer is judged only when the reader says that it is [`DONE`].
     */
    needsDone: boolean;
    standing: Standing;
}

/**
 * A safe integer, a bigint or a decimal string.
 */
export type Int = number | bigint | string;

/**
 * A step without fields is drawn from the scene.
 */
export type DigitsStepView = { kind: "tree"; path: string; gap: string; fork: Fork; rows: string[] } | { kind: "spell"; progress: SpellProgress } | { kind: "plan" } | { kind: "compare" } | { kind: "work"; searched: number; isCut: boolean; built: number } | { kind: "answer" };

/**
 * A step, and the board as it stands then.
 */
export interface ClocksStepView {
    fact: ClocksFact;
    hands: Uint8Array;
    /**
     * The turns of the dials that are decided, in reading order; or a witness's weights.
     */
    marks: Uint8Array;
}

/**
 * A way to N: type a channel, or not, and then step.
 */
export interface Presses {
    typed: number | null;
    /**
     * Of `+`, or of `-` if negative.
     */
    steps: number;
}

/**
 * All that a win depends on, apart from the puzzle.
 */
export interface Attempt {
    moves: string;
    /**
     * The moves that came with the link.
     */
    givenMoves: string;
    /**
     * Whether the player says that there is no solution.
     */
    saidImpossible: boolean;
    help: Help;
}

/**
 * An [`Outcome`] in the flat form that an interface draws.
 */
export interface Plan {
    status: PlanStatus;
    total: number;
    lowerBound: number;
    solutions: string;
    /**
     * The turns, or the witness.
     */
    cells: Uint8Array;
}

/**
 * An author's words on a place.
 */
export interface Note {
    place: string;
    text: string;
}

/**
 * An explanation, open at one step.
 */
export interface Explanation<Step> {
    /**
     * Every step in order, each with what the reader has chosen.
     */
    names: string[];
    index: number;
    /**
     * The steps before this one explain the simple method, and the rest the fast one.
     */
    fastFrom: number;
    step: Step;
}

/**
 * How play stands.
 */
export interface Scene<Drawn> {
    drawn: Drawn;
    /**
     * Whether the reader has reached the puzzle's goal.
     */
    finished: boolean;
    advice: Advice;
}

/**
 * N, K, P and X.
 */
export interface ElevatorEdit {
    floors: string;
    width: string;
    flips: string;
    current: string;
}

/**
 * N, and the two numbers as far as they are built.
 */
export interface SpellProgress {
    step: SpellStep;
    target: string;
    /**
     * The longest start of N that can be spelt, from which both sides set out.
     */
    copied: string;
    /**
     * The finished number below, while the one above is built; empty if there is none.
     */
    below: string;
    /**
     * The digits that the supply still has after this step.
     */
    available: string;
}

/**
 * One of the three routes, whether or not it works.
 */
export interface RouteView {
    kind: RouteKind;
    /**
     * The channel that stepping starts from.
     */
    from: string;
    /**
     * How many digits are typed.
     */
    typing: number;
    /**
     * The key that steps, and how often.
     */
    key: string | null;
    steps: string;
    /**
     * Absent if that key is broken.
     */
    presses: string | null;
    isBest: boolean;
    /**
     * Where it starts on a logarithmic number line, in thousandths; the target is at 500.
     */
    at: number;
}

/**
 * One run of a program.
 */
export interface Observation {
    setup: Setup;
    /**
     * Absent after a crash.
     */
    printed: string | null;
}

/**
 * One step of building a [`Spelling`].
 */
export interface SpellStep {
    action: SpellAction;
    /**
     * Absent for what both sides share.
     */
    side: Side | null;
    /**
     * The digits that stand after this step.
     */
    digits: string;
    /**
     * The first place that this step changed.
     */
    place: number;
}

/**
 * Rows, columns and cells count from 0. What the plan says is not repeated.
 */
export type ClocksFact = { kind: "firstRow" } | { kind: "guess" } | { kind: "dial"; cell: number; turns: number } | { kind: "row"; row: number; turns: number } | { kind: "lastRow"; wrong: number; turns: number } | { kind: "works"; turns: number; another: boolean } | { kind: "map"; totals: number[]; all: string } | { kind: "effect"; cell: number } | { kind: "sum"; table: Uint8Array } | { kind: "count"; table: Uint8Array } | { kind: "cheapest" } | { kind: "witness"; sum: number } | { kind: "invariant"; cell: number; added: number; sum: number } | { kind: "work"; all: string; fast: string } | { kind: "answer" };

/**
 * Something about an input or its answer. Of two that fit equally well, the earlier is told.
 */
export type Feature = { kind: "padded" } | { kind: "zeroInReach" } | { kind: "topInReach" } | { kind: "shows"; digit: number } | { kind: "noneBroken" } | { kind: "allBroken" } | { kind: "steppingIsBest" } | { kind: "typesZero" } | { kind: "typesShorter" } | { kind: "typesLonger" } | { kind: "typesBelow" } | { kind: "typesAbove" } | { kind: "broken"; digit: number } | { kind: "works"; digit: number } | { kind: "tie" } | { kind: "answerIsTarget" } | { kind: "answerShorter" } | { kind: "answerLonger" } | { kind: "answerBelow" } | { kind: "answerAbove" } | { kind: "answerHas"; digit: number } | { kind: "lengthFrom"; length: number } | { kind: "severalSolutions" } | { kind: "turnsFirstRow" } | { kind: "turnsLastRow" } | { kind: "turnsOneDial"; times: number } | { kind: "sideFrom"; side: number };

/**
 * The board after the reader's presses. Cells count from 0, row by row.
 */
export interface ClocksQuestion {
    topic: ClocksTopic;
    hands: Uint8Array;
    /**
     * The turns so far, in reading order.
     */
    marks: Uint8Array;
    /**
     * The dials that are still to be fixed, or that were foretold wrongly.
     */
    ringed: number[];
}

/**
 * The broad class of a [`Problem`], for programs to branch on.
 */
export type Code = "syntax" | "ambiguous" | "invalid" | "too-large" | "not-proven";

/**
 * The cause of an [`Error`], with the values that a message in any language needs.
 */
export type Problem = { kind: "empty" } | { kind: "unreadable"; text: string } | { kind: "missing"; field: Field } | { kind: "leftover"; text: string } | { kind: "strayAnswer" } | { kind: "unclosed" } | { kind: "ragged"; row: number; expected: number; found: number } | { kind: "wrongSize"; rows: number; columns: number } | { kind: "sizeOrRow" } | { kind: "rowOrAnswer" } | { kind: "commas" } | { kind: "notWhole"; field: Field; text: string } | { kind: "tooSmall"; field: Field; min: number } | { kind: "floorsTooWide"; width: number } | { kind: "aboveTopFloor" } | { kind: "notAKey"; text: string } | { kind: "tooManyKeys" } | { kind: "repeatedKey"; text: string } | { kind: "dialOutOfRange"; text: string; positions: number } | { kind: "tooLarge"; field: Field; max: number } | { kind: "tooManyDigits"; field: Field; max: number } | { kind: "textTooLong" } | { kind: "tooMuchWork" } | { kind: "notProven" } | { kind: "mixedLayouts" } | { kind: "namesFields" } | { kind: "notAList" } | { kind: "answerMissing" } | { kind: "answerOrCase" } | { kind: "spacedRows" } | { kind: "wrongKeyCount"; count: number; found: number } | { kind: "unknownColumn"; text: string } | { kind: "repeatedColumn"; text: string } | { kind: "extraCell"; text: string } | { kind: "openQuote" } | { kind: "notJson" };

/**
 * The help that a player has had with a puzzle.
 */
export interface Help {
    hints: number;
    sawAnswer: boolean;
    /**
     * Whether they said that there is no solution, and were told that there is.
     */
    guessedWrong: boolean;
}

/**
 * The part of a puzzle that a [`Problem`] is about.
 */
export type Field = "floors" | "width" | "flips" | "current" | "target" | "start" | "keyCount" | "key" | "tiles" | "rows" | "columns" | "positions" | "dial" | "answer";

/**
 * The parts of a text that have one role.
 */
export interface Tint {
    role: Role;
    /**
     * Each part's start and end. A million of these leave a worker at once, which objects would not.
     */
    edges: Uint32Array;
}

/**
 * The result of one case, or of a whole check.
 */
export type Verdict = "agreed" | "wrong" | "crash" | "flood" | "timeout" | "inconclusive";

/**
 * The turns of each dial, and the hands that are drawn with them, row by row.
 */
export interface Turning {
    turns: number[];
    hands: number[];
}

/**
 * What Hint says.
 */
export type Advice = { kind: "play"; place: string } | { kind: "undo" } | { kind: "done" } | { kind: "impossible" } | { kind: "unknown" };

/**
 * What a part of the text was read as.
 */
export type Role = "input" | "answer" | "unread";

/**
 * What a thrown error carries besides its message.
 */
export interface Failure {
    code: Code;
    line?: number;
    problem?: Problem;
    example?: string;
    invalidAttribute?: InvalidAttribute;
}

/**
 * What every failure has.
 */
export type Shared = { kind: "offset"; by: number } | { kind: "output"; got: number } | { kind: "tooHigh" } | { kind: "tooLow" } | { kind: "feature"; feature: Feature };

/**
 * What the display shows.
 */
export type Shown = "current" | "reachable" | "tooManyFlips" | "noSuchFloor" | "noNumber";

/**
 * What the judge's text cannot say.
 */
export interface Variant {
    /**
     * The remote's first channel; 100 if absent.
     */
    start?: Int;
    /**
     * Ten counts, of the tiles 0 to 9; one each if absent.
     */
    tiles?: number[];
    /**
     * The positions of a clock hand; 4 if absent.
     */
    positions?: number;
}

/**
 * What the search does at a node.
 */
export type Fork = "root" | "follows" | "strays" | "reached" | "zero" | "spent";

/**
 * Why an attribute does not fit its puzzle.
 */
export type InvalidAttribute = { kind: "noSuchMove"; text: string } | { kind: "noSuchPlace"; text: string } | { kind: "noSuchStep"; text: string } | { kind: "tooManyMoves"; max: number } | { kind: "tooManyMarks"; max: number } | { kind: "noSuchColour"; text: string } | { kind: "notANote"; text: string } | { kind: "noSuchNotePlace"; text: string } | { kind: "repeatedNote"; text: string } | { kind: "noteTooLong"; text: string; max: number } | { kind: "tooManyNotes"; max: number };

/**
 * Why an output could be the answer to no input.
 */
export type TextFault = "empty" | "spaceFirst" | "respelt" | "leadingZero" | "negative" | "huge" | "severalWords" | "notDigits";

export interface ClocksClue {
    side: number;
    /**
     * On the board as set.
     */
    best: Turning;
    is: ClocksOutput;
}

export interface ClocksInput {
    board: number[][];
    positions?: number;
}

export interface ClocksView {
    rows: number;
    columns: number;
    positions: number;
    hands: Uint8Array;
    solved: boolean;
}

export interface Clue {
    answer: number;
    about: Subject;
    /**
     * The step of the explanation at which the output parts from the answer.
     */
    step: string | null;
    /**
     * What holds on all the cases tried.
     */
    patterns: Pattern[];
}

export interface Diagnosis {
    mistake: Mistake | null;
    /**
     * What to run next to confirm or clear the suspected mistakes, the most telling first.
     */
    ask: TestCase[];
}

export interface DigitsClue {
    target: number;
    /**
     * How far the output and the answer are from N.
     */
    gaps: [number, number];
    is: DigitsOutput;
}

export interface DigitsEdit {
    target: string;
    /**
     * The counts of 0 to 9.
     */
    tiles: string[];
}

export interface DigitsInput {
    target: Int;
    tiles?: number[];
}

export interface DigitsResult {
    nearest: Big | null;
    below: Big | null;
    above: Big | null;
}

export interface DigitsView {
    settings: DigitsEdit;
    placed: string;
    /**
     * One more than the target has digits, since the answer may be longer.
     */
    slots: number;
    /**
     * Absent while the placed tiles are no number: none, or a leading zero.
     */
    attempt: Try | null;
    below: Neighbour | null;
    above: Neighbour | null;
    /**
     * The target's place on a number line, in thousandths.
     */
    targetAt: number;
}

export interface ElevatorClue {
    current: PricedFloor;
    /**
     * The first few that the change takes in or leaves out, or that lie on the edge.
     */
    floors: PricedFloor[];
    is: ElevatorOutput;
}

export interface ElevatorInput {
    /**
     * N, the top floor.
     */
    floors: Int;
    /**
     * K, the digits of the display.
     */
    width: number;
    /**
     * P, the most segments that may be flipped.
     */
    flips: number;
    /**
     * X, the floor on the display.
     */
    current: Int;
}

export interface ElevatorResult {
    count: Big;
    /**
     * The floors exactly `i` flips away, for `i` up to `min(P, 7K)`.
     */
    byFlips: Big[];
}

export interface ElevatorView {
    settings: ElevatorEdit;
    /**
     * The lit segments of each digit, as set and as played.
     */
    original: number[];
    lit: number[];
    flipped: number;
    /**
     * Negative once the limit is passed.
     */
    flipsLeft: number;
    shown: Shown;
    /**
     * The number on the display, if it is one.
     */
    number: string | null;
    /**
     * How many different reachable floors the display has shown so far.
     */
    found: number;
}

export interface Floor {
    number: string;
    lit: number[];
    flips: number;
}

export interface FloorPage {
    floors: Floor[];
    hasMore: boolean;
}

export interface Histogram {
    count: string;
    byFlips: string[];
}

export interface Moves {
    list: string[];
    /**
     * As links and snippets write them.
     */
    text: string;
}

export interface Neighbour {
    number: string;
    gap: string;
    isBest: boolean;
}

export interface Opened {
    canonical: Setup;
    withinJudgeLimits: boolean;
}

export interface ParsedCase {
    input: Input;
    expected: bigint | null;
}

export interface Pasted {
    rows: PastedRow[];
    tints: Tint[];
}

export interface Pattern {
    tried: number;
    failed: number;
    shared: Shared;
}

export interface RemoteClue {
    best: Presses;
    is: RemoteOutput;
}

export interface RemoteDrawn {
    tv: RemoteView;
    /**
     * The symbols of all keys, in the order of [`RemoteEdit::broken`](super::RemoteEdit::broken).
     */
    keys: string;
    bestRoute: string[];
    holdMove: string;
}

export interface RemoteEdit {
    target: string;
    start: string;
    /**
     * One flag a key, in the order of the moves.
     */
    broken: boolean[];
}

export interface RemoteInput {
    target: Int;
    broken: readonly (number | "+" | "-")[];
    start?: Int;
}

export interface RemoteResult {
    /**
     * `null` if the target cannot be reached.
     */
    presses: Big | null;
    /**
     * `null` if the route types nothing.
     */
    typed: Big | null;
    /**
     * Presses of `+` after typing; negative for `-`.
     */
    steps: Big | null;
}

export interface RemoteView {
    settings: RemoteEdit;
    channel: string;
    presses: string;
    arrived: boolean;
    /**
     * On arrival, the presses beyond the fewest.
     */
    excess: string | null;
    /**
     * The key that [`HOLD`] would hold, and for how many presses.
     */
    hold: [string, string] | null;
    routes: RouteView[];
}

export interface SearchJob {
    setup: Setup;
    moves: string;
    /**
     * A proof that would take more work than this is not attempted.
     */
    affordable: number;
}

export interface SearchOptions {
    /**
     * Aborting rejects the search with the signal's reason.
     */
    signal?: AbortSignal;
    /**
     * After this long, the search resolves with the best that it has.
     */
    budgetMs?: number;
    onProgress?: (progress: SearchProgress) => void;
}

export interface SearchProgress {
    /**
     * From 0 to 1; it never falls.
     */
    fraction: number;
    best: ClocksResult | null;
}

export interface SearchReport {
    fraction: number;
    best: Plan | null;
    ended: boolean;
}

export interface SpellQuestion {
    target: string;
    side: Side;
    typed: string;
    /**
     * Absent until the answer has ended.
     */
    outcome: SpellOutcome | null;
    /**
     * The distance from `typed` to the target.
     */
    gap: string;
}

export interface TestCase {
    /**
     * What the judge puts on standard input.
     */
    input: string;
    answer: string;
    /**
     * The mistake that this input is made to catch.
     */
    trap: Mistake | null;
    setup: Setup;
}

export interface Try {
    gap: string;
    /**
     * How much further from the target it is than the answer.
     */
    excess: string;
    isBest: boolean;
}

export interface Turns {
    total: number;
    turns: number[][];
    /**
     * No solution has fewer turns.
     */
    lowerBound: number;
    solutions: Big;
}

export interface Win {
    /**
     * Whether it was at par and without help.
     */
    isPerfect: boolean;
    /**
     * Whether it was won by saying that there is no solution.
     */
    isImpossible: boolean;
    help: Help;
    /**
     * The moves beyond the fewest; absent while the fewest is not proven.
     */
    overPar: string | null;
    /**
     * How many of the link's moves the player kept.
     */
    givenMoves: number;
}

export type CaseVerdicts = (Verdict | null)[];

export type ClocksEdit = { dial: number } | { resize: [string, string, string] };

export type ClocksOutput = { kind: "firstRowUnturned"; turning: Turning } | { kind: "dearer"; turning: Turning } | { kind: "anticlockwise"; turning: Turning } | { kind: "dialsTurned" } | { kind: "unfinished"; turning: Turning; left: number } | { kind: "untouched"; left: number } | { kind: "aboveAll"; most: number } | { kind: "unmatched"; solutions: number };

export type ClocksResult = ({ status: "minimal" } & Turns) | ({ status: "best-found" } & Turns) | { status: "unsolvable"; witness: number[][]; solutions: 0n };

export type ClocksTopic = { kind: "dial"; cell: number; turns: number } | { kind: "row" } | { kind: "decided"; cell: number } | { kind: "outOfReach"; cell: number } | { kind: "twice"; once: number[]; twice: number[]; guess: number[] };

export type Colour = "orange" | "blue" | "green" | "red";

export type Difficulty = "easy" | "medium" | "hard";

export type DigitsOutput = { kind: "repeating"; digit: number; times: number } | { kind: "tied" } | { kind: "keepsLength" } | { kind: "neighbour"; side: Side } | { kind: "farther" };

export type DigitsStage = "segments" | "pair" | "flips";

export type ElevatorOutput = { kind: "changed"; change: RuleChange; tried: number; rivals: number } | { kind: "aboveAll"; others: number } | { kind: "edge"; flips: number; budget: number };

export type ElevatorQuestion = { kind: "flip"; from: number; to: number; lit: number; astray: number; flips: number } | { kind: "free"; picked: number | null; highest: string; passes: boolean } | { kind: "carry"; start: number; spent: number; digit: number; prices: number[]; columns: number; picked: number | null };

export type ElevatorStepView = { kind: "digits"; stage: DigitsStage; lit: number[]; flips: number[][]; from: number; to: number } | { kind: "floors"; looping: boolean; floors: Floor[]; verdicts: Shown[]; chosen: number; costs: number[] } | { kind: "table"; stage: TableStage; place: number; rows: string[][]; total: string; spent: number; zero: number; prices: number[]; column: number; ways: number[]; own: number } | { kind: "work"; simple: string; fast: number };

export type Input = ElevatorInput | RemoteInput | DigitsInput | ClocksInput;

export type LineShows = "typeable" | "cost" | "nearest";

export type PastedRow = { setup: Setup; expected: string | null; line: number } | { failure: Failure };

export type PlanStatus = "minimal" | "best-found" | "unsolvable";

export type RemoteOutput = { kind: "longer"; route: Presses } | { kind: "broken"; route: Presses; keys: number[]; others: number[] } | { kind: "stepsAlone" } | { kind: "belowAny"; least: number } | { kind: "aboveStepping"; stepping: number } | { kind: "unmatched" };

export type RemoteStepView = { kind: "plan" } | { kind: "route"; route: RouteView } | { kind: "line"; shows: LineShows; channels: RouteView[]; places: number } | { kind: "limit"; channels: RouteView[]; within: RouteView; beyond: RouteView | null } | { kind: "spell"; progress: SpellProgress } | { kind: "nines"; nines: RouteView; instead: RouteView } | { kind: "work"; places: number; built: number } | { kind: "answer"; best: RouteView | null };

export type RouteKind = "direct" | "below" | "above";

export type RuleChange = { kind: "withCurrent" } | { kind: "withZero" } | { kind: "withCurrentAndZero" } | { kind: "withoutTop" } | { kind: "withoutFirst" } | { kind: "oneFloorMore" } | { kind: "noTop" } | { kind: "oneFlipFewer" } | { kind: "oneFlipMore" } | { kind: "noTails" } | { kind: "redrawn"; digit: number; segment: number } | { kind: "repriced"; from: number; to: number; flips: number; truly: number };

export type Side = "below" | "above";

export type SpellAction = "exact" | "copy" | "backUp" | "break" | "fill" | "otherLength" | "impossible";

export type SpellOutcome = "nearest" | "further" | "wrongSide" | "unavailable" | "leadingZero" | "empty";

export type Standing = "open" | "right" | "wrong";

export type Subject = { kind: "text"; fault: TextFault } | { kind: "constant"; got: number; tried: number } | { kind: "elevator"; got: number; fact: ElevatorClue } | { kind: "remote"; got: number; fact: RemoteClue } | { kind: "digits"; got: number; fact: DigitsClue } | { kind: "clocks"; got: number; fact: ClocksClue };

export type TableStage = "start" | "table" | "branch" | "branches" | "top" | "exclude" | "answer";


export function answer(setup: Setup): string;

export function askClocks(setup: Setup, found: Plan, step: string, picks: string): Question<ClocksQuestion> | null;

export function askDigits(setup: Setup, found: null | undefined, step: string, picks: string): Question<SpellQuestion> | null;

export function askElevator(setup: Setup, found: null | undefined, step: string, picks: string): Question<ElevatorQuestion> | null;

export function askRemote(setup: Setup, found: null | undefined, step: string, picks: string): Question<SpellQuestion> | null;

export function betterPlan(older: Plan, newer: Plan): Plan;

export function choose(setup: Setup, step: string, place: string): string | undefined;

export function clue(run: Observation, others: Observation[]): Clue | undefined;

export function daily(kind: Kind, date: number): Setup;

export function diagnose(kind: Kind, observations: Observation[]): Diagnosis;

export function editClocks(setup: Setup, edit: ClocksEdit): Setup;

export function editDigits(setup: Setup, edit: DigitsEdit): Setup;

export function editElevator(setup: Setup, edit: ElevatorEdit): Setup;

export function editRemote(setup: Setup, edit: RemoteEdit): Setup;

export function elevatorFloors(setup: Setup, skip: string, limit: number): FloorPage;

export function elevatorFloorsFound(setup: Setup, moves: string): string[];

export function elevatorHistogram(setup: Setup): Histogram;

export function elevatorJump(from: Uint8Array | number[], to: Uint8Array | number[]): string;

export function explainClocks(setup: Setup, found: Plan, step?: string | null): Explanation<ClocksStepView>;

export function explainDigits(setup: Setup, found: null | undefined, step?: string | null): Explanation<DigitsStepView>;

export function explainElevator(setup: Setup, found: null | undefined, step?: string | null): Explanation<ElevatorStepView>;

export function explainRemote(setup: Setup, found: null | undefined, step?: string | null): Explanation<RemoteStepView>;

export function judge(puzzle: Kind, text: string, variant: Variant | undefined): string;

export function mostMoves(): number;

export function open(setup: Setup): Opened;

export function openingCases(): number;

export function parse(puzzle: Kind, text: string, variant: Variant | undefined): ParsedCase[];

export function planAdvice(plan: Plan, columns: number): Advice;

export function planAfter(setup: Setup, plan: Plan, moves: string): Plan;

export function planMoves(plan: Plan, columns: number): string[];

export function planOverPar(plan: Plan, turns: number): number | undefined;

export function practice(kind: Kind, difficulty: Difficulty, seed: number): Setup;

/**
 * Returns the best plan if about `work` units of work finish the search.
 */
export function quickPlan(job: SearchJob, work: number): Plan | undefined;

export function readMarks(setup: Setup, text: string, has_steps: boolean): Mark[];

export function readMoves(setup: Setup, text: string): Moves;

export function readNotes(setup: Setup, text: string, has_steps: boolean): Note[];

/**
 * Reads `text` as up to `limit` cases of the puzzle and variant of `like`.
 */
export function readPaste(like: Setup, text: string, is_csv: boolean, limit: number): Pasted;

export function samples(kind: Kind): TestCase[];

/**
 * The arguments are read at once, so the caller is free to change them afterwards.
 */
export function searchClocks(input: ClocksInput, options: SearchOptions | undefined): Promise<ClocksResult>;

/**
 * Searches in slices of `slice_ms` until it ends. Aborting rejects with the signal's reason.
 */
export function searchPlan(job: SearchJob, slice_ms: number, signal: AbortSignal, on_report: (report: SearchReport) => void): Promise<void>;

export function shrink(setup: Setup): TestCase[];

export function solveClocks(input: ClocksInput): ClocksResult;

export function solveDigits(input: DigitsInput): DigitsResult;

export function solveElevator(input: ElevatorInput): ElevatorResult;

export function solveRemote(input: RemoteInput): RemoteResult;

export function surprise(like: Setup, seed: number): Setup;

export function testCaseOf(setup: Setup): TestCase | undefined;

export function testCases(kind: Kind, seed: number, count?: number | null): TestCase[];

export function traps(kind: Kind): TestCase[];

export function verdict(runs: CaseVerdicts): Verdict;

export function viewClocks(setup: Setup, moves: string): Scene<ClocksView>;

export function viewDigits(setup: Setup, moves: string): Scene<DigitsView>;

export function viewElevator(setup: Setup, moves: string): Scene<ElevatorView>;

export function viewRemote(setup: Setup, moves: string): Scene<RemoteDrawn>;

/**
 * The widget does not call this, but the page's first screen does, before the full build has loaded.
 */
export function win(setup: Setup, attempt: Attempt, plan?: Plan | null): Win | undefined;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
