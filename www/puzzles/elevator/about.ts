import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { picture } from "./picture.js";
import { starters } from "./starters.js";

export const elevator: About = {
  words: { en, ko },
  picture,
  marking: { whole: { label: { en: "Whole digits", ko: "숫자 전체" }, of: (place) => place.slice(0, -1) } },
  number: "22251",
  original: "https://www.acmicpc.net/problem/22251",
  examples: [
    { label: { en: "One digit", ko: "한 자리" }, setup: { input: "9 1 2 5" } },
    { label: { en: "Two digits", ko: "두 자리" }, setup: { input: "48 2 5 35" } },
    { label: { en: "Leading zeros flip too", ko: "앞의 0도 반전" }, setup: { input: "100 3 3 8" } },
    { label: { en: "1001 becomes 7007", ko: "1001이 7007로" }, setup: { input: "9999 4 2 1001" } },
    { label: { en: "No other floor", ko: "다른 층이 없음" }, setup: { input: "1 1 1 1" } },
    { label: { en: "A million floors", ko: "100만 층" }, setup: { input: "999999 6 12 123456" } },
    {
      label: { en: "Too many to loop over", ko: "반복문으로는 불가능" },
      setup: { input: `${"9".repeat(18)} 18 30 ${"123456".repeat(3)}` },
    },
  ],
  starters,
};
