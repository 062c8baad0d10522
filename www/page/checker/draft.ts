// The reader's code for one puzzle, and its language.

import { SOURCE_LANGUAGES, type SourceLanguage } from "../../check/languages/index.js";
import { type LanguageChoice, recognise } from "../../check/recognise.js";
import { starterOf } from "../../check/starters.js";
import { CODE_LANGUAGE_KEY } from "../../lessons/code-languages.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Kind } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { recall, remember } from "../storage.js";
import { loadCode, storeCode } from "./draft-store.js";
import { CHECKER_WORDS } from "./words/index.js";

export interface Draft {
  code: string;
  language: LanguageChoice;
  /** Whether the reader chose the language, so that editing leaves it alone. */
  isChosen: boolean;
}

export const CHOICES: LanguageChoice[] = [...SOURCE_LANGUAGES, "other"];
const choiceIn = (key: string) => CHOICES.find((choice) => choice === recall(key));

/** Holds the drafts where storage is refused. */
const drafts = new Map<Kind, Draft>();

const starterIn = (puzzle: Kind, language: SourceLanguage, interfaceLanguage: Language) =>
  starterOf(ABOUT[puzzle].starters, language, CHECKER_WORDS[interfaceLanguage].todo);

export function openDraft(puzzle: Kind, interfaceLanguage: Language): Draft {
  const code = drafts.has(puzzle) ? undefined : loadCode(puzzle);
  const chosen = choiceIn(`${CODE_LANGUAGE_KEY}:${puzzle}`);
  const usual = SOURCE_LANGUAGES.find((each) => each === recall(CODE_LANGUAGE_KEY)) ?? "python";
  return (
    drafts.get(puzzle) ??
    (code === undefined
      ? { code: starterIn(puzzle, usual, interfaceLanguage), language: usual, isChosen: false }
      : { code, language: chosen ?? recognise(code) ?? usual, isChosen: chosen !== undefined })
  );
}

/** Returns whether it will outlive the page. */
export function saveDraft(puzzle: Kind, draft: Draft) {
  drafts.set(puzzle, draft);
  remember(`${CODE_LANGUAGE_KEY}:${puzzle}`, draft.isChosen ? draft.language : "");
  if (draft.language !== "other") remember(CODE_LANGUAGE_KEY, draft.language);
  return storeCode(puzzle, draft.code);
}

/** A whole new text is recognised afresh. */
export function draftAfterEdit(draft: Draft, code: string, isNew: boolean): Draft {
  const language = draft.isChosen && !isNew ? undefined : recognise(code);
  return { code, language: language ?? draft.language, isChosen: draft.isChosen && !language };
}

export function isUntouched(puzzle: Kind, code: string) {
  const starters = (["en", "ko"] as const).flatMap((each) =>
    SOURCE_LANGUAGES.map((source) => starterIn(puzzle, source, each)),
  );
  return !code.trim() || starters.includes(code);
}

/** The starter to go with a choice of language, unless the reader has written something. */
export const starterFor = (
  puzzle: Kind,
  { code }: Draft,
  language: LanguageChoice,
  interfaceLanguage: Language,
) =>
  isUntouched(puzzle, code) && language !== "other"
    ? starterIn(puzzle, language, interfaceLanguage)
    : undefined;
