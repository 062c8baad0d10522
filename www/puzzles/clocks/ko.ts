import { short } from "../../words/format.js";
import type { Words } from "./en.js";

export const ko: Words = {
  name: "시계 격자",
  prompt: "시계를 누르면 상하좌우도 함께 돕니다. 모든 바늘을 12시로 맞춰 보세요.",
  editPrompt: "시계를 누르면 그 바늘 하나만 돕니다.",
  answer: "최소 조작 횟수",
  impossible: "어떻게 돌려도 풀 수 없는 판입니다. 이유는 풀이 보기에 있습니다.",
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
  solved: (count, excess) =>
    count === 0
      ? "이미 모든 바늘이 12시입니다."
      : `${count}번 만에 성공!${excess === null ? "" : excess ? ` 최소보다 ${excess}번 많습니다.` : " 최소 횟수입니다."}`,
  hint: (cell) => `${cell}을 돌려 보세요.`,
  showSolution: "돌릴 곳 표시",
  playBest: "정답 재생",
  zoom: "확대",
  zoomed: (first, last) => `${first}부터 ${last}까지입니다. 지도에서 다른 곳을 고를 수 있습니다.`,
  pan: { back: "왼쪽으로", up: "위로", down: "아래로", forward: "오른쪽으로" },
  stopped: "탐색을 멈췄습니다.",
  stoppedEarly: "해를 찾기 전에 탐색을 멈췄습니다.",
  resume: "이어서 탐색",
  board: "시계 판",
  turnsPicture: "돌릴 횟수",
  weightsPicture: "가중치",
  steps: {
    firstRow: ({ turns }) =>
      `첫 행은 마음대로 돌릴 수 있습니다(여기서는 ${turns}번). 고를 수 있는 것은 이것뿐입니다.`,
    chase: ({ from, to, turns }) =>
      from === to
        ? `이제 ${from}행을 고칠 수 있는 것은 ${from + 1}행뿐이라, 돌릴 횟수가 저절로 정해집니다. 모두 ${turns}번입니다.`
        : `${from + 1}행부터 ${to + 1}행까지도 똑같이 정해집니다. 모두 ${turns}번입니다.`,
    lastRow: ({ wrong, total }) =>
      wrong
        ? `마지막 행은 고칠 방법이 없는데 바늘 ${wrong}개가 12시가 아닙니다. 이 첫 행은 실패입니다.`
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
      `이 십자를 돌리면 배지의 합 ${added}만큼 늘어나는데, ${positions}의 배수라서 합은 여전히 ${sum}입니다.`,
    answer: ({ total, proven }) =>
      total === null
        ? "어디를 돌려도 합이 변하지 않으니 0이 될 수 없습니다. 정답은 -1입니다."
        : `이 첫 행에서 끝까지 내려가면 모두 ${total}번입니다. ${proven ? "이것이 정답입니다." : "더 적은 해가 있을 수도 있습니다."}`,
  },
};
