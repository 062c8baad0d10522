// What Learn asks while the nearest numbers are built, and what it says to an answer.

import type { SpellAsks, SpellAttempt, SpellOutcome, SpellQuestion } from "../../wasm/types.js";
import { nth, short, topic } from "../../words/format.js";
import type { Language } from "../../words/index.js";
import { abbreviateAround } from "./long-numbers.js";

/** An attempt, as a sentence needs it. `place` counts from 1. */
interface ReplyFacts {
  number: string;
  digit: string;
  place: number;
  gap: string;
  isBelow: boolean;
}

interface Words {
  place(place: number): string;
  prompts: Record<SpellAsks, (isBelow: boolean, place: number, length: number) => string>;
  replies: Record<SpellOutcome, (facts: ReplyFacts) => string>;
}

const side = (isBelow: boolean) => (isBelow ? "below" : "above");

const en: Words = {
  place: (place) => `Place ${place}`,
  prompts: {
    place: (isBelow) =>
      `The nearest number ${side(isBelow)} N must differ from N somewhere. Press the place where it first does.`,
    break: (isBelow, place) =>
      `You want the nearest number ${side(isBelow)} N. Press the digit for place ${place}.`,
    fill: (isBelow, place) =>
      `The number is ${side(isBelow)} N whatever follows. Which digit in place ${place} keeps it nearest?`,
    lead: (isBelow, _, length) =>
      `The nearest number ${side(isBelow)} N is ${isBelow ? "shorter" : "longer"}, of length ${length}. Press its first digit.`,
  },
  replies: {
    nearest: ({ isBelow }) => `Nothing else ${side(isBelow)} N comes as near.`,
    further: ({ number, gap }) =>
      `That leads at best to ${number}, which is ${gap} away. You can get nearer.`,
    wrongSide: ({ number, isBelow }) => `That leads to numbers like ${number}, which is ${side(!isBelow)} N.`,
    unavailable: ({ digit }) => `You have no ${digit} to use here.`,
    leadingZero: () => "A number of several digits cannot start with 0.",
    same: ({ digit, isBelow }) =>
      `N has ${digit} there too, and no later place can take the number ${side(isBelow)} N.`,
    stuck: ({ place, isBelow }) =>
      `No digit that you can use in place ${place} is ${isBelow ? "smaller" : "larger"} than N’s.`,
  },
};

const than = (isBelow: boolean) => (isBelow ? "작은" : "큰");

const ko: Words = {
  place: (place) => `${nth(place)} 자리`,
  prompts: {
    place: (isBelow) =>
      `N보다 ${than(isBelow)} 수 중 가장 가까운 수는 어느 자리에서 N과 처음 달라질까요? 그 자리를 눌러 보세요.`,
    break: (isBelow, place) =>
      `N보다 ${than(isBelow)} 수 중 가장 가까운 수를 만듭니다. ${nth(place)} 자리에 올 숫자를 눌러 보세요.`,
    fill: (isBelow, place) =>
      `이제 뒤에 뭘 놓아도 N보다 ${isBelow ? "작습니다" : "큽니다"}. N에 가장 가까우려면 ${nth(place)} 자리에 뭘 놓을까요?`,
    lead: (isBelow, _, length) =>
      `N보다 ${than(isBelow)} 수 중 가장 가까운 수는 ${length}자리입니다. 첫 숫자를 눌러 보세요.`,
  },
  replies: {
    nearest: ({ isBelow }) => `N보다 ${than(isBelow)} 쪽에서는 이게 가장 가깝습니다.`,
    further: ({ number, gap }) => `그러면 잘해야 ${number}, 차이는 ${gap}입니다. 더 가까운 수가 있습니다.`,
    wrongSide: ({ number, isBelow }) => `그러면 ${number}처럼 N보다 ${than(!isBelow)} 수가 됩니다.`,
    unavailable: ({ digit }) => `${topic(digit)} 여기에 쓸 수 없는 숫자입니다.`,
    leadingZero: () => "두 자리 이상인 수는 0으로 시작할 수 없습니다.",
    same: ({ isBelow }) =>
      `N과 같은 숫자입니다. 더 뒤에서는 N보다 ${isBelow ? "작아질" : "커질"} 방법이 없습니다.`,
    stuck: ({ place, isBelow }) =>
      `${nth(place)} 자리에는 N의 숫자보다 ${than(isBelow)} 숫자를 놓을 수 없습니다.`,
  },
};

export const QUESTION_WORDS = { en, ko };

export function wordsOfSpelling({ asks, side, kept, length, attempt }: SpellQuestion, language: Language) {
  const { prompts, replies } = QUESTION_WORDS[language];
  const isBelow = side === "below";
  const reply = ({ outcome, digits, place, gap }: SpellAttempt) =>
    replies[outcome]({
      number: abbreviateAround(digits, place),
      digit: digits.charAt(place),
      place: place + 1,
      gap: short(gap),
      isBelow,
    });
  return {
    prompt: prompts[asks](isBelow, kept.length + 1, length),
    reply: attempt ? reply(attempt) : undefined,
  };
}
