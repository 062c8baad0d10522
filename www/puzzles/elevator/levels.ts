import type { Play } from "../play.js";
import { heading } from "./heading.js";

export const levels: Play["levels"] = [
  {
    name: "one-flip",
    setup: { input: "9 1 1 1" },
    words: {
      en: [
        "One flip",
        heading.en.firstGoal,
        "Which digit is a 1 with a roof?",
        "One flipped segment can turn a digit into another. The cost of a change is the number of segments that differ.",
      ],
      ko: [
        "한 번 반전",
        heading.ko.firstGoal,
        "1에 지붕을 얹으면 어떤 숫자가 될까요?",
        "LED 하나만 반전시켜도 다른 숫자가 됩니다. 바꾸는 비용은 서로 다른 LED의 개수입니다.",
      ],
    },
  },
  {
    name: "tails",
    setup: { input: "9 1 1 5" },
    words: {
      en: [
        "Tails",
        "Find both floors that are one flip from 5.",
        "After you find one, go back to 5 and light another segment.",
        "The 6 has a top and the 9 has a bottom, so each is one flip from 5. A table without those tails gives wrong counts.",
      ],
      ko: [
        "6과 9의 꼬리",
        "5에서 한 번 반전해 만들 수 있는 두 층을 찾아보세요.",
        "하나를 찾았으면 5로 되돌린 뒤 다른 LED를 켜 보세요.",
        "6에는 윗변이, 9에는 아랫변이 있어서 둘 다 5와 LED 하나 차이입니다. 표에서 이 꼬리를 빼먹으면 개수가 틀립니다.",
      ],
    },
  },
  {
    name: "at-most",
    setup: { input: "9 1 2 5" },
    words: {
      en: [
        "At most two",
        "Now you have two flips: find every floor.",
        "You need not spend both flips. One of the floors takes one segment on and one off.",
        "P is a limit, not a target. Every floor that costs from 1 to P flips counts.",
      ],
      ko: [
        "두 번까지",
        "이번에는 두 번까지 반전할 수 있습니다. 모두 찾아보세요.",
        "두 번을 다 쓰지 않아도 됩니다. 하나는 켜고 하나는 꺼야 하는 층도 있습니다.",
        "P는 정확한 횟수가 아니라 상한입니다. 비용이 1 이상 P 이하인 층을 모두 셉니다.",
      ],
    },
  },
  {
    name: "no-floor-zero",
    setup: { input: "9 1 2 6" },
    words: {
      en: [
        "No floor zero",
        "Start from 6 with two flips, and find every real floor.",
        "Four digits are within two flips of 6, but only three are floors.",
        "0 is two flips from 6, but the floors start at 1. A loop that starts at 0 counts one too many.",
      ],
      ko: [
        "0층은 없다",
        "6에서 두 번까지 반전해, 실제로 있는 층을 모두 찾아보세요.",
        "6에서 두 번 안에 만들 수 있는 숫자는 넷이지만 층은 셋뿐입니다.",
        "0도 6에서 두 번이면 되지만 층은 1부터입니다. 반복문을 0부터 돌리면 하나를 더 세게 됩니다.",
      ],
    },
  },
  {
    name: "top-floor",
    setup: { input: "6 1 2 3" },
    words: {
      en: [
        "A low building",
        "The building ends at floor 6: find every floor.",
        "Both floors take one segment off and another on.",
        "7, 8 and 9 are within reach of 3 too, but above the top floor. Only floors up to N count.",
      ],
      ko: [
        "낮은 건물",
        "6층까지만 있는 건물입니다. 모두 찾아보세요.",
        "두 층 모두 LED 하나를 끄고 다른 하나를 켜야 합니다.",
        "7, 8, 9도 만들 수는 있지만 꼭대기 층보다 높습니다. N층까지만 셉니다.",
      ],
    },
  },
  {
    name: "not-itself",
    setup: { input: "3 1 1 2" },
    mayBeImpossible: true,
    words: {
      en: [
        "Anywhere to go?",
        "Find every other floor, or say that there is none.",
        "Count the segments that differ between 2 and 3.",
        "The real floor takes no flip, so it never counts. The answer can be 0.",
      ],
      ko: [
        "갈 곳이 있을까?",
        "다른 층을 모두 찾아보세요. 없다고 생각하면 없다고 답하세요.",
        "2와 3은 LED가 몇 개 다른지 세어 보세요.",
        "지금 층은 반전이 0번이라 세지 않습니다. 그래서 답이 0일 수도 있습니다.",
      ],
    },
  },
  {
    name: "leading-zero",
    setup: { input: "99 2 1 7" },
    words: {
      en: [
        "The zero in front",
        "Two digits, one flip: find both floors.",
        "The 0 on the left has segments too.",
        "The display always shows K digits, and a leading zero can be flipped like any other. Pad numbers with zeros before comparing.",
      ],
      ko: [
        "앞자리의 0",
        "두 자리, 반전은 한 번입니다. 두 층을 찾아보세요.",
        "왼쪽의 0도 LED로 그린 숫자입니다.",
        "디스플레이는 늘 K자리이고, 앞의 0도 반전시킬 수 있습니다. 비교하기 전에 앞을 0으로 채워야 합니다.",
      ],
    },
  },
  {
    name: "shared-flips",
    setup: { input: "99 2 2 11" },
    words: {
      en: [
        "Sharing the flips",
        "Spend two flips on one digit, or one on each.",
        "From 1, a 7 costs one flip and a 4 costs two.",
        "A floor costs the sum of its digits’ costs. So one table of digit against digit prices every floor.",
      ],
      ko: [
        "나눠 쓰기",
        "반전 두 번을 한 자리에 몰아 쓰거나 나눠 써 보세요.",
        "1에서 7은 한 번, 4는 두 번이 듭니다.",
        "층의 비용은 자리별 비용의 합입니다. 숫자끼리의 비용표 하나만 있으면 어느 층이든 계산할 수 있습니다.",
      ],
    },
  },
  {
    name: "whole-method",
    setup: { input: "745 3 2 147" },
    words: {
      en: [
        "Digit by digit",
        "Three digits and a top floor: find them all.",
        "List what each digit can become, and at what cost. If the first becomes 7, mind the top floor.",
        "Go from the left, keeping count of the flips. Only while the digits still equal the top floor’s does N restrict the next one.",
      ],
      ko: [
        "한 자리씩",
        "이번에는 세 자리입니다. 꼭대기 층을 넘지 않는 층을 모두 찾아보세요.",
        "자리마다 어떤 숫자로 몇 번에 바뀌는지 적어 보세요. 첫 자리가 7이면 꼭대기 층을 조심하세요.",
        "왼쪽부터 쓴 반전 횟수를 세며 정해 나갑니다. 앞부분이 N과 같은 동안에만 다음 자리가 N의 제한을 받습니다.",
      ],
    },
  },
];
