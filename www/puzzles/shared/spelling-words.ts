// The words for building the nearest numbers, which the remote and the tiles share.

import type { SpellAction, SpellStep } from "../../wasm/types.js";
import { nth, object, short, topic } from "../../words/format.js";
import { abbreviateAround } from "./long-numbers.js";

const english: Record<SpellAction, (step: SpellStep, side: string) => string> = {
  exact: ({ digits }) =>
    `Every digit of ${short(digits)} is there to use, so N itself is the nearest number.`,
  copy: ({ digits }) =>
    digits
      ? `The left digits weigh most, so copy N from the left as far as you can: ${short(digits)}. The next digit must differ from N’s, or else an earlier one.`
      : "The left digits weigh most, so we would copy N from the left. But its very first digit cannot be used.",
  backUp: ({ digits, side: which }, side) =>
    `${side}: no later place can take a ${which === "below" ? "smaller" : "larger"} digit than N has there, so back up ${digits ? `and keep only ${short(digits)}` : "to the very start"}.`,
  break: ({ digits, place, side: which }, side) =>
    `${side}: place ${place + 1} must be ${which === "below" ? "smaller" : "larger"} than in N, by as little as it can. The closest usable digit is ${digits.at(-1)}.`,
  fill: ({ digits, place, side: which }, side) =>
    `${side}: the number is already ${which === "below" ? "smaller, so the largest" : "larger, so the smallest"} usable digits bring it nearest. Fill the rest with them: ${abbreviateAround(digits, place)}.`,
  otherLength: ({ digits, side: which }, side) =>
    `${side}: no number as long as N can be made, so take the ${which === "below" ? "largest shorter" : "smallest longer"} number: ${short(digits)}.`,
  impossible: (_, side) => `${side}: no number at all can be made on this side.`,
};

export const spellInEnglish = ({ step }: { step: SpellStep }) =>
  english[step.action](step, step.side === "below" ? "Below N" : "Above N");

const korean: Record<SpellAction, (step: SpellStep, isBelow: boolean) => string> = {
  exact: ({ digits }) => `${topic(digits)} 그대로 만들 수 있으니, 가장 가까운 수는 N 자신입니다.`,
  copy: ({ digits }) =>
    digits
      ? `앞자리일수록 값이 크니, N을 왼쪽부터 최대한 따라 씁니다. ${short(digits)}까지 쓰고 막히니, 여기나 그 앞에서 N과 갈라집니다.`
      : "앞자리일수록 값이 크니 N을 왼쪽부터 따라 쓰고 싶지만, 첫 숫자부터 막힙니다.",
  backUp: ({ digits }, isBelow) =>
    `뒷자리에는 더 ${isBelow ? "작은" : "큰"} 숫자를 놓을 수 없으니 ${digits ? `앞의 ${short(digits)}만 남기고` : "맨 앞까지"} 되돌아갑니다.`,
  break: ({ digits, place }, isBelow) =>
    `${nth(place + 1)} 자리를 되도록 조금만 ${isBelow ? "낮춥니다" : "높입니다"}. 쓸 수 있는 숫자 중에서는 ${digits.at(-1)}입니다.`,
  fill: ({ digits, place }, isBelow) =>
    `이미 N보다 ${isBelow ? "작으니 뒤는 클수록" : "크니 뒤는 작을수록"} 가깝습니다. 가장 ${isBelow ? "큰" : "작은"} 숫자로 채우면 ${abbreviateAround(digits, place)}입니다.`,
  otherLength: ({ digits }, isBelow) =>
    `같은 자릿수로는 안 되니, ${isBelow ? "더 짧은 수 중 가장 큰" : "더 긴 수 중 가장 작은"} ${object(digits)} 고릅니다.`,
  impossible: () => "이쪽에는 만들 수 있는 수가 없습니다.",
};

export function spellInKorean({ step }: { step: SpellStep }) {
  const isBelow = step.side === "below";
  return (step.side ? `${isBelow ? "작은" : "큰"} 쪽 후보: ` : "") + korean[step.action](step, isBelow);
}

export const NUMBER_ROW_WORDS = {
  en: { below: "Below", above: "Above", available: "Usable", none: "none" },
  ko: { below: "작은 쪽", above: "큰 쪽", available: "쓸 숫자", none: "없음" },
};
