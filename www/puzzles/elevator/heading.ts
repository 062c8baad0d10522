import type { Heading } from "../headings.js";

export const heading: Heading = {
  icon: "M9 3h6M9 12h6M9 21h6M17 5v5M17 14v5M7 5v5M7 14v5",
  originalUrl: "https://www.acmicpc.net/problem/22251",
  en: {
    tab: "Elevator",
    title: "The seven-segment elevator",
    rule: () =>
      "Flip at least one and at most P segments: how many of the floors 1 to N can the display show instead of X?",
    original: "BOJ 22251",
    lesson: "Count the floors, digit by digit",
    firstGoal: "Light one segment so that floor 1 reads as another floor.",
  },
  ko: {
    tab: "엘리베이터",
    title: "7세그먼트 엘리베이터",
    rule: () => "LED를 1개 이상 P개 이하로 반전시켜서, X층 대신 보여 줄 수 있는 1~N층은 몇 개일까요?",
    original: "백준 22251 빌런 호석",
    lesson: "자리마다 세는 층수",
    firstGoal: "LED 하나를 켜서 1층을 다른 층으로 속여 보세요.",
  },
};
