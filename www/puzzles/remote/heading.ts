import { short } from "../../words/format.js";
import type { Heading } from "../headings.js";

export const heading: Heading = {
  icon: "M9 2h6a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H9a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3zM10 7h4M10 12h0M14 12h0M10 16h0M14 16h0",
  originalUrl: "https://www.acmicpc.net/problem/1107",
  en: {
    tab: "Remote",
    title: "The broken remote",
    rule: ({ start = "100" }) =>
      `The TV is on channel ${short(start)} and some keys are broken: how few presses reach channel N?`,
    original: "BOJ 1107",
    lesson: "Why the loop must pass 500,000",
    firstGoal: "Get the TV to channel 42.",
  },
  ko: {
    tab: "리모컨",
    title: "고장 난 리모컨",
    rule: ({ start = "100" }) =>
      `지금 채널은 ${short(start)}번이고 버튼 몇 개가 고장 났습니다. 최소 몇 회 눌러야 N번 채널로 갈까요?`,
    original: "백준 1107 리모컨",
    lesson: "500,000을 넘어서 찾아야 하는 이유",
    firstGoal: "TV를 42번 채널에 맞춰 보세요.",
  },
};
