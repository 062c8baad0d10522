import type { About } from "../about.js";
import { en, ko } from "./about-words.js";

export const elevator: About = {
  words: { en, ko },
  marking: { whole: { label: { en: "Whole digits", ko: "숫자 전체" }, of: (place) => place.slice(0, -1) } },
  icon: "M9 3h6M9 12h6M9 21h6M17 5v5M17 14v5M7 5v5M7 14v5",
  original: "https://www.acmicpc.net/problem/22251",
  starter: "function solution(input) {\n  const [N, K, P, X] = input.trim().split(/\\s+/).map(Number);",
};
