import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { picture } from "./picture.js";
import { plain } from "./plain.js";
import { starters } from "./starters.js";

export const elevator: About = {
  words: { en, ko },
  picture,
  marking: {
    groups: [{ label: { en: "Whole digits", ko: "숫자 전체" }, of: (place) => place.slice(0, -1) }],
  },
  number: "22251",
  original: "https://www.acmicpc.net/problem/22251",
  examples: [
    { label: { en: "A million floors", ko: "100만 층" }, setup: { input: "999999 6 12 123456" } },
    {
      label: { en: "Too many to loop over", ko: "반복문으로는 불가능" },
      setup: { input: `${"9".repeat(18)} 18 30 ${"123456".repeat(3)}` },
    },
  ],
  starters,
  plain,
};
