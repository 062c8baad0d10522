// What the rules, the checker, Share and the paste box know of each puzzle. The page opens without it.

import type { JudgeLimits } from "../check/findings.js";
import type { FunctionCall } from "../check/source.js";
import type { BaselineSolution } from "../check/speed.js";
import type { Starters } from "../check/starters.js";
import type { MistakeWords } from "../check/verdict.js";
import type { Drawing, Types, View } from "../frame/backend.js";
import type { Kind, Mistake, Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { clocks } from "./clocks/about.js";
import { digits } from "./digits/about.js";
import { elevator } from "./elevator/about.js";
import type { HeadingWords } from "./headings.js";
import { remote } from "./remote/about.js";

export interface AboutWords extends HeadingWords {
  rules: string[];
  format: string;
  /** The numbers of a judge's input, in their order. */
  inputOrder: string;
  judgeLimits: string;
  ourLimits: string;
  pasteExample: string;
  /** Said in another tab's paste box, of a text that `looksLike` this puzzle. */
  wrongTab?: string;
  mistakes: MistakeWords;
}

/** What a picture needs beyond the drawing, having no fields or status round it. */
export interface PictureText<T extends Types = Types> {
  /** The puzzle's numbers, where the drawing lacks them. */
  heading?(view: View<T>): string;
  /** The main drawing and any under it, where that is not just the `figure`. */
  drawings?(view: View<T>, figure: Drawing): [Drawing, ...Drawing[]];
  /** What the colours or the badges mean. */
  legend?(view: View<T>): string;
  /** The alt text, but for the step's sentence and the marks. */
  describe(view: View<T>): string;
}

export interface About {
  words: Record<Language, AboutWords>;
  picture: PictureText;
  starters: Starters;
  /** What a reader's speed is judged against. */
  baseline: BaselineSolution;
  /** The original problem's. */
  number: string;
  /** Absent where the original limits are not known. */
  judge?: JudgeLimits;
  /** Where the judge calls a function. */
  call?: FunctionCall;
  looksLike?: RegExp;
  /** For Share: the place that a cell is marked by, where that is not its name, and the groups that a place is in. */
  marking?: {
    placeOf?(cell: string, view: View): string | undefined;
    groups?: { label: Record<Language, string>; of(place: string): string }[];
  };
  /** Whether the reader has picked a part to look at, which no link holds. */
  isViewUnlinked?(view: View): boolean;
  /** Whether it is answered without a search. All are, if this is absent. */
  isQuick?(setup: Setup): boolean;
}

export const ABOUT: Record<Kind, About> = { elevator, remote, digits, clocks };

export const describeMistake = (kind: Kind, mistake: Mistake, language: Language) =>
  ABOUT[kind].words[language].mistakes[mistake] ?? [mistake, ""];
