import { nth, object, short, topic } from "../../words/format.js";
import { spellInKorean as spell } from "../shared/spelling-words.js";
import type { Words } from "./en.js";

export const ko: Words = {
  name: "숫자 조각",
  prompt: "조각을 눌러 N에 가장 가까운 수를 만들어 보세요.",
  answer: "가장 가까운 수",
  impossible: "조각이 없어서 어떤 수도 만들 수 없습니다.",
  target: "목표 N",
  changeTiles: "조각 개수 바꾸기",
  tileCount: (digit) => `${digit} 조각`,
  tile: (digit, left) => `${digit} 놓기, ${left}개 남음`,
  placed: (digit, place) => `${nth(place)} 자리의 ${digit} 빼기`,
  empty: "아직 놓은 조각이 없습니다.",
  leadingZero: "수는 0으로 시작할 수 없습니다.",
  gap: (number, gap) => `${topic(number)} N과 ${short(gap)}만큼 차이 납니다.`,
  best: "정답입니다!",
  behind: (excess) =>
    excess === "0" ? "차이는 같지만 더 작은 수가 정답입니다." : `정답은 ${short(excess)}만큼 더 가깝습니다.`,
  hint: (digit) => `다음에는 ${object(digit)} 놓아 보세요.`,
  neighbours: "양쪽에서 가장 가까운 수",
  none: "없음",
  away: (gap) => `차이 ${short(gap, 12)}`,
  steps: {
    plan: () => "정답은 N 바로 아래의 수 아니면 바로 위의 수입니다. 둘 다 만들어 봅니다.",
    spell,
    compare: ({ below, above, tie }) =>
      tie
        ? `양쪽 다 차이가 ${short(below)}입니다. 같으면 작은 수를 고릅니다.`
        : `작은 쪽은 차이가 ${short(below)}, 큰 쪽은 ${short(above)}입니다. 더 가까운 쪽을 고릅니다.`,
    answer: ({ nearest }) =>
      nearest === null
        ? "조각이 없어 수를 만들 수 없으니 정답은 -1입니다."
        : `정답은 ${short(nearest)}입니다.`,
  },
};
