import type { Play } from "../play.js";
import { scoreAgainstPar } from "../shared/score.js";
import { holdButton } from "./hold.js";
import { levels } from "./levels.js";
import type { Remote } from "./types.js";

const PRESSES = { en: "Presses", ko: "누른 횟수" };

export const play: Play<Remote> = {
  levels,
  firstTaps: 2,
  words: {
    en: {
      goal: () => "Reach the target channel in as few presses as you can.",
      nudge: "Compare three routes: no typing, typing a channel below the target, and typing one above it.",
      impossible: "It can’t be done",
    },
    ko: {
      goal: () => "되도록 적게 눌러서 목표 채널로 가 보세요.",
      nudge: "세 가지를 비교해 보세요. +/−만 쓰기, 아래 채널에서 올라가기, 위 채널에서 내려오기.",
      impossible: "이동 불가",
    },
  },
  score: ({ drawn, language }, par) => scoreAgainstPar(PRESSES[language], drawn.tv.presses, par, language),
  shortcut: holdButton,
};
