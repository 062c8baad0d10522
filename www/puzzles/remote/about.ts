import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { baseline } from "./baseline.js";
import { picture } from "./picture.js";
import { starters } from "./starters.js";

export const remote: About = {
  words: { en, ko },
  picture,
  number: "1107",
  starters,
  baseline,
};
