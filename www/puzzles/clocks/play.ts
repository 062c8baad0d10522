import type { Play } from "../play.js";
import { scoreAgainstPar } from "../shared/score.js";
import { levels } from "./levels.js";
import type { Clocks } from "./types.js";

const TURNS = { en: "Turns", ko: "돌린 횟수" };

export const play: Play<Clocks> = {
  levels,
  words: {
    en: {
      goal: "Solve the board in as few turns as you can.",
      nudge: "Once the first row is decided, only the one below can still fix each of the others.",
      impossible: "It can’t be done",
    },
    ko: {
      goal: "되도록 적게 눌러서 판을 맞춰 보세요.",
      nudge: "첫 행을 정하고 나면, 각 칸은 바로 아래 칸으로만 고칠 수 있습니다.",
      impossible: "풀 수 없는 판이다",
    },
  },
  score: ({ moves, language }, par) => scoreAgainstPar(TURNS[language], moves.length, par, language),
  overPar: ({ moves, known: { asSet } }) =>
    asSet?.status === "minimal" ? String(moves.length - asSet.total) : null,
};
