// Everything that the elements say, in Korean.

import type { Field, RouteView, SpellAction, SpellStep } from "../wasm/types.js";
import type { Words } from "./en.js";
import { type Count, short, withParticle } from "./format.js";

const topic = (number: Count) => withParticle(number, "은", "는");
const object = (number: Count) => withParticle(number, "을", "를");

const nth = (place: number) =>
  ["첫째", "둘째", "셋째", "넷째", "다섯째", "여섯째"][place - 1] ?? `${place}번째`;

const fields: Record<Field, string> = {
  floors: "최고층 N",
  width: "자릿수 K",
  flips: "반전 횟수 P",
  current: "현재 층 X",
  target: "목표 N",
  start: "시작 채널",
  keyCount: "고장 난 버튼 수 M",
  key: "고장 난 버튼",
  tiles: "숫자별 조각 수",
  rows: "행 수",
  columns: "열 수",
  positions: "방향 수",
  dial: "시계",
  answer: "답",
};

const spelling: Record<SpellAction, (step: SpellStep, isBelow: boolean) => string> = {
  exact: ({ digits }) => `${topic(digits)} 그대로 만들 수 있습니다.`,
  copy: ({ digits }) =>
    digits
      ? `N을 왼쪽부터 그대로 따라 만들면 ${short(digits)}까지 됩니다. 그다음 숫자는 쓸 수 없습니다.`
      : "N의 첫 숫자부터 쓸 수 없어서, 그대로 따라 만들 부분이 없습니다.",
  backUp: ({ digits }) =>
    `그 자리에 대신 놓을 숫자가 없으니 ${digits ? short(digits) : "맨 앞"}까지 되돌아갑니다.`,
  break: ({ digits, place }, isBelow) =>
    `${nth(place + 1)} 자리에는 쓸 수 있는 것 중 바로 ${isBelow ? "아래" : "위"} 숫자인 ${object(digits.slice(-1))} 놓습니다. 여기서부터 N과 달라집니다.`,
  fill: ({ digits }, isBelow) =>
    `N에 최대한 붙도록 나머지를 ${isBelow ? "큰" : "작은"} 숫자부터 채우면 ${short(digits)}입니다.`,
  otherLength: ({ digits }, isBelow) =>
    `같은 자릿수로는 안 되니, ${isBelow ? "더 짧은 수 중 가장 큰" : "더 긴 수 중 가장 작은"} ${object(digits)} 고릅니다.`,
  impossible: () => "이쪽에는 만들 수 있는 수가 없습니다.",
};

function spell({ step }: { step: SpellStep }) {
  const isBelow = step.side === "below";
  return (step.side ? `N보다 ${isBelow ? "작은" : "큰"} 쪽: ` : "") + spelling[step.action](step, isBelow);
}

function routeSum({ kind, from, typing, key, steps, presses }: RouteView) {
  const start = kind === "direct" ? `숫자 없이 ${short(from)}번에서` : `${object(from)} 입력하고`;
  if (presses === null) return `${start} ${key} 버튼을 눌러야 하는데, 고장이라 갈 수 없습니다.`;
  if (!key) return `${start} 바로 도착이니 ${presses}번입니다.`;
  return `${start} ${key} 버튼을 ${short(steps)}번 누르면 ${typing ? `${typing} + ${short(steps)} = ` : "모두 "}${short(presses)}번입니다.`;
}

export const ko: Words = {
  loading: "퍼즐을 불러오는 중…",
  unsupported:
    "이 퍼즐에는 WebAssembly가 필요한데, 브라우저나 사이트의 보안 정책이 허용하지 않습니다. Chrome 105, Firefox 113, Safari 16.4 이상에서 동작합니다.",
  crashed: "문제가 생겼습니다. 퍼즐은 그대로이니 다시 시도해 주세요.",
  onLine: (line, cause) => `${line}번째 줄: ${cause}`,
  problems: {
    empty: () => "읽을 입력이 없습니다.",
    unreadable: ({ text }) => `“${text}” 부분을 읽을 수 없습니다.`,
    missing: ({ field }) => `${fields[field]} 값이 빠졌습니다.`,
    leftover: ({ text }) => `입력이 끝난 뒤에 “${text}” 값이 남습니다.`,
    strayAnswer: () => "이 답에 맞는 입력이 없거나, 그 입력에 이미 답이 있습니다.",
    unclosed: () => "닫히지 않은 괄호가 있습니다.",
    ragged: ({ row, expected, found }) => `첫 행은 시계가 ${expected}개인데 ${row}행은 ${found}개입니다.`,
    wrongSize: ({ rows, columns }) => `크기는 ${rows}×${columns}인데 실제 행과 맞지 않습니다.`,
    sizeOrRow: () => "첫 줄이 크기인지 행인지 알 수 없습니다. 격자를 대괄호로 감싸 주세요.",
    rowOrAnswer: () =>
      "마지막 줄이 짧은 행인지 답인지 알 수 없습니다. 행을 채우거나 답 앞에 “->”를 붙여 주세요.",
    commas: () => "쉼표를 여러 가지로 읽을 수 있습니다. 수를 공백으로 구분해 주세요.",
    notWhole: ({ field, text }) =>
      `${fields[field]} 값은 0 이상의 정수여야 합니다${text && ` (입력: “${text}”)`}.`,
    tooSmall: ({ field, min }) => `${fields[field]} 값은 ${min} 이상이어야 합니다.`,
    floorsTooWide: ({ width }) => `최고층 N이 ${width}자리 디스플레이에 들어가지 않습니다.`,
    aboveTopFloor: () => "현재 층 X가 최고층 N보다 높습니다.",
    notAKey: ({ text }) => `“${text}” 버튼은 없습니다. 버튼은 0~9와 +, -뿐입니다.`,
    tooManyKeys: () => "리모컨의 버튼은 12개뿐입니다.",
    repeatedKey: ({ text }) => `${text} 버튼이 두 번 나옵니다.`,
    dialOutOfRange: ({ text, positions }) => `시계 값은 0~${positions - 1} 사이여야 합니다 (입력: ${text}).`,
    tooLarge: ({ field, max }) => `${fields[field]} 값은 ${max} 이하여야 합니다.`,
    tooManyDigits: ({ field, max }) => `${fields[field]} 값이 ${max}자리를 넘습니다.`,
    textTooLong: () => "텍스트가 2 MiB를 넘습니다.",
    tooMuchWork: () => "한 번에 계산하기에는 너무 많습니다. 나눠서 넣어 주세요.",
    notProven: () => "해가 너무 많아 여기서는 최솟값을 증명할 수 없습니다.",
  },
  beyondJudge: "원래 문제의 제한을 벗어난 입력입니다.",
  noSolution: "불가능",
  undo: "실행 취소",
  redo: "다시 실행",
  reset: "처음으로",
  hint: "힌트",
  hintUndo: "여기서는 최적해에 닿을 수 없습니다. 한 수 물러 보세요.",
  hintDone: "더 할 일이 없습니다.",
  reveal: "정답 보기",
  explain: "풀이 보기",
  stop: "멈추기",
  mode: "클릭했을 때의 동작",
  play: "플레이",
  edit: "편집",
  stepper: {
    name: "풀이",
    back: "이전 단계",
    forward: "다음 단계",
    play: "자동 재생",
    pause: "일시 정지",
    step: "단계",
  },
  elevator: {
    name: "엘리베이터 디스플레이",
    prompt: "LED를 눌러 반전시키면서, 어떤 층으로 속일 수 있는지 확인해 보세요.",
    answer: "만들 수 있는 층 수",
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
    found: (found, count) =>
      `${count === null ? "지금까지" : `${short(count)}개 중`} ${found}개를 찾았습니다.`,
    hint: (segment) => `${segment} LED를 반전시켜 보세요.`,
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
  },
  remote: {
    name: "고장 난 리모컨",
    prompt: "멀쩡한 버튼만 눌러서 목표 채널로 이동해 보세요.",
    editPrompt: "버튼을 누르면 고장 내거나 고칠 수 있습니다.",
    answer: "버튼을 누르는 최소 횟수",
    target: "목표 채널 N",
    start: "시작 채널",
    goal: (channel) => `목표 ${channel}`,
    key: (key, broken) => `${key} 버튼${broken ? ", 고장" : ""}`,
    brokenKey: (key) => `${key} 버튼은 고장입니다. 편집에서 고칠 수 있습니다.`,
    progress: (channel, count) => `${short(count)}번 눌렀고, 지금 채널은 ${short(channel)}입니다.`,
    arrived: (count, excess) =>
      `${short(count)}번 만에 도착! ${excess === "0" ? "최소 횟수입니다." : `최소보다 ${short(excess)}번 많습니다.`}`,
    hint: (key) => `${key} 버튼을 눌러 보세요.`,
    hold: (key, count) => `${key} 버튼 ${short(count, 12)}번 누르기`,
    playBest: "최단 경로 재생",
    routes: "세 가지 경로 (로그 눈금)",
    route: { direct: "+, -만 쓰기", below: "아래에서", above: "위에서" },
    steps: {
      plan: () =>
        "숫자를 입력하면 그 전에 누른 것은 의미가 없습니다. 그래서 경로는 셋뿐입니다. +, -만 쓰거나, N 바로 아래 또는 바로 위 채널을 입력하고 이동하는 것입니다.",
      route: ({ route }) => routeSum(route),
      spell,
      nines: ({ nines, instead }) =>
        `${short(nines)} 입력 후 +를 눌러도 ${short(instead)} 입력과 횟수가 같습니다. 같으면 작은 채널을 고릅니다.`,
      answer: ({ best }) =>
        best
          ? `합이 가장 작은 경로가 정답입니다. ${routeSum(best)}`
          : "갈 수 있는 경로가 없어서 정답은 -1입니다.",
    },
  },
  digits: {
    name: "숫자 조각",
    prompt: "조각을 눌러 N에 가장 가까운 수를 만들어 보세요.",
    answer: "가장 가까운 수",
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
      excess === "0"
        ? "차이는 같지만 더 작은 수가 정답입니다."
        : `정답은 ${short(excess)}만큼 더 가깝습니다.`,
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
  },
  clocks: {
    name: "시계 격자",
    prompt: "시계를 누르면 상하좌우도 함께 돕니다. 모든 바늘을 12시로 맞춰 보세요.",
    editPrompt: "시계를 누르면 그 바늘 하나만 돕니다.",
    picturePrompt: "판이 커서 그림으로 보여 줍니다. 점 하나가 바늘 하나이고, 빈 점은 12시입니다.",
    answer: "최소 조작 횟수",
    bestFound: "찾은 것 중 최소",
    notProven: (bound) => `최솟값이라는 증명은 없습니다. 적어도 ${bound}번은 필요합니다.`,
    solutions: (count) => (count === "1" ? "유일한 해" : `해 ${short(count)}개 중 최소`),
    rows: "행",
    columns: "열",
    positions: "방향 수",
    cell: (row, column) => `${row}행 ${column}열`,
    dial: (cell, hand, mark, isWeight) =>
      `${cell}, 바늘 ${hand}${mark ? `, ${isWeight ? `가중치 ${mark}` : `돌릴 횟수 ${mark}`}` : ""}`,
    turned: "돌린 횟수",
    left: "남은 최소 횟수",
    searching: "최소 횟수를 찾는 중",
    unsolvable: "어떻게 돌려도 풀 수 없는 판입니다. 이유는 풀이 보기에 있습니다.",
    solved: (count, excess) =>
      count === 0
        ? "이미 모든 바늘이 12시입니다."
        : `${count}번 만에 성공!${excess === null ? "" : excess ? ` 최소보다 ${excess}번 많습니다.` : " 최소 횟수입니다."}`,
    hint: (cell) => `${cell}을 돌려 보세요.`,
    showSolution: "돌릴 곳 표시",
    playBest: "정답 재생",
    board: "시계 판",
    turnsPicture: "돌릴 횟수",
    weightsPicture: "가중치",
    steps: {
      firstRow: ({ turns }) =>
        `첫 행의 시계를 눌러 마음대로 돌려 보세요(지금 ${turns}번). 고를 수 있는 것은 이것뿐입니다.`,
      chase: ({ from, to, turns }) =>
        from === to
          ? `이제 ${from}행을 고칠 수 있는 것은 ${from + 1}행뿐이라, 돌릴 횟수가 저절로 정해집니다. 모두 ${turns}번입니다.`
          : `${from + 1}행부터 ${to + 1}행까지도 똑같이 정해집니다. 모두 ${turns}번입니다.`,
      lastRow: ({ wrong, total }) =>
        wrong
          ? `마지막 행은 고칠 방법이 없는데 바늘 ${wrong}개가 12시가 아닙니다. 이 첫 행은 실패이니 다르게 골라 보세요.`
          : `마지막 행까지 모두 12시가 됐습니다. 이 첫 행은 ${total}번 만에 성공합니다.`,
      count: ({ positions, columns, solutions }) =>
        `마지막 행에 남는 값은 첫 행의 일차식이라, 연립방정식 하나로 첫 행 ${positions}^${columns}가지를 모두 확인할 수 있습니다. 성공하는 첫 행은 ${solutions === "0" ? "하나도 없습니다" : `정확히 ${short(solutions)}가지입니다`}.`,
      cheapest: ({ unique, proven }) =>
        unique
          ? "바로 이 첫 행입니다."
          : `첫 행마다 총 횟수가 다른데, ${proven ? "그중" : "찾은 것 중에서는"} 이 첫 행이 가장 적습니다.`,
      witness: ({ sum, positions }) =>
        `이유는 이렇습니다. 바늘 값에 배지의 수를 곱해 모두 더하면 mod ${positions}에서 ${sum}인데, 다 맞춘 판이라면 0이어야 합니다.`,
      invariant: ({ added, sum, positions }) =>
        `이 십자를 돌리면 배지의 합 ${added}만큼 늘어나는데, ${positions}의 배수라서 합은 여전히 ${sum}입니다. 아무 시계나 눌러 확인해 보세요.`,
      answer: ({ total, proven }) =>
        total === null
          ? "어디를 돌려도 합이 변하지 않으니 0이 될 수 없습니다. 정답은 -1입니다."
          : `이 첫 행에서 끝까지 내려가면 모두 ${total}번입니다. ${proven ? "이것이 정답입니다." : "더 적은 해가 있을 수도 있습니다."}`,
    },
  },
};
