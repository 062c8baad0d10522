// Puzzles that no level shows: other rules, and sizes beyond the judge's.

import { withCore } from "../wasm/instance.js";
import type { Kind, Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { litBoard } from "./clocks/heading.js";

export interface Example {
  label: Record<Language, string>;
  /** In canonical form, or a function where that would be long. */
  setup: Omit<Setup, "puzzle"> | (() => Setup);
}

function scrambled(side: number, positions?: string) {
  const input = Array(side).fill("0".repeat(side)).join("/");
  return withCore((core) => core.surprise({ puzzle: "clocks", input, positions }, 1));
}

/** The remote and the tiles back up and change length, and the clocks' unturned first row fails. */
export const TEACHING_INPUTS: Record<Kind, string> = {
  elevator: "48 2 5 35",
  remote: "3316 4 0 1 2 8",
  digits: "1001",
  clocks: "0130/1200/3022/0200",
};

const BACKING_UP = { en: "Backing up one place", ko: "한 자리 되돌아가기" };

export const EXAMPLES: Record<Kind, Example[]> = {
  elevator: [
    { label: { en: "A million floors", ko: "100만 층" }, setup: { input: "999999 6 12 123456" } },
    {
      label: { en: "Too many to loop over", ko: "반복문으로는 불가능" },
      setup: { input: `${"9".repeat(18)} 18 30 ${"123456".repeat(3)}` },
    },
  ],
  remote: [
    { label: BACKING_UP, setup: { input: "5700 3 0 1 8" } },
    { label: { en: "Unreachable", ko: "갈 수 없는 채널" }, setup: { input: "7 3 7 + -" } },
  ],
  digits: [
    { label: BACKING_UP, setup: { input: "21000" } },
    { label: { en: "Other tiles", ko: "다른 조각으로" }, setup: { input: "2025", tiles: "011559" } },
  ],
  clocks: [
    {
      label: { en: "Lights Out 5×5", ko: "라이츠 아웃 5×5" },
      setup: litBoard(5),
    },
    { label: { en: "12 positions", ko: "12방향 시계" }, setup: () => scrambled(4, "12") },
    { label: { en: "30×30: a billion solutions", ko: "30×30: 해가 10억 개" }, setup: () => scrambled(30) },
    { label: { en: "39×39: a long search", ko: "39×39: 오래 걸리는 탐색" }, setup: () => scrambled(39) },
    { label: { en: "255×255: a fractal", ko: "255×255: 프랙털" }, setup: () => litBoard(255) },
  ],
};
