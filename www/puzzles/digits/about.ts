import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { SLOT } from "./drawing.js";

export const digits: About = {
  words: { en, ko },
  marking: {
    placeOf: (cell, { moves }) => (cell.startsWith(SLOT) ? moves[Number(cell.slice(SLOT.length))] : cell),
  },
  icon: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9 8h6l-4 8",
  original: "https://www.acmicpc.net/problem/14629",
  starter: "function solution(input) {\n  const N = Number(input);",
};
