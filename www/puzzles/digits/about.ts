import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { SLOT } from "./drawing.js";
import { picture } from "./picture.js";
import { plain } from "./plain.js";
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
    { label: { en: "Other tiles", ko: "다른 조각으로" }, setup: { input: "2025", tiles: "011559" } },
  ],
  starters,
  plain,
};
