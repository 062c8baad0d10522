import { nth, short, topic } from "../../words/format.js";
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
  cost: (count) => `반전 ${count}번`,
  verdicts: {
    current: "X 자신이라 세지 않습니다.",
    reachable: "답에 포함됩니다.",
    tooManyFlips: "P를 넘습니다.",
    noSuchFloor: "없는 층입니다.",
    noNumber: "",
  },
  elsewhere: (digits, cost) => `나머지 ${digits}자리에서 +${cost}`,
  stretch: (first, last) => `${first}~${last}층과 반전 횟수`,
  spent: "쓴 반전 횟수",
  strip: { digit: "숫자", flips: "반전", ways: "가짓수" },
  kept: "층",
  total: "합:",
  wrappedRow: (label) => `${label}: 반전 횟수와 개수`,
  ownStart: (start, spent, own) =>
    start ? `N의 앞부분 ${start}: 반전 ${spent}번${own ? `, 이 칸에 +${own}` : ""}` : "숫자별 반전 횟수",
  loopWork: "반복문의 덧셈 횟수",
  tableWork: "표의 덧셈 횟수",
  invitations: {
    pair: "두 숫자를 골라 보세요.",
    floor: "층을 골라 보세요.",
    cell: "새 줄의 칸을 누르면 계산 과정이 나옵니다.",
  },
  histogram: "반전 횟수별 층 수",
  bar: (cost, count) => `반전 ${cost}번: ${short(count)}`,
  reachable: "만들 수 있는 층",
  floor: (floor, cost) => `${short(floor)}층, 반전 ${cost}번`,
  earlier: "더 낮은 층",
  later: "더 높은 층",
  steps: {
    segments: () =>
      "숫자 하나는 LED 일곱 개이고, 하나를 켜거나 끄는 것이 반전입니다. 6, 7, 9의 모양에 주의하세요.",
    pair: (from, to, cost) =>
      `서로 다른 LED만 바꾸면 되니 ${from} → ${topic(to)} 반전 ${cost}번입니다.${cost ? " 실선은 켜고 점선은 끕니다." : ""}`,
    flips: (from, to, cost) =>
      `같은 계산이 계속 나오니 100가지를 표로 미리 구해 둡니다. ${from}행 ${to}열은 ${cost}입니다.`,
    price: "LED는 자리마다 따로 있으니, 자리별 반전 횟수를 더하면 됩니다.",
    padded: "앞을 채운 0도 계산합니다.",
    loop: "1층부터 N층까지 돌면서 반전이 1~P번인 층(칠한 칸)을 셉니다.",
    floor: (floor, sum, cost) => `${short(floor)}층은 반전이 ${sum}${cost}번입니다.`,
    start: () =>
      "N이 아주 크면 다 돌 수 없으니, 수를 왼쪽부터 만들어 봅시다. 지금까지 정한 숫자들을 ‘앞부분’이라고 하겠습니다.",
    table: () =>
      "앞부분이 N의 앞부분보다 작으면 뒤에는 뭐가 와도 됩니다. 그래서 이런 앞부분은 반전 횟수별 개수만 이 표에 적어 나갑니다.",
    branch: ({ place, rows, limit }) =>
      rows.length > 1
        ? `윗줄의 앞부분에 숫자를 붙이면, 늘어난 반전 횟수만큼 오른쪽 칸으로 내려갑니다. ${limit ? `N의 앞부분에는 ${limit}보다 작은 숫자만 붙여서 셉니다.` : "N의 이 자리는 0이라 더 작은 숫자가 없으니, 새로 들어오는 것은 없습니다."}`
        : `${place > 1 ? "앞의 0을 건너뛰면 " : ""}N의 첫 숫자는 ${limit}입니다. 그보다 작은 숫자를 반전 횟수별로 세어 적습니다. P를 넘으면 버립니다.`,
    cell: (column, sum) =>
      `반전 ${column}번 칸은 ${sum}개입니다${sum.includes("×") ? "(앞부분 수 × 이 칸으로 오는 숫자 수)" : ""}.`,
    bars: "개수가 너무 커서 줄마다 비율을 맞춘 막대로 그렸습니다.",
    branches: () => "나머지 줄도 똑같이 채웁니다. 마지막 줄은 N보다 작고 반전이 P번 이하인 수의 개수입니다.",
    top: ({ spent, hasTop }) =>
      `표에는 N보다 작은 수만 있습니다. N 자신은 반전이 ${spent}번이라 ${hasTop ? "더합니다" : "P를 넘어 빠집니다"}.`,
    exclude: ({ hasZero }) =>
      `X는 반전이 0번이라 뺍니다. ${hasZero ? "0층은 없는 층이라 역시 뺍니다" : "0층도 없는 층이지만, 반전이 P번을 넘어 애초에 세지 않았습니다"}.`,
    work: (saves) =>
      `반복문은 N개 층마다 K번씩 더합니다. 표는 반전 횟수가 같은 앞부분을 묶어 한 번에 ${saves ? "더해서 일이 줄어듭니다" : "더하지만, 이 입력에서는 이득이 없습니다"}.`,
    answer: ({ total }) =>
      `이제 답이 되는 층만 남았으니 마지막 줄을 모두 더합니다. 정답은 ${short(total)}입니다.`,
  },
};
