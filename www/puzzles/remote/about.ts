import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { picture } from "./picture.js";
import { starters } from "./starters.js";

export const remote: About = {
  words: { en, ko },
  picture,
  number: "1107",
  original: "https://www.acmicpc.net/problem/1107",
  examples: [
    { label: { en: "Type, then step", ko: "입력하고 이동" }, setup: { input: "5457 3 6 7 8" } },
    { label: { en: "Only + is best", ko: "+만 누르면 최선" }, setup: { input: "101 0" } },
    { label: { en: "No broken key", ko: "고장 없음" }, setup: { input: "14124 0" } },
    { label: { en: "A longer channel wins", ko: "더 긴 채널이 유리" }, setup: { input: "888 3 7 8 9" } },
    {
      label: { en: "From above 500,000", ko: "500,000 위에서 내려오기" },
      setup: { input: "500000 8 0 2 3 4 6 7 8 9" },
    },
    { label: { en: "Only 0 works", ko: "0만 멀쩡함" }, setup: { input: "6 9 1 2 3 4 5 6 7 8 9" } },
    { label: { en: "Unreachable", ko: "갈 수 없는 채널" }, setup: { input: "7 3 7 + -" } },
  ],
  starters,
};
