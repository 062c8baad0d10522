// The reader's code for one puzzle, and its language.

import { type Recognised, recognise } from "../../check/recognise.js";
import { LANGUAGES, type SourceLanguage } from "../../check/source.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Kind } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { recall, remember } from "../storage.js";
import { CHECKER_WORDS } from "./words/index.js";

export interface Draft {
  code: string;
  language: Recognised;
  /** Whether the reader chose the language, so that editing leaves it alone. */
  isChosen: boolean;
}

export const CHOICES = [...Object.keys(LANGUAGES), "other"] as Recognised[];
const choiceIn = (key: string) => CHOICES.find((choice) => choice === recall(key));

/** Holds the drafts where storage is refused. */
const drafts = new Map<Kind, Draft>();

const startersOf = (puzzle: Kind, spoken: Language) => ABOUT[puzzle].starters(CHECKER_WORDS[spoken].todo);

export function openDraft(puzzle: Kind, spoken: Language): Draft {
  const code = recall(`solution:${puzzle}`);
  const chosen = choiceIn(`solution-language:${puzzle}`);
  const usual = (choiceIn("solution-language") ?? "python") as SourceLanguage;
  return (
    drafts.get(puzzle) ??
    (code === undefined
      ? { code: startersOf(puzzle, spoken)[usual], language: usual, isChosen: false }
      : { code, language: chosen ?? recognise(code) ?? usual, isChosen: chosen !== undefined })
  );
}

export function saveDraft(puzzle: Kind, draft: Draft) {
  drafts.set(puzzle, draft);
  remember(`solution:${puzzle}`, draft.code);
  remember(`solution-language:${puzzle}`, draft.isChosen ? draft.language : "");
  if (draft.language !== "other") remember("solution-language", draft.language);
}

/** A whole new text is recognised afresh. */
export function edited(draft: Draft, code: string, isNew: boolean): Draft {
  const language = draft.isChosen && !isNew ? undefined : recognise(code);
  return { code, language: language ?? draft.language, isChosen: draft.isChosen && !language };
}

/** The starter to go with a choice of language, unless the reader has written something. */
export function starterFor(puzzle: Kind, { code }: Draft, language: Recognised, spoken: Language) {
  const starters = (["en", "ko"] as const).flatMap((each) => Object.values(startersOf(puzzle, each)));
  const isUntouched = !code.trim() || starters.includes(code);
  return isUntouched && language !== "other" ? startersOf(puzzle, spoken)[language] : undefined;
}
