import type { Heading } from "../headings.js";

export const heading: Heading = {
  icon: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9 8h6l-4 8",
  originalUrl: "https://www.acmicpc.net/problem/14629",
  en: {
    tab: "Digits",
    title: "Digit tiles",
    rule: ({ tiles }) =>
      `With ${tiles === undefined ? "one tile of each digit" : "the tiles in the tray"}, which number can you make that is nearest to N?`,
    original: "BOJ 14629",
    lesson: "Only two numbers can win",
    firstGoal: "There is only one 9. Tap tiles to get as near to 99 as you can.",
  },
  ko: {
    tab: "숫자 조각",
    title: "숫자 조각",
    rule: ({ tiles }) =>
      `${tiles === undefined ? "0부터 9까지 조각이 하나씩 있을 때," : "상자에 있는 조각으로"} 만들 수 있는 수 중 N에 가장 가까운 것은 무엇일까요?`,
    original: "백준 14629 숫자 조각",
    lesson: "후보는 단 두 개",
    firstGoal: "9는 하나뿐입니다. 조각을 눌러 99에 가장 가까운 수를 만들어 보세요.",
  },
};
