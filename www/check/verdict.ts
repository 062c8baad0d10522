// The verdict and the progress in words, the same in the page and from the command.

import { withCore } from "../wasm/instance.js";
import type { Mistake } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { secondsAllowed, stoppedLineOf, whyNoAnswer } from "./findings.js";
import type { Progress, Report } from "./search.js";
import { CHECK_WORDS } from "./words.js";

export function progressText(progress: Progress, language: Language) {
  const { found, agreed, opening, endsAt, isOnLargest, isComparing, timedOut } = progress;
  const words = CHECK_WORDS[language];
  if (found) return words.shrinking;
  const left = Math.ceil((endsAt - performance.now()) / 1000);
  const count =
    opening.agreed < opening.total
      ? words.progress.opening(opening.agreed, opening.total, isOnLargest)
      : words.progress.later(agreed, left > 0 && Number.isFinite(left) ? left : undefined);
  const line = timedOut && stoppedLineOf(timedOut);
  return [count, line && words.progress.timedOutAt(line), isComparing && words.speed.comparing]
    .filter(Boolean)
    .join(" ");
}

/** What is said where no answer was wrong. For `inconclusive`, it is the reason. */
export function summaryOf({ verdict, agreed, opening, end, doubtful }: Report, language: Language) {
  const words = CHECK_WORDS[language];
  const sentences = (...all: unknown[]) => all.filter(Boolean).join(" ");
  if (verdict === "timeout") return agreed > 0 ? words.noWrongAnswer(agreed) : "";
  if (verdict === "inconclusive")
    return sentences(
      end === "stopped" ? words.stopped : words.timeUp,
      agreed === 0
        ? words.nothingKnown
        : opening.agreed < opening.total
          ? words.unfinished(opening.agreed, opening.total)
          : words.agreedSoFar(agreed),
      doubtful &&
        (doubtful.baseline ? whyNoAnswer(doubtful, language) : words.doubtful(secondsAllowed(doubtful))),
    );
  if (end === "stopped") return sentences(words.stopped, words.agreedSoFar(agreed));
  const isFew = agreed < withCore((core) => core.openingCases());
  return sentences(words[isFew ? "agreedOnFew" : "agreed"](agreed), end === "budget" && words.outOfTime);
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
