import type { View } from "../../frame/backend.js";
import { withCore } from "../../wasm/instance.js";
import type { Setup } from "../../wasm/types.js";
import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { partOf, showsPart } from "./board.js";
import cMain from "./mains/clocks_main.c" with { type: "text" };
import cppMain from "./mains/clocks_main.cpp" with { type: "text" };
import pythonMain from "./mains/clocks_main.py" with { type: "text" };
import javaMain from "./mains/Main.java" with { type: "text" };
import { picture } from "./picture.js";
import { plain } from "./plain.js";
import { starters } from "./starters.js";
import type { Clocks } from "./types.js";

/** The longest text of a board that is proven on the spot. */
const QUICK_INPUT_LENGTH = 300;

const board = (input: string, positions?: string): Setup => ({ puzzle: "clocks", input, positions });
const square = (side: number, hand: string) => Array(side).fill(hand.repeat(side)).join("/");
const scrambled = (side: number, positions?: string) =>
  withCore((core) => core.surprise(board(square(side, "0"), positions), 1));

export const clocks: About = {
  words: { en, ko },
  picture,
  marking: {
    groups: [
      { label: { en: "Whole rows", ko: "행 전체" }, of: (place) => place.replace(/c\d+$/, "") },
      { label: { en: "Whole columns", ko: "열 전체" }, of: (place) => place.replace(/^r\d+/, "") },
    ],
  },
  number: "131702",
  original: "https://school.programmers.co.kr/learn/courses/30/lessons/131702",
  starters,
  plain,
  call: {
    mains: { python: pythonMain, cpp: cppMain, c: cMain, java: javaMain },
    argument: 'text.trim().split("\\n").slice(1).map((row) => row.split(" ").map(Number))',
  },
  isViewUnlinked: (view: View<Clocks>) =>
    showsPart(view) && JSON.stringify(partOf(view)) !== JSON.stringify(partOf({ ...view, own: {} })),
  looksLike: /^[^\d]*[[{]\s*[[{]/,
  isQuick: ({ input = "", positions }) => input.length <= QUICK_INPUT_LENGTH && !positions,
  examples: [
    {
      label: { en: "Lights Out 5×5", ko: "라이츠 아웃 5×5" },
      setup: { input: square(5, "1"), positions: "2" },
    },
    { label: { en: "12 positions", ko: "12방향 시계" }, setup: () => scrambled(4, "12") },
    { label: { en: "30×30: a billion solutions", ko: "30×30: 해가 10억 개" }, setup: () => scrambled(30) },
    { label: { en: "39×39: a long search", ko: "39×39: 오래 걸리는 탐색" }, setup: () => scrambled(39) },
    { label: { en: "255×255: a fractal", ko: "255×255: 프랙털" }, setup: () => board(square(255, "1"), "2") },
  ],
};
