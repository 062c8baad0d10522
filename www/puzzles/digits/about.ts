import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { baseline } from "./baseline.js";
import { SLOT } from "./drawing.js";
import { picture } from "./picture.js";
import { starters } from "./starters.js";

export const digits: About = {
  words: { en, ko },
  picture,
  marking: {
    placeOf: (cell, { moves }) => (cell.startsWith(SLOT) ? moves[Number(cell.slice(SLOT.length))] : cell),
  },
  number: "14629",
  starters,
  baseline,
};
