import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { compare } from "./compare.js";
import { SLOT } from "./drawing.js";
import { picture } from "./picture.js";
import { starters } from "./starters.js";

export const digits: About = {
  words: { en, ko },
  picture,
  marking: {
    placeOf: (cell, { moves }) => (cell.startsWith(SLOT) ? moves[Number(cell.slice(SLOT.length))] : cell),
  },
  number: "14629",
  original: "https://www.acmicpc.net/problem/14629",
  examples: [
    { label: { en: "A repeated digit", ko: "겹치는 숫자" }, setup: { input: "333" } },
    { label: { en: "A tie", ko: "차이가 같을 때" }, setup: { input: "11" } },
    { label: { en: "A shorter answer", ko: "더 짧은 정답" }, setup: { input: "1000" } },
    { label: { en: "Backing up", ko: "앞자리로 되돌아가기" }, setup: { input: "2100" } },
    { label: { en: "Past the largest", ko: "최댓값을 넘는 N" }, setup: { input: "1000000000000" } },
    { label: { en: "Other tiles", ko: "다른 조각으로" }, setup: { input: "2025", tiles: "011559" } },
  ],
  starters,
  compare,
};
