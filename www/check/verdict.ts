// A report as one word and a few sentences, the same in the page and from the command.

import type { Mistake } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import type { Trial } from "./program.js";
import type { Report } from "./search.js";
import { CHECK_WORDS } from "./words.js";

/** The samples and the traps alone are about this many. */
export const FEW_CASES = 20;

export type Verdict = Trial["verdict"] | "error";

export const verdictOf = ({ found, tooSlow, agreed }: Report): Verdict =>
  (found ?? tooSlow)?.verdict ?? (agreed > 0 ? "agreed" : "error");

export const secondsOf = ({ ms }: Pick<Trial, "ms">) => (ms / 1000).toFixed(2);

/** What is said where no case failed. */
export function summaryOf({ agreed, end, tooSlow }: Report, language: Language) {
  const words = CHECK_WORDS[language];
  if (tooSlow) return agreed > 0 ? words.noWrongAnswer(agreed) : "";
  if (agreed === 0) return words.nothingKnown;
  const isFew = agreed < FEW_CASES;
  const count = words[end === "stopped" ? "stopped" : isFew ? "agreedOnFew" : "agreed"](agreed);
  return [count, isFew && words.tooFew, end === "budget" && words.outOfTime].filter(Boolean).join(" ");
}

/** A puzzle's known mistakes, in the reader's language. */
export type MistakeWords = Partial<Record<Mistake, [name: string, why: string]>>;

/** Why the counter-example fails, where the evidence tells. */
export function adviceOf(
  { hint, mistake }: Pick<Report, "hint" | "mistake">,
  mistakes: MistakeWords,
  language: Language,
) {
  const words = CHECK_WORDS[language];
  if (!mistake) return hint ? words.hints[hint] : "";
  const [name, why] = mistakes[mistake] ?? [mistake, ""];
  return `${words.likely(name)} ${why}`;
}
