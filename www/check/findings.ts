// What is said of speed and memory, apart from the answers, by the page and by the command.

import type { Language } from "../words/index.js";
import { MUCH_MEMORY_BYTES } from "./limits.js";
import type { Trial } from "./program.js";
import type { Report } from "./search.js";
import type { SlowTrial } from "./speed.js";
import { secondsOf } from "./verdict.js";
import { CHECK_WORDS } from "./words.js";

/** Sentences, and the case that they are about. */
export interface Note {
  text: string;
  trial?: Trial;
}

const rounded = (ms: number) => Number((ms / 1000).toPrecision(3));
export const megabytesOf = ({ memoryBytes = 0 }: Trial) => Math.ceil(memoryBytes / 1e6);
export const isMuchMemory = (trial?: Trial) => (trial?.memoryBytes ?? 0) >= MUCH_MEMORY_BYTES;

function baselineTimeOf({ baseline }: SlowTrial, language: Language) {
  const words = CHECK_WORDS[language].speed;
  if (!baseline) return words.notCompared;
  return baseline.isCutOff
    ? words.baselineNeedsOver(rounded(baseline.ms))
    : words.baselineTook(secondsOf(baseline));
}

export function whyTooSlow(trial: SlowTrial, language: Language) {
  const words = CHECK_WORDS[language];
  const noAnswer = trial.hadLonger ? words.speed.noAnswer : words.timedOutTwice;
  return `${noAnswer(rounded(trial.limitMs))} ${baselineTimeOf(trial, language)}`;
}

/** For a program that was not too slow. */
export function speedNotesOf({ tooLarge, slowLikeBaseline, doubtful }: Report, language: Language): Note[] {
  const { speed: words, doubtful: notSure } = CHECK_WORDS[language];
  const note = (trial: SlowTrial | undefined, sentences: (trial: SlowTrial) => string[]) =>
    trial ? [{ text: sentences(trial).join(" "), trial }] : [];
  return [
    ...note(tooLarge, (trial) => [
      words.tooLarge,
      words.noAnswer(rounded(trial.limitMs)),
      baselineTimeOf(trial, language),
    ]),
    ...note(slowLikeBaseline, (trial) => [
      words.notFarSlower(secondsOf(trial)),
      baselineTimeOf(trial, language),
    ]),
    ...note(doubtful, (trial) => [notSure(rounded(trial.limitMs))]),
  ];
}

export function memoryNoteOf({ mostMemory }: Report, language: Language): Note {
  const words = CHECK_WORDS[language].memory;
  if (!mostMemory) return { text: words.notMeasured };
  const text = words.most(megabytesOf(mostMemory));
  return isMuchMemory(mostMemory) ? { text: `${text} ${words.much}`, trial: mostMemory } : { text };
}
