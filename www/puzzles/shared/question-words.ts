// What Learn asks on the remote and the tiles, and what it says to an answer.

import type { SpellOutcome, SpellQuestion } from "../../wasm/types.js";
import { topic } from "../../words/format.js";
import type { Language } from "../../words/index.js";

type Say = (question: SpellQuestion) => string;
type Words = Record<SpellOutcome | "prompt", Say> & { newCase: string };

const en: Words = {
  newCase: "For practice, take another N. ",
  prompt: ({ side, target }) => `Enter the nearest number ${side} ${target} that you can make.`,
  nearest: ({ side, target }) => `Nothing else ${side} ${target} comes as near.`,
  further: ({ typed, gap, side, target }) =>
    `${typed} is ${gap} away. There is a nearer number ${side} ${target}.`,
  wrongSide: ({ typed, side, target }) => `${typed} is not ${side} ${target}.`,
  unavailable: ({ typed }) => `You have no ${typed.at(-1)} to use here.`,
  leadingZero: () => "A number of several digits cannot start with 0.",
  empty: (question) => `Nothing is entered yet. ${en.prompt(question)}`,
};

const than = ({ side, target }: SpellQuestion) => `${target}보다 ${side === "below" ? "작은" : "큰"} 수`;

const ko: Words = {
  newCase: "다른 N으로 연습해 봅시다. ",
  prompt: (question) => `${than(question)} 중에서, 만들 수 있는 가장 가까운 수를 입력해 보세요.`,
  nearest: (question) => `${than(question)} 중에서는 이게 가장 가깝습니다.`,
  further: (question) =>
    `${topic(question.typed)} 차이가 ${question.gap}입니다. ${than(question)} 중에 더 가까운 것이 있습니다.`,
  wrongSide: (question) => `${topic(question.typed)} ${than(question)}가 아닙니다.`,
  unavailable: ({ typed }) => `${topic(typed.slice(-1))} 여기에 쓸 수 없는 숫자입니다.`,
  leadingZero: () => "두 자리 이상인 수는 0으로 시작할 수 없습니다.",
  empty: (question) => `아직 입력한 숫자가 없습니다. ${ko.prompt(question)}`,
};

export function wordsOfSpelling(question: SpellQuestion, ownTarget: string, language: Language) {
  const words = { en, ko }[language];
  return {
    prompt: (question.target === ownTarget ? "" : words.newCase) + words.prompt(question),
    reply: question.outcome ? words[question.outcome](question) : undefined,
  };
}
