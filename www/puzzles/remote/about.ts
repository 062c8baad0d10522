import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { picture } from "./picture.js";
import { plain } from "./plain.js";
import { starters } from "./starters.js";

export const remote: About = {
  words: { en, ko },
  picture,
  number: "1107",
  original: "https://www.acmicpc.net/problem/1107",
  examples: [{ label: { en: "Unreachable", ko: "갈 수 없는 채널" }, setup: { input: "7 3 7 + -" } }],
  starters,
  plain,
};
