import type { Play } from "../play.js";
import { scoreAgainstPar } from "../shared/score.js";
import { litBoard } from "./heading.js";
import { levels } from "./levels.js";
import type { Clocks } from "./types.js";

const TURNS = { en: "Turns", ko: "누른 횟수" };

export const play: Play<Clocks> = {
  levels,
  firstTaps: 1,
  variant: {
    name: { en: "Lights Out", ko: "라이츠 아웃" },
    setup: litBoard(5),
    isLike: ({ positions }) => positions === "2",
  },
  words: {
    en: {
      goal: ({ positions }) =>
        `A tap also changes the four neighbours. ${positions === "2" ? "Switch every lamp off" : "Bring every hand to twelve"} in the fewest taps.`,
      nudge: "Once the first row is decided, only the one below can still fix each of the others.",
      impossible: "It can’t be done",
    },
    ko: {
      goal: ({ positions }) =>
        `누르면 상하좌우도 함께 바뀝니다. 되도록 적게 눌러서 ${positions === "2" ? "불을 모두 끄세요" : "바늘을 모두 12시로 맞추세요"}.`,
      nudge: "첫 행을 정하고 나면, 각 칸은 바로 아래 칸으로만 고칠 수 있습니다.",
      impossible: "풀 수 없음",
    },
  },
  score: ({ moves, language }, par) => scoreAgainstPar(TURNS[language], moves.length, par, language),
  plan: ({ known }) => known.asSet,
};
