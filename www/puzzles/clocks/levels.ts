import type { Play } from "../play.js";
import { heading } from "./heading.js";

export const levels: Play["levels"] = [
  {
    name: "one-turn",
    setup: { input: "030/333/030" },
    words: {
      en: [
        "One turn",
        heading.en.firstGoal,
        "A turn moves a plus shape. Find the middle of the plus.",
        "A turn moves one hand and its four neighbours a quarter clockwise.",
      ],
      ko: [
        "한 번 돌리기",
        heading.ko.firstGoal,
        "누르면 십자 모양으로 함께 돕니다. 십자의 가운데를 찾아보세요.",
        "시계 하나를 누르면 그 시계와 상하좌우가 함께 시계 방향으로 한 칸 돕니다.",
      ],
    },
  },
  {
    name: "corners",
    setup: { input: "330/303/033" },
    words: {
      en: [
        "Corners",
        "Bring every hand to twelve: two turns are enough.",
        "At a corner, the plus loses two of its arms.",
        "At the edge, a turn moves fewer dials. A program must check its bounds.",
      ],
      ko: [
        "모서리",
        "모두 12시로 맞춰 보세요. 두 번이면 충분합니다.",
        "모서리에서는 십자의 팔 두 개가 잘립니다.",
        "가장자리에서는 함께 도는 시계가 적습니다. 코드에서는 범위 검사가 필요합니다.",
      ],
    },
  },
  {
    name: "clockwise-only",
    setup: { input: "010/111/010" },
    words: {
      en: [
        "The long way round",
        "These hands are just past twelve: bring them home.",
        "Hands never go back. Keep turning the same dial.",
        "A hand at three o’clock needs three turns, not one. A fourth turn would undo them, so no dial needs more than three.",
      ],
      ko: [
        "먼 길로 돌아서",
        "12시를 막 지난 바늘들을 제자리로 돌려놓으세요.",
        "바늘은 거꾸로 돌지 않습니다. 같은 시계를 계속 눌러 보세요.",
        "3시 방향 바늘은 한 번이 아니라 세 번 돌려야 합니다. 네 번 돌리면 제자리이므로, 어느 시계든 0~3번이면 충분합니다.",
      ],
    },
  },
  {
    name: "any-order",
    setup: { input: "0300/3320/0232/0023" },
    words: {
      en: [
        "Overlaps",
        "Three turns overlap here: find them.",
        "A hand at six o’clock lies under two of the pluses.",
        "Overlapping turns just add up. The order does not matter, only how often each dial is turned.",
      ],
      ko: [
        "겹치는 십자",
        "십자 세 개가 겹쳐 있습니다. 찾아서 눌러 보세요.",
        "6시 방향 바늘에는 십자 두 개가 겹쳐 있습니다.",
        "겹친 회전은 그냥 더해집니다. 순서는 상관없고, 각 시계를 몇 번 돌렸는지만 중요합니다.",
      ],
    },
  },
  {
    name: "chase",
    setup: { input: "302/301/220" },
    words: {
      en: [
        "Chase it down",
        "Solve this one: you need never turn a dial of the top row.",
        "Fix each hand of the top row by turning the dial below it. Then do the same for the middle row.",
        "Once a row is left alone, only the dial below can fix each of its hands. Every turn is forced: this is chasing.",
      ],
      ko: [
        "아래로 밀어내기",
        "첫 행은 누르지 않아도 풀리는 판입니다. 풀어 보세요.",
        "첫 행의 바늘은 바로 아래 시계를 눌러 맞춥니다. 둘째 행도 똑같이 하세요.",
        "한 행을 더 건드리지 않기로 하면, 그 행의 바늘은 바로 아래 시계로만 고칠 수 있습니다. 이렇게 한 행씩 맞춰 내려가는 것이 밀어내기입니다.",
      ],
    },
  },
  {
    name: "first-row",
    setup: { input: "323/122/323" },
    words: {
      en: [
        "The first row decides",
        "Turn one dial of the top row once, then chase: which dial works?",
        "If the bottom row ends up wrong, restart with another dial. Try a corner.",
        "Chasing fixes every row but the last. Only the right first row fixes that too, so a program must check the last row.",
      ],
      ko: [
        "첫 행이 정한다",
        "첫 행에서 하나를 한 번 누른 뒤, 앞 레벨처럼 아래 시계로 한 행씩 맞춰 보세요.",
        "마지막 행이 안 맞으면 처음부터 다른 시계로 해 보세요. 모서리부터요.",
        "밀어내기로는 마지막 행을 고칠 수 없습니다. 첫 행을 맞게 골랐을 때만 마지막 행도 맞으므로, 코드는 마지막 행을 꼭 확인해야 합니다.",
      ],
    },
  },
  {
    name: "more-than-once",
    setup: { input: "00/01" },
    words: {
      en: [
        "Small but stubborn",
        "Only one hand is wrong: put it right.",
        "One dial of the top row must be turned twice.",
        "A dial of the first row may need 0, 1, 2 or 3 turns. Trying only 0 and 1 misses this board.",
      ],
      ko: [
        "작지만 만만찮은 판",
        "틀린 바늘은 하나뿐입니다. 맞춰 보세요.",
        "첫 행의 시계 하나는 두 번 눌러야 합니다.",
        "첫 행의 시계는 0번부터 3번까지 모두 시도해야 합니다. 0번과 1번만 해 보면 이 판은 못 풉니다.",
      ],
    },
  },
  {
    name: "cheaper",
    setup: { input: "3023/2110/0200/0000" },
    words: {
      en: [
        "A cheaper way",
        "Plain chasing solves this board, but can you do it in four turns?",
        "Start with the two middle dials of the top row, then chase.",
        "Plain chasing takes 12 turns here, and another first row takes 4. Try every first row, and keep the cheapest.",
      ],
      ko: [
        "더 적은 횟수로",
        "그냥 밀어내도 풀리는 판입니다. 네 번 만에도 풀 수 있을까요?",
        "첫 행의 가운데 두 시계부터 누른 뒤 밀어내 보세요.",
        "그냥 밀어내면 12번, 첫 행을 바꾸면 4번입니다. 처음 찾은 해에서 멈추지 말고, 첫 행을 전부 시도해 최솟값을 골라야 합니다.",
      ],
    },
  },
  {
    name: "no-way",
    setup: { input: "100/000" },
    mayBeImpossible: true,
    words: {
      en: [
        "Is there a way?",
        "Solve it, or say that it can’t be done.",
        "Watch the four corners. Each turn moves one corner of each diagonal.",
        "Each turn moves one corner of each diagonal, so the two diagonals’ sums stay one step apart and never both reach zero. When no first row works, nothing does.",
      ],
      ko: [
        "길이 있을까?",
        "풀어 보세요. 풀 수 없다고 생각하면 그렇다고 답하세요.",
        "네 모서리를 보세요. 어디를 누르든 두 대각선에서 모서리가 하나씩 돕니다.",
        "어디를 눌러도 (왼쪽 위 + 오른쪽 아래)와 (오른쪽 위 + 왼쪽 아래)가 함께 한 칸씩 돌아서, 처음의 한 칸 차이가 없어지지 않습니다. 통하는 첫 행이 없으면 해도 없습니다.",
      ],
    },
  },
  {
    name: "whole-method",
    setup: { input: "313/122/213" },
    mayBeImpossible: true,
    words: {
      en: [
        "On your own",
        "Solve it, or say that it can’t be done.",
        "Try first rows in order, and chase each. This one needs no dial turned twice.",
        "Try each first row, chase, check the last row, and keep the cheapest. That is the whole method, and a loop does it far faster than you.",
      ],
      ko: [
        "혼자 힘으로",
        "풀어 보세요. 풀 수 없다고 생각하면 그렇다고 답하세요.",
        "첫 행을 차례로 바꿔 가며 밀어내 보세요. 같은 시계를 두 번 누를 필요는 없습니다.",
        "첫 행을 하나씩 정하고, 밀어내고, 마지막 행을 확인하고, 최솟값을 고릅니다. 이것이 풀이의 전부이고, 반복문이 대신 해 줍니다.",
      ],
    },
  },
];
