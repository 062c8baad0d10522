import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { baseline } from "./baseline.js";
import { picture } from "./picture.js";
import { starters } from "./starters.js";

export const elevator: About = {
  words: { en, ko },
  picture,
  marking: {
    groups: [{ label: { en: "Whole digits", ko: "숫자 전체" }, of: (place) => place.slice(0, -1) }],
  },
  number: "22251",
  judge: { seconds: 1, megabytes: 512 },
  starters,
  baseline,
};
