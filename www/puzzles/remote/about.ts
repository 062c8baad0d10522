import type { About } from "../about.js";
import { en, ko } from "./about-words.js";

export const remote: About = {
  words: { en, ko },
  icon: "M9 2h6a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H9a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3zM10 7h4M10 12h0M14 12h0M10 16h0M14 16h0",
  original: "https://www.acmicpc.net/problem/1107",
  starter: "function solution(input) {\n  const [N, M, ...broken] = input.trim().split(/\\s+/).map(Number);",
};
