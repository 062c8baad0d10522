import { nth, short } from "../../words/format.js";
import type { Words } from "./en.js";

export const ko: Words = {
  name: "엘리베이터 디스플레이",
  prompt: "LED를 눌러 반전시키면서, 어떤 층으로 속일 수 있는지 확인해 보세요.",
  answer: "만들 수 있는 층 수",
  impossible: "반전 횟수 안에서 만들 수 있는 다른 층이 하나도 없습니다.",
  floors: "최고층 N",
  width: "자릿수 K",
  flips: "반전 P",
  current: "현재 층 X",
  segments: ["위", "오른쪽 위", "오른쪽 아래", "아래", "왼쪽 아래", "왼쪽 위", "가운데"],
  segment: (place, name) => `${nth(place)} 자리 ${name}`,
  flipsLeft: (left) => (left < 0 ? `반전 ${-left}번 초과` : `남은 반전 ${left}번`),
  shown: {
    current: (floor) => `실제 층인 ${short(floor)}층이 보입니다.`,
    reachable: (floor) => `${short(floor)}층은 1~N층 범위라 답에 포함됩니다.`,
    tooManyFlips: (floor) => `${short(floor)}층은 범위 안이지만 반전이 너무 많습니다.`,
    noSuchFloor: (floor) => `${short(floor)}층은 없는 층입니다.`,
    noNumber: () => "아직 숫자 모양이 아닙니다.",
  },
  found: (found, count) => `${count === null ? "지금까지" : `${short(count)}개 중`} ${found}개를 찾았습니다.`,
  hint: (segment) => `${segment} LED를 반전시켜 보세요.`,
  legend: "숫자 하나는 a부터 g까지 LED 일곱 개로 그립니다. 6과 9는 여섯 개, 7은 세 개가 켜집니다.",
  histogram: "반전 횟수별 층 수",
  bar: (cost, count) => `반전 ${cost}번: ${short(count)}개`,
  reachable: "만들 수 있는 층",
  floor: (floor, cost) => `${short(floor)}층, 반전 ${cost}번`,
  earlier: "더 낮은 층",
  later: "더 높은 층",
  steps: {
    table: () =>
      "두 숫자 사이의 반전 횟수는 늘 같으니 표로 미리 구해 둡니다. X에 있는 숫자의 행을 표시했습니다.",
    price: ({ floor, costs, within }) =>
      `한 층의 비용은 자리별 비용의 합입니다. ${short(floor.number)}층은 ${costs.length > 1 && costs.length < 9 ? `${costs.join(" + ")} = ` : ""}${floor.flips}번이라 제한${within ? " 안에 듭니다" : "을 넘습니다"}.`,
    branch: ({ prefix, limit, spent, added, total }) =>
      `${prefix ? `${short(prefix)}까지 N과 같고(반전 ${spent}번) 다음` : "왼쪽부터 셉니다. 첫"} 자리가 ${limit}보다 작으면 그 뒤는 자유입니다. 제한 안에 드는 수는 ${short(added)}개, 누적 ${short(total)}개입니다.`,
    branches: ({ places, added, total }) =>
      `나머지 ${places}자리도 똑같이 세면 ${short(added)}개가 늘어 누적 ${short(total)}개입니다.`,
    top: ({ floor, within, total }) =>
      `N 자신은 반전이 ${floor.flips}번이라 ${within ? "포함됩니다" : "빠집니다"}. 누적 ${short(total)}개입니다.`,
    exclude: ({ zero, total }) =>
      `반전이 없는 X${zero ? "와 존재하지 않는 0층을" : "를"} 빼면 ${short(total)}개가 남습니다.`,
    effort: ({ entries, floors }) =>
      `자리와 반전 횟수만 알면 되니, ${short(floors)}개 층을 다 보는 대신 ${entries}칸짜리 표 하나면 충분합니다. 자릿수가 하나 늘 때 층은 열 배가 되지만 표는 한 줄만 늡니다.`,
    answer: ({ count }) => `정답은 ${short(count)}입니다.`,
  },
};
