import type { Setup } from "../../wasm/types.js";
import type { Heading } from "../headings.js";

/** Lights Out, with every lamp lit. */
export const litBoard = (side: number): Setup => ({
  puzzle: "clocks",
  input: Array(side).fill("1".repeat(side)).join("/"),
  positions: "2",
});

export const heading: Heading = {
  icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5h4",
  originalUrl: "https://school.programmers.co.kr/learn/courses/30/lessons/131702",
  en: {
    tab: "Clocks",
    title: "The grid of clocks",
    rule: ({ positions }) =>
      positions === "2"
        ? "One turn switches a lamp and its four neighbours: how few turns put them all out?"
        : "One turn moves a hand and its four neighbours a step clockwise: how few turns bring them all to twelve?",
    original: "Programmers 131702",
    lesson: "The first row decides everything",
    firstGoal: "Tap one dial so that every hand points up.",
  },
  ko: {
    tab: "시계",
    title: "시계 격자",
    rule: ({ positions }) =>
      positions === "2"
        ? "전구 하나를 누르면 상하좌우도 함께 바뀝니다. 최소 몇 번 눌러야 모두 꺼질까요?"
        : "시계 하나를 돌리면 상하좌우도 함께 돕니다. 최소 몇 번 돌려야 모두 12시가 될까요?",
    original: "프로그래머스 131702 고고학 최고의 발견",
    lesson: "첫 행이 모든 것을 정한다",
    firstGoal: "시계 하나만 눌러서 바늘을 모두 12시로 맞춰 보세요.",
  },
};
