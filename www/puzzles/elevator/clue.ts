// The floors that a wrong count would take in or leave out, with the segments that they flip.

import type { ElevatorClue, ElevatorOutput, PricedFloor, RuleChange } from "../../wasm/types.js";
import { type ByKind, counted, object, wordsFor } from "../../words/format.js";
import type { ClueRenderer, Finding } from "../clues.js";
import { exhibit, objectPicture } from "../shared/clue-drawing.js";
import { DIGIT_WIDTH, drawDisplay } from "./display.js";
import { WORDS as PARTS } from "./types.js";

const listOf = (floors: PricedFloor[]) => floors.map(({ floor }) => floor).join(", ");

const en = {
  off: (by: number) => `${Math.abs(by)} too ${by > 0 ? "many" : "few"}.`,
  changes: {
    withCurrent: () => "X itself were counted",
    withZero: () => "floor 0 were counted",
    withCurrentAndZero: () => "X itself and floor 0 were counted",
    withoutTop: () => "floor N were left out",
    withoutFirst: () => "floor 1 were left out",
    oneFloorMore: () => "floor N + 1 were counted",
    noTop: () => "the floors above N were counted",
    oneFlipFewer: () => "only P - 1 flips were allowed",
    oneFlipMore: () => "P + 1 flips were allowed",
    noTails: () => "the 6 had no top and the 9 no bottom",
    redrawn: ({ digit, segment }) =>
      `the digit ${digit} had its ${PARTS.en.segments[segment]} segment the other way round`,
    repriced: ({ from, to, flips, truly }) =>
      `turning ${from} into ${to} took ${counted(flips, "flip")} and not ${truly}`,
  } satisfies ByKind<RuleChange> as ByKind<RuleChange>,
  output: ({ got, answer, floors }: Finding<ElevatorClue>): ByKind<ElevatorOutput> => ({
    changed: ({ change, tried, rivals }) =>
      `The count would be yours${tried > 1 ? `, on all ${tried} cases compared,` : ""} if ${wordsFor(en.changes, change)}.${rivals > 0 ? " Another change gives the same, so this need not be the cause." : ""}`,
    aboveAll: ({ others }) =>
      `The building has ${others === 0 ? "no floor" : `only ${counted(others, "floor")}`} besides X.`,
    edge: ({ flips, budget }) =>
      `With P = ${budget}, the ${got < answer ? "dearest floors that count" : "cheapest floors that do not count"} take ${counted(flips, "flip")}, such as ${listOf(floors)}.`,
  }),
  priced: ({ flips, counts }: PricedFloor) =>
    `${counted(flips, "flip")}, ${counts ? "counts" : "does not count"}`,
};

const ko: typeof en = {
  off: (by) => `정답보다 ${Math.abs(by)}개 ${by > 0 ? "많습니다" : "적습니다"}.`,
  changes: {
    withCurrent: () => "X 자신까지 세면",
    withZero: () => "0층까지 세면",
    withCurrentAndZero: () => "X 자신과 0층까지 세면",
    withoutTop: () => "N층을 빼고 세면",
    withoutFirst: () => "1층을 빼고 세면",
    oneFloorMore: () => "N + 1층까지 세면",
    noTop: () => "N보다 높은 층까지 세면",
    oneFlipFewer: () => "반전을 P - 1개까지만 허용하면",
    oneFlipMore: () => "반전을 P + 1개까지 허용하면",
    noTails: () => "6의 윗변과 9의 아랫변을 빼고 그리면",
    redrawn: ({ digit, segment }) => `숫자 ${digit}의 ${PARTS.ko.segments[segment]} LED를 반대로 두면`,
    repriced: ({ from, to, flips, truly }) =>
      `${from}에서 ${object(to)} 만드는 반전을 ${truly}개가 아니라 ${flips}개로 치면`,
  },
  output: ({ got, answer, floors }) => ({
    changed: ({ change, tried, rivals }) =>
      `${wordsFor(ko.changes, change)} ${tried > 1 ? `비교한 입력 ${tried}개 모두에서 ` : ""}내 출력과 같아집니다.${rivals > 0 ? " 같은 값이 나오는 경우가 또 있으니, 이것이 원인이 아닐 수도 있습니다." : ""}`,
    aboveAll: ({ others }) => (others === 0 ? "X 말고는 층이 없습니다." : `X를 뺀 층은 ${others}개뿐입니다.`),
    edge: ({ flips, budget }) =>
      `P = ${budget}일 때, ${got < answer ? "세야 하는 층 중 반전이 가장 많은" : "세면 안 되는 층 중 반전이 가장 적은"} 층은 ${flips}개를 반전시킵니다(예: ${listOf(floors)}층).`,
  }),
  priced: ({ flips, counts }) => `${flips}개 반전, ${counts ? "세어야 함" : "세면 안 됨"}`,
};

const WORDS = { en, ko };

/** A floor, with the segments that differ from X's outlined. */
function display(floor: number[], current: number[]) {
  const digits = floor.map((lit, index) => ({ lit, before: current[index] }));
  const drawing = drawDisplay({ digits, minWidth: (digits.length + 0.5) * DIGIT_WIDTH });
  return objectPicture("elevator", { ...drawing, widest: drawing.width / 2 });
}

export const clues: ClueRenderer<ElevatorClue> = {
  sentences: (finding, language) => [
    WORDS[language].off(finding.got - finding.answer),
    wordsFor(WORDS[language].output(finding), finding.is),
  ],
  draw: ({ current, floors }, language) => [
    exhibit("plain", `X = ${current.floor}`, display(current.lit, current.lit)),
    floors.map((each) =>
      exhibit(
        each.counts ? "right" : "wrong",
        `${each.floor}: ${WORDS[language].priced(each)}`,
        display(each.lit, current.lit),
      ),
    ),
  ],
};
