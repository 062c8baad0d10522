// What only Learn says: its questions, and the captions on its display.

import type { ElevatorQuestion } from "../../../wasm/types.js";
import { counted, object, short, topic } from "../../../words/format.js";

export type Asked<Kind> = Extract<ElevatorQuestion, { kind: Kind }>;

const flips = (count: number) => counted(count, "flip");
const sumOf = ({ spent, prices, digit, picked }: Asked<"carry">) => `${spent} + ${prices[digit]} = ${picked}`;

const en = {
  flip: {
    prompt: ({ from, to }: Asked<"flip">) =>
      `Turn the ${from} into ${to === 8 ? "an" : "a"} ${to}: press each segment that must flip.`,
    right: (asked: Asked<"flip">) => `${asked.from} → ${asked.to} takes ${flips(asked.flips)}.`,
    wrong: ({ to }: Asked<"flip">) => `That does not read ${to} yet: it differs where it is outlined in red.`,
  },
  free: {
    prompt: (top: string) =>
      `Press the highest first digit that keeps the number below ${short(top)}, whatever follows.`,
    right: ({ highest }: Asked<"free">, top: string) => `Even ${short(highest)} is below ${short(top)}.`,
    tooHigh: ({ highest }: Asked<"free">, top: string) =>
      `It could go on to ${short(highest)}, which is not below ${short(top)}.`,
    tooLow: ({ highest }: Asked<"free">) =>
      `Even ${short(highest)} is below N, but a higher first digit is safe too.`,
  },
  carry: {
    prompt: ({ start, digit }: Asked<"carry">) =>
      `Put ${digit} after the prefix ${start}, which is counted in the framed cell. Which cell of the next row counts ${start}${digit}?`,
    right: (asked: Asked<"carry">) => `The flips add up: ${sumOf(asked)}.`,
    wrong: ({ start, spent, digit, prices, picked }: Asked<"carry">) =>
      `That cell is for ${flips(picked ?? 0)} in all. But ${start} has spent ${spent}, and ${digit} takes ${prices[digit]} more.`,
  },
  firstDigit: "First digit",
  secondDigit: "Flips for the second digit",
  anyDigits: "Below N, whatever follows",
  start: (start: string, cost: number) => `Prefix ${short(start, 9)}: ${flips(cost)}`,
  ownStart: (start: string, cost: number) => `N’s prefix ${short(start, 9)}: ${flips(cost)}`,
};

const ko: typeof en = {
  flip: {
    prompt: ({ from, to }) => `${object(from)} ${to} 모양으로 바꿔 보세요. 반전할 LED를 모두 누르면 됩니다.`,
    right: ({ from, to, flips }) => `${from} → ${topic(to)} 반전 ${flips}번입니다.`,
    wrong: ({ to }) => `아직 ${to} 모양이 아닙니다. 빨간 테두리의 LED가 다릅니다.`,
  },
  free: {
    prompt: (top) => `뒤에 뭐가 와도 ${short(top)}보다 작으려면, 첫 숫자는 최대 몇일까요?`,
    right: ({ highest }, top) => `가장 큰 ${short(highest)}도 ${short(top)}보다 작습니다.`,
    tooHigh: ({ highest }, top) => `${short(highest)}까지 나올 수 있는데, ${short(top)}보다 작지 않습니다.`,
    tooLow: ({ highest }) => `${short(highest)}도 N보다 작긴 하지만, 첫 숫자가 더 커도 됩니다.`,
  },
  carry: {
    prompt: ({ start, digit }) =>
      `테두리 친 칸의 앞부분 ${start} 뒤에 ${object(digit)} 붙인 ${topic(`${start}${digit}`)} 다음 줄의 어느 칸으로 갈까요?`,
    right: (asked) => `반전 횟수를 더하면 ${sumOf(asked)}번입니다.`,
    wrong: ({ start, spent, digit, prices, picked }) =>
      `거기는 합쳐서 ${picked}번인 칸입니다. ${start}에 이미 ${spent}번을 썼고, ${digit}에 ${prices[digit]}번이 더 듭니다.`,
  },
  firstDigit: "첫 숫자",
  secondDigit: "둘째 숫자에 드는 반전 횟수",
  anyDigits: "뒤에 뭐가 와도 N보다 작음",
  start: (start, cost) => `앞부분 ${short(start, 9)}: 반전 ${cost}번`,
  ownStart: (start, cost) => `N의 앞부분 ${short(start, 9)}: 반전 ${cost}번`,
};

export const LEARN_WORDS = { en, ko };
