import { short } from "../../words/format.js";
import type { PictureText } from "../about.js";
import { type Digits, WORDS } from "./types.js";

const PLACED = {
  en: (tiles: string) => `The tiles placed are ${short(tiles)}.`,
  ko: (tiles: string) => `놓은 조각은 ${short(tiles)}입니다.`,
};

export const picture: PictureText<Digits> = {
  describe({ drawn: { placed, settings }, language, explanation }) {
    const play = placed ? PLACED[language](placed) : WORDS[language].empty;
    return `${WORDS[language].name} (N = ${short(settings.target)}).${explanation ? "" : ` ${play}`}`;
  },
};
