// What is said of speed and memory, apart from the answers, by the page and by the command.

import type { Language } from "../words/index.js";
import type { SourceLanguage } from "./languages/index.js";
import { MUCH_MEMORY_MB } from "./limits.js";
import type { Trial } from "./program.js";
import type { Report } from "./search.js";
import type { SlowTrial } from "./speed.js";
import { CHECK_WORDS } from "./words.js";

/** The original judge's limits. Some languages got extra time. */
export interface JudgeLimits {
  seconds: number;
  megabytes: number;
}

/** Sentences, and the case that they are about. */
export interface Note {
  text: string;
  trial?: Trial;
  isWarning?: boolean;
}

export const secondsOf = ({ ms }: Pick<Trial, "ms">) => (ms / 1000).toFixed(2);
const rounded = (ms: number) => Number((ms / 1000).toPrecision(3));
export const secondsAllowed = ({ limitMs }: SlowTrial) => rounded(limitMs);
export const megabytesOf = ({ memoryBytes = 0 }: Trial) => Math.ceil(memoryBytes / 1e6);

function baselineTimeOf({ baseline }: SlowTrial, language: Language) {
  const words = CHECK_WORDS[language].speed;
  if (!baseline) return words.notCompared;
  return baseline.isCutOff
    ? words.baselineNeedsOver(rounded(baseline.ms))
    : words.baselineTook(secondsOf(baseline));
}

/** The line that a time-out or a flood was on, where its runner could tell. */
export const stoppedLineOf = ({ detail }: Trial) => detail?.match(/^stopped at .*:(\d+)$/)?.[1];

export function whereStopped(trial: Trial, language: Language) {
  const line = stoppedLineOf(trial);
  return line && CHECK_WORDS[language].speed.stoppedAt(line);
}

export function whyNoAnswer(trial: SlowTrial, language: Language) {
  const words = CHECK_WORDS[language];
  const noAnswer = trial.hadLonger ? words.speed.noAnswer : words.timedOutTwice;
  const sentences = [
    noAnswer(secondsAllowed(trial)),
    whereStopped(trial, language),
    baselineTimeOf(trial, language),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Follows the slowest time. `writtenIn` is absent where the program's language is not known. */
export function timeNoteOf(
  { slowest, slowLikeBaseline: slow }: Report,
  judge: JudgeLimits | undefined,
  writtenIn: SourceLanguage | undefined,
  language: Language,
): Note {
  const words = CHECK_WORDS[language].speed;
  const isWarning = judge && slowest && slowest.ms > judge.seconds * 1000;
  const warning = writtenIn === "c" || writtenIn === "cpp" ? words.overLimit : words.needsExtraTime;
  const sentences = [
    judge ? words.limit(judge.seconds) : words.noLimit,
    isWarning && warning(secondsOf(slowest)),
    slow && `${words.notFarSlower(secondsOf(slow))} ${baselineTimeOf(slow, language)}`,
  ];
  return { text: sentences.filter(Boolean).join(" "), isWarning };
}

/** `growth` is how many times as much memory the same program can need at a judge. */
export function memoryNoteOf(
  { mostMemory }: Report,
  judge: JudgeLimits | undefined,
  language: Language,
  growth = 1,
): Note {
  const words = CHECK_WORDS[language].memory;
  const megabytes = mostMemory ? megabytesOf(mostMemory) : 0;
  const isWarning = growth * megabytes > (judge?.megabytes ?? MUCH_MEMORY_MB);
  const sentences = [
    mostMemory ? words.most(megabytes) : words.notMeasured,
    judge && words.limit(judge.megabytes),
    isWarning && (judge ? words.mayBeOver : words.much),
  ];
  return { text: sentences.filter(Boolean).join(" "), trial: isWarning ? mostMemory : undefined, isWarning };
}
