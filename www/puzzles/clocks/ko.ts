import { amount, short } from "../../words/format.js";
import type { Words } from "./en.js";

const DIALS = {
  one: "시계",
  home: "12시로 맞추",
  away: "12시가 아닌",
  value: (hand: number) => `바늘 ${hand}`,
  prompt: "시계를 누르면 상하좌우도 함께 돕니다. 모든 바늘을 12시로 맞춰 보세요.",
  editPrompt: "시계를 누르면 그 바늘 하나만 돕니다.",
  already: "이미 모든 바늘이 12시입니다.",
};
const LAMPS = {
  one: "전구",
  home: "끄",
  away: "켜진",
  value: (hand: number) => (hand ? "켜짐" : "꺼짐"),
  prompt: "전구를 누르면 상하좌우도 함께 바뀝니다. 모든 전구를 꺼 보세요.",
  editPrompt: "전구를 누르면 그 전구만 바뀝니다.",
  already: "이미 모든 전구가 꺼져 있습니다.",
};
const things = (positions: number) => (positions === 2 ? LAMPS : DIALS);

export const ko: Words = {
  name: "시계 격자",
  things,
  answer: "최소 조작 횟수",
  impossible: "어떻게 돌려도 풀 수 없는 판입니다.",
  bestFound: "찾은 것 중 최소",
  notProven: (bound) => `최솟값이라는 증명은 없습니다. 적어도 ${bound}번은 필요합니다.`,
  solutions: (count) => (count === "1" ? "유일한 해" : `해 ${short(count)}개 중 최소`),
  rows: "행",
  columns: "열",
  positions: "방향 수",
  cell: (row, column) => `${row}행 ${column}열`,
  dial: (cell, value, mark, isWeight) =>
    `${cell}, ${value}${mark !== null ? `, ${isWeight ? `가중치 ${mark}` : `돌릴 횟수 ${mark}`}` : ""}`,
  turned: "누른 횟수",
  left: "남은 최소 횟수",
  searching: "최소 횟수를 찾는 중",
  solved: (count, excess) =>
    `${count}번 만에 성공!${excess === null ? "" : excess ? ` 최소보다 ${excess}번 많습니다.` : " 최소 횟수입니다."}`,
  hint: (cell) => `${cell}을 돌려 보세요.`,
  changeSize: "크기와 방향 수 바꾸기",
  showSolution: "돌릴 곳 표시",
  playBest: "정답 재생",
  zoom: "확대",
  zoomed: (first, last) => `${first}부터 ${last}까지입니다.`,
  pan: { back: "왼쪽으로", up: "위로", down: "아래로", forward: "오른쪽으로" },
  stopped: "탐색을 멈췄습니다.",
  stoppedEarly: "해를 찾기 전에 탐색을 멈췄습니다.",
  resume: "이어서 탐색",
  size: "판의 크기",
  wholeBoard: "판 전체",
  tapToZoom: "누르면 그 부분을 확대합니다.",
  legend: {
    hands: "노란색은 아직 맞춰야 할 곳입니다.",
    turns: "초록색은 정답에서 누르는 곳과 횟수입니다.",
    weights: "초록색은 풀 수 없음을 보이는 가중치입니다.",
  },
  steps({ positions, rows, columns, solutions, total, proven, map, row: first }) {
    const { one, home, away } = things(positions);
    const working = `성공하는 것은 ${solutions === "0" ? "하나도 없습니다" : `${amount(solutions)}가지입니다`}.`;
    return {
      firstRow: () =>
        `순서는 상관없고 ${positions}번 누르면 제자리이니, ${one}마다 0~${positions - 1}번 중에서만 고르면 됩니다. 1행은 적힌 숫자대로 찍었고, 판은 그만큼 누른 뒤의 모습입니다.`,
      guess: () => "맞게 찍었는지는 아직 모릅니다. 확인하려면 1행은 이대로 고정하고 더 누르지 않습니다.",
      dial: ({ cell, turns }) =>
        `테두리 친 ${(cell % columns) + 1}열 ${one}는 이제 바로 아래에서만 바꿀 수 있습니다. ${
          !turns ? "이미 맞아" : positions === 2 ? "켜져" : `12시에서 ${positions - turns}칸 지나`
        } 있으니 ${turns ? `바로 아래를 ${turns}번 누릅니다` : "바로 아래는 누르지 않습니다"}.`,
      row: ({ row, turns }) =>
        `${row ? "같은 방법으로 내려갑니다. " : ""}${row + 1}행을 모두 ${home}려면 ${row + 2}행의 횟수는 저절로 정해집니다. 합쳐서 ${turns}번입니다.`,
      lastRow: ({ wrong, turns }) =>
        wrong
          ? `마지막 행은 고쳐 줄 행이 없는데 ${away} ${one}가 ${wrong}개 남았습니다. 이 첫 행은 실패입니다.`
          : `마지막 행까지 모두 맞았습니다. 이 첫 행은 ${turns}번 만에 성공합니다.`,
      works: ({ turns, another }) =>
        `${another ? `다른 첫 행${first && `(${first})`}으로 해 보면 끝까지 맞습니다.` : "이 첫 행은 끝까지 맞습니다."} 모두 ${turns}번입니다.${turns > 1 ? " 이것만으로는 최소인지 알 수 없습니다." : ""}`,
      map: ({ all }) =>
        `첫 행이 나머지를 정하니 첫 행 ${amount(all)}가지만 다 해 봅니다. ${map ? "칸의 왼쪽 숫자에 위쪽 숫자를 이으면 그 첫 행입니다. " : ""}${working}${
          !map?.ties
            ? ""
            : map.least < map.most
              ? ` 최솟값은 동그라미 친 칸의 ${map.least}번입니다.`
              : ` ${map.ties > 1 ? "모두 " : ""}${map.least}번이 듭니다.`
        }${map ? ` 테두리 친 칸(첫 행 ${[...map.row].join(" ")})은 ${map.total < 0 ? "실패" : `${map.total}번`}입니다.` : ""}`,
      effect: ({ cell }) =>
        `전부 해 보지 않고도 알 수 있을까요? 다 맞춘 판에서 1행 ${cell + 1}열만 한 번 ${rows > 1 ? "누르고 내려가" : "눌러"} 봅니다. 마지막 행에 남는 값을 ‘효과’라고 합시다.`,
      sum: () =>
        `효과는 그대로 더해집니다(mod ${positions}). 1행을 안 누른 결과에 ‘누른 횟수 × 효과’를 더하면 마지막 행이 바로 나옵니다.`,
      count: () =>
        `1행의 횟수를 미지수로 둡니다. 합이 모두 0이어야 하니 열마다 하나씩 방정식 ${columns}개를 풀면 됩니다. ${working}`,
      cheapest: () =>
        solutions === "1"
          ? "성공하는 첫 행은 이것뿐입니다."
          : `${proven ? "성공하는" : "지금까지 찾은"} 첫 행 중에 이보다 횟수가 적은 것은 없습니다.`,
      witness: ({ sum }) =>
        `왜 안 될까요? ${one}의 값에 적힌 숫자를 곱해 모두 더하면 mod ${positions}에서 ${sum}인데, 다 맞춘 판이라면 0이어야 합니다.`,
      invariant: ({ added, sum }) =>
        `이 십자를 돌리면 적힌 숫자의 합 ${added}만큼 늘어나는데, ${positions}의 배수라서 합은 여전히 ${sum}입니다.`,
      work: ({ all, fast }) =>
        `다 해 보려면 첫 행마다 한 번씩 내려갑니다. 방정식을 쓰면 식을 세울 때 ${columns + 1}번, 그 뒤에는 해 하나당 한 번만 내려갑니다.${BigInt(fast) < BigInt(all) ? "" : " 이 판에서는 이득이 없습니다."}`,
      answer: () =>
        solutions === "0"
          ? "어디를 눌러도 적힌 숫자를 곱한 합이 변하지 않으니 0이 될 수 없습니다. 정답은 -1입니다."
          : `${proven ? "" : "찾은 것 중 "}최소는 ${total}번입니다.${total ? " 적힌 숫자대로 누르면 됩니다." : ""} ${proven ? "이것이 정답입니다." : "더 적은 해가 있을 수도 있습니다."}`,
    };
  },
  invitations: {
    row: "1행을 눌러 횟수를 바꿔 보세요.",
    map: "칸을 누르면 그 첫 행으로 내려가 봅니다.",
    effect: "1행을 눌러 다른 효과도 보세요.",
    sum: "줄을 누르면 그 효과를 한 번 더 더합니다.",
    witness: "아무 곳이나 눌러 합을 바꿔 보세요.",
  },
  firstRow: "첫 행",
  lastRow: "마지막 행",
  unturned: "그대로 둘 때",
  effect: (column) => `효과 ${column}`,
  outcome: (total) => (total < 0 ? "실패" : `총 횟수 ${total}`),
  firstRows: ["모든 첫 행", "성공하는 첫 행"],
  chases: ["다 해 볼 때 내려가는 횟수", "방정식을 쓸 때 내려가는 횟수"],
};
