// The interface between the shared frame and each kind of puzzle.

import type { nothing, SVGTemplateResult, TemplateResult } from "lit/html.js";
import type { Advice, Explanation, Failure, Mark, Note, Opened, Scene, Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import type { Game } from "./game.js";
import type { State } from "./state.js";

/** The types that differ from puzzle to puzzle. */
export interface Types {
  /** From the core: what play shows, and what a step shows. */
  drawn: unknown;
  step: unknown;
  /** What its solver has found so far. */
  known: unknown;
  /** Its own UI state, such as the current page of a list. */
  own: object;
}

/** How the reader is looking at a state. Like a scroll position, none of it goes into a link. */
export interface UiState<Own = object> {
  /** The width available to the drawing, in pixels. */
  width: number;
  /** Whether this is a picture, which cannot be scrolled, zoomed or clicked. */
  still?: boolean;
  /** In a picture, the width of its preview, so that both show the same part of a large board. */
  previewWidth?: number;
  /** Whether this is Share's preview, which offers no option that a link would lose. */
  isPreview?: boolean;
  /** Whether an author is picking places, so that places which are normally collapsed must be drawn. */
  isPointing?: boolean;
  /** How the page shows it, at any size: with all of its controls, alone, or alone above its hidden answer. */
  layout?: "whole" | "object" | "challenge";
  /** Replaces that layout, unless it renders nothing. */
  pageLayout?: PageLayout;
  /** The place under the pointer or the keyboard's focus. */
  pointed?: string;
  /** Whether the game is over, and takes no more moves. */
  isLocked?: boolean;
  /** Whether a click edits the puzzle instead of playing it. */
  editing?: boolean;
  hinting?: boolean;
  /** A message about the reader's last click, shown instead of the status. */
  remark?: (language: Language) => string;
  /** What is being played back automatically. */
  running?: "moves" | "steps";
  /** What the reader has typed into each field, and why that was refused. */
  drafts: Record<string, string>;
  refusal?: Failure;
  own: Partial<Own>;
}

/** A layout that only the page has, so that the widget need not carry it. */
export interface PageLayout {
  styles: string;
  render(view: View, panel: Panel): unknown;
  /** Whether automatic playback should wait for the reader. */
  isWaiting(view: View): boolean;
  /** Returns whether the key meant something. */
  pressKey(key: string, view: View): boolean;
}

/** All that a drawing depends on. */
export interface View<T extends Types = Types> extends Scene<T["drawn"]>, UiState<T["own"]> {
  state: State;
  language: Language;
  puzzle: Opened;
  moves: string[];
  marks: Mark[];
  notes: Note[];
  /** The puzzle as set, where that is shown too. */
  before?: View<T>;
  known: T["known"];
  explanation?: Explanation<T["step"]>;
  /** Whether the answer may be shown. */
  revealed: boolean;
  /** The place that Hint points at. */
  hinted?: string;
  /** Why `step`, `mark` or `note` is not shown. */
  invalidAttribute?: Failure;
}

export type Box = [x: number, y: number, width: number, height: number, radius: number];

export type Side = "above" | "below" | "left" | "right" | "inside";

export interface Drawing {
  width: number;
  height: number;
  /** The most pixels that it should be wide. */
  widest: number;
  /** Whether it is so tall that it scrolls. */
  tall?: boolean;
  /** Buttons in it have a `data-cell`, inside a `data-grid`; see cells.ts. */
  body: SVGTemplateResult;
  /** What no mark may cross. */
  aboveMarks?: SVGTemplateResult;
  /** Where a place is, for marks and notes. */
  locate?(place: string): Box | undefined;
  /** The single places that are drawn, which Share offers and notes keep clear of. */
  places?(): string[];
  /** What else notes keep clear of. */
  obstacles?(): Box[];
  /** Where a note on this place goes if there is room: below, unless this says. Only an empty place has it inside. */
  noteSide?(place: string): Side | undefined;
  /** What the author added, in words. */
  label?: string;
}

export type Markup = TemplateResult | typeof nothing;

/** What a puzzle shows around its drawing. */
export interface Panel {
  prompt: string;
  /** Whether the drawing needs more than half of the width. */
  large?: boolean;
  /** Shown in place of the drawing. */
  stage?: Markup;
  /** What belongs to the drawing even in a figure, such as a map of a zoomed board. */
  aids?: Markup;
  /** The puzzle's numbers. */
  settings: Markup;
  /** Whether they go beside the drawing, where there is room, instead of under it. */
  settingsBeside?: boolean;
  /** Where it differs from the usual label, or from the plain answer. */
  answer?: { label?: string; text?: string; note?: string };
  /** The status of the game, in words. */
  status: string;
  /** What a search is doing; it stays visible beside the steps. */
  progress?: Markup;
  details: Markup;
}

/** The words that the frame needs from each puzzle. */
export interface PuzzleWords {
  name: string;
  answer: string;
  /** What Hint says where the puzzle has no solution. */
  impossible: string;
}

/** What the reader can do. */
export interface Actions<T extends Types = Types> {
  play(move: string): void;
  /** Replaces all the moves. */
  setMoves(moves: string[]): void;
  /** Makes moves one after another, so that the reader can follow. */
  replay(moves: string[], from: "here" | "start"): void;
  stopPlayback(): void;
  edit(setup: Setup): void;
  typeInto(field: string, text: string): void;
  endTyping(): void;
  setEditing(editing: boolean): void;
  updatePuzzleUi(own: Partial<T["own"]>): void;
  showRemark(text: (language: Language) => string): void;
  readonly solver: Solver<T["known"]> | undefined;
}

/** Runs the computations that are too slow to do while drawing. */
export interface Solver<Known> {
  /** Starts solving a game, and cancels the work on any other. */
  follow(game: Game): void;
  known(game: Game): Known;
  /** Resolves when the running search does. */
  readonly pending: Promise<void> | undefined;
  pause(): void;
  resume(): void;
  /** Frees its worker, until the next `follow`. */
  close(): void;
}

export interface Backend<T extends Types = Types> {
  /** Its element's further read-only properties; `null` while there is no view. */
  properties?: Record<string, { get(view: View<T>): unknown }>;
  styles: string;
  words: Record<Language, PuzzleWords>;

  createSolver?(onProgress: () => void): Solver<T["known"]>;
  /** What `judge` prints, or `null` while that is not known. */
  answer(puzzle: Opened, known: T["known"]): string | null;
  scene(game: Game): Scene<T["drawn"]>;
  /** What Hint says, where the scene cannot tell. */
  advise?(drawn: T["drawn"], known: T["known"]): Advice;
  /** Returns `undefined` until the solver has found enough. */
  explain(puzzle: Opened, known: T["known"], step: string | undefined): Explanation<T["step"]> | undefined;
  /** The puzzle with what was typed into its fields. */
  retype(puzzle: Opened, drawn: T["drawn"], drafts: Record<string, string>): Setup;

  /** Pure, like the four after it: it changes nothing and needs no element. */
  draw(view: View<T>): Drawing;
  sentence(step: T["step"], view: View<T>): string;
  /** What the reader can do inside a step. It is separate from the sentence, because pictures include only that. */
  invitation?(step: T["step"], view: View<T>): string | undefined;
  hint(place: string, view: View<T>): string;
  panel(view: View<T>, actions: Actions<T>): Panel;

  press(place: string, view: View<T>, actions: Actions<T>): void;
  /** For Play, where Undo must not forget what was found: the move that takes the last one back. */
  takeBack?(view: View<T>): string | undefined;
  /** The place that a key of the keyboard stands for, while the focus is on the drawing. */
  placeOfKey?(key: string, view: View<T>): string | undefined;
}
