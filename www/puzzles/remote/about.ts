import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { baseline } from "./baseline.js";
import { picture } from "./picture.js";
import { starters } from "./starters.js";

export const remote: About = {
  words: { en, ko },
  picture,
  number: "1107",
  judge: { seconds: 2, megabytes: 256 },
  starters,
  baseline,
};
