// A clue from the core, in words and as a drawing. Only the checker and the command line use this.

import type { Clue, Subject } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { clues as clocks } from "./clocks/clue.js";
import { clues as digits } from "./digits/clue.js";
import { clues as elevator } from "./elevator/clue.js";
import { clues as remote } from "./remote/clue.js";
import { describeConstant, describePattern, describeText } from "./shared/clue-words.js";

/** A puzzle's fact, with the two numbers that it is about. */
export type Finding<Fact> = Fact & { got: number; answer: number };

export interface ClueRenderer<Fact> {
  sentences(finding: Finding<Fact>, language: Language): string[];
  draw(finding: Finding<Fact>, language: Language): unknown;
}

type PuzzleSubject = Extract<Subject, { fact: unknown }>;

const RENDERERS: Record<PuzzleSubject["kind"], ClueRenderer<PuzzleSubject["fact"]>> = {
  elevator,
  remote,
  digits,
  clocks,
};

const findingOf = ({ fact, got }: PuzzleSubject, answer: number) => ({ ...fact, got, answer });

/** What is true of this one output. */
export function sentencesOfOutput({ about, answer }: Clue, language: Language) {
  if (about.kind === "text") return [describeText(about.fault, answer, language)];
  if (about.kind === "constant") return [describeConstant(about.got, about.tried, language)];
  return RENDERERS[about.kind].sentences(findingOf(about, answer), language);
}

/** What holds on all the cases tried. */
export const sentencesOfPatterns = ({ patterns }: Clue, language: Language) =>
  patterns.map((pattern, at) => describePattern(pattern, at === 0, language));

export const describeClue = (clue: Clue, language: Language) => [
  ...sentencesOfOutput(clue, language),
  ...sentencesOfPatterns(clue, language),
];

export const drawClue = ({ about, answer }: Clue, language: Language) =>
  "fact" in about ? RENDERERS[about.kind].draw(findingOf(about, answer), language) : undefined;
