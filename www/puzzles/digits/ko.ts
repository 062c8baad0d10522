import { amount, nth, object, short, topic } from "../../words/format.js";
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
  away: (gap) => `차이 ${short(gap)}`,
  branches: { o: "계속", e: "막다른 길", s: "건너뜀", g: "조각 없음" },
  root: "루트",
  up: "↑ 위로",
  backTo: (path) => `${short(path)}까지 돌아가기`,
  invitation: "조각을 골라 그 가지를 따라가 보세요.",
  searched: (isCut) => `트리 탐색: 조각을 놓은 횟수${isCut ? "(최소)" : ""}`,
  built: "바로 만들기: 조각을 놓은 횟수",
  steps: {
    tree: {
      root: () =>
        "남은 조각을 하나씩 붙여 가면 만들 수 있는 수가 모두 나옵니다. 이 트리를 DFS로 돌며 N에 가장 가까운 수를 기억합니다.",
      follows: (path) =>
        `${topic(path)} N의 앞부분과 같아서 어느 조각이 정답으로 이어질지 모릅니다. 다 붙여 봅니다.`,
      strays: (path) =>
        `${topic(path)} N의 앞부분과 달라서, 뒤를 최소나 최대로 채운 수만 후보입니다. 가장 작은 조각과 가장 큰 조각만 붙여 봅니다.`,
      reached: (path) => `${topic(path)} N 이상입니다. 더 붙이면 멀어지기만 하니 막다른 길입니다.`,
      zero: () => "0도 수이지만 뒤에 조각을 붙일 수는 없으니 막다른 길입니다.",
      spent: (path) => `${topic(path)} 조각을 다 썼으니 막다른 길입니다.`,
    },
    plan: "후보는 N 이하에서 가장 큰 수와 N 이상에서 가장 작은 수뿐입니다. 탐색 없이 바로 만들어 봅니다.",
    spell,
    compare: (below, above) =>
      below === above
        ? `양쪽 다 차이가 ${short(below)}입니다. 같으면 작은 수를 고릅니다.`
        : `작은 쪽은 차이가 ${short(below)}, 큰 쪽은 ${short(above)}입니다. 더 가까운 쪽을 고릅니다.`,
    work: (searched, isCut, built) =>
      `트리를 돌면 조각을 ${amount(searched)}회${isCut ? " 이상" : ""} 놓고, 바로 만들면 ${amount(built)}회 놓습니다.`,
    answer: (nearest) =>
      nearest ? `정답은 ${short(nearest)}입니다.` : "조각이 없어 수를 만들 수 없으니 정답은 -1입니다.",
  },
};
