// The words for building the nearest numbers, which the remote and the tiles share.

import type { SpellAction, SpellStep } from "../../wasm/types.js";
import { nth, object, short, topic } from "../../words/format.js";

const english: Record<SpellAction, (step: SpellStep, side: string) => string> = {
  exact: ({ digits }) => `${short(digits)} itself can be spelt.`,
  copy: ({ digits }) =>
    digits
      ? `Copy N from the left for as long as there are digits for it: ${short(digits)}. The next one is not available.`
      : "Not even N’s first digit is available, so there is nothing to copy.",
  backUp: ({ digits, side: which }, side) =>
    `${side}: further right, no place can take a ${which === "below" ? "smaller" : "larger"} digit than N has there, so back up to ${digits ? short(digits) : "the very start"}.`,
  break: ({ digits, place, side: which }, side) =>
    `${side}: break away at place ${place + 1} with ${digits.at(-1)}, the closest ${which === "below" ? "smaller" : "larger"} digit available.`,
  fill: ({ digits, side: which }, side) =>
    `${side}: to stay close, fill each place left with the ${which === "below" ? "largest" : "smallest"} digit available: ${short(digits)}.`,
  otherLength: ({ digits, side: which }, side) =>
    `${side}: no number of N’s length can be spelt on this side, so take the ${which === "below" ? "largest shorter" : "smallest longer"} number: ${short(digits)}.`,
  impossible: (_, side) => `${side}: no number on this side can be spelt.`,
};

export const spellInEnglish = ({ step }: { step: SpellStep }) =>
  english[step.action](step, step.side === "below" ? "Below N" : "Above N");

const korean: Record<SpellAction, (step: SpellStep, isBelow: boolean) => string> = {
  exact: ({ digits }) => `${topic(digits)} 그대로 만들 수 있습니다.`,
  copy: ({ digits }) =>
    digits
      ? `N을 왼쪽부터 그대로 따라 만들면 ${short(digits)}까지 됩니다. 그다음 숫자는 쓸 수 없습니다.`
      : "N의 첫 숫자부터 쓸 수 없어서, 그대로 따라 만들 부분이 없습니다.",
  backUp: ({ digits }, isBelow) =>
    `더 뒤에서는 N의 숫자보다 ${isBelow ? "작은" : "큰"} 숫자를 놓을 수 없으니 ${digits ? short(digits) : "맨 앞"}까지 되돌아갑니다.`,
  break: ({ digits, place }, isBelow) =>
    `${nth(place + 1)} 자리에는 N의 숫자보다 ${isBelow ? "작은" : "큰"} 것 중 가장 가까운 ${object(digits.slice(-1))} 놓습니다. 여기서부터 N과 달라집니다.`,
  fill: ({ digits }, isBelow) =>
    `N에 최대한 붙도록 남은 자리마다 쓸 수 있는 가장 ${isBelow ? "큰" : "작은"} 숫자를 놓으면 ${short(digits)}입니다.`,
  otherLength: ({ digits }, isBelow) =>
    `같은 자릿수로는 안 되니, ${isBelow ? "더 짧은 수 중 가장 큰" : "더 긴 수 중 가장 작은"} ${object(digits)} 고릅니다.`,
  impossible: () => "이쪽에는 만들 수 있는 수가 없습니다.",
};

export function spellInKorean({ step }: { step: SpellStep }) {
  const isBelow = step.side === "below";
  return (step.side ? `N보다 ${isBelow ? "작은" : "큰"} 쪽: ` : "") + korean[step.action](step, isBelow);
}

export const NUMBER_ROW_WORDS = {
  en: { below: "Below", above: "Above", available: "Usable", none: "none" },
  ko: { below: "작은 쪽", above: "큰 쪽", available: "쓸 숫자", none: "없음" },
};
