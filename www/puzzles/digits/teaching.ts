import type { View } from "../../frame/backend.js";
import { withCore } from "../../wasm/instance.js";
import type { DigitsQuestion, DigitsStepView } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import buildingStyles from "../shared/building.css";
import { type Building, buildingOfQuestion, buildingOfStep, whole } from "../shared/building.js";
import { drawSpellProgress } from "../shared/number-rows.js";
import { wordsOfSpelling } from "../shared/question-words.js";
import { BUILDING_RECAP } from "../shared/recap.js";
import type { Teaching } from "../teaching.js";
import { drawRack } from "./rack.js";
import { draw, nearest } from "./steps.js";
import styles from "./teaching.css";
import type { Digits } from "./types.js";

const WINNER_WORDS = {
  en: {
    prompt: "Both numbers are built. Press the one that is the answer.",
    gaps: (mine: string, other: string) => `It is ${short(mine)} away from N, and the other ${short(other)}.`,
    tie: "They are equally near, and then the smaller one wins.",
  },
  ko: {
    prompt: "후보 두 개가 다 나왔습니다. 정답인 쪽을 눌러 보세요.",
    gaps: (mine: string, other: string) =>
      `고른 수는 N과의 차이가 ${short(mine)}, 다른 수는 ${short(other)}입니다.`,
    tie: "차이가 같을 때는 작은 수가 정답입니다.",
  },
};

function buildingOf(step: DigitsStepView, view: View<Digits>): Building {
  const { target } = view.drawn.settings;
  switch (step.kind) {
    case "tree": {
      const { length } = step.path;
      return {
        digits: step.path,
        length: Math.max(length, target.length),
        lit: [Math.max(0, length - 1), length],
      };
    }
    case "spell":
      return buildingOfStep(step.progress);
    case "plan":
      return { digits: "", length: target.length };
    default: {
      const answer = whole(nearest(view) ?? "", target);
      return step.kind === "answer" ? { ...answer, lit: [0, answer.length] } : answer;
    }
  }
}

export const teaching: Teaching<Digits, DigitsQuestion> = {
  recap: {
    en: [...BUILDING_RECAP.en, "Take the nearer of the two, and on a tie the smaller."],
    ko: [...BUILDING_RECAP.ko, "둘 중 가까운 수를, 차이가 같으면 작은 수를 고릅니다."],
  },
  styles: buildingStyles + styles,
  question: (name, { puzzle }, picks) =>
    withCore((core) => core.askDigits(puzzle.canonical, null, name, picks)),

  object(step, view, question) {
    const { fact, standing } = question ?? {};
    if (fact?.kind === "spell") return drawRack(buildingOfQuestion(fact.question), view, question);
    const building = buildingOf(step, view);
    if (fact) {
      const { picked } = fact;
      const number = picked && view.drawn[picked]?.number;
      const shown = number
        ? { ...whole(number, view.drawn.settings.target), isWrong: standing === "wrong" }
        : building;
      return drawRack(shown, view, question, { lit: picked, showsGaps: picked !== null });
    }
    const winner = view.drawn.below?.isBest ? "below" : "above";
    return drawRack(
      building,
      view,
      undefined,
      step.kind === "compare" ? { lit: winner, showsGaps: true } : undefined,
    );
  },

  aside(step, view) {
    if (step.kind === "spell") return drawSpellProgress(step.progress, view.language, false);
    return step.kind === "answer" ? undefined : draw(view);
  },

  wordsOf({ fact }, { language, drawn }) {
    if (fact.kind === "spell") return wordsOfSpelling(fact.question, language);
    const { prompt, gaps, tie } = WINNER_WORDS[language];
    if (!fact.picked) return { prompt };
    const [mine, other] = fact.picked === "below" ? [drawn.below, drawn.above] : [drawn.above, drawn.below];
    return { prompt, reply: mine?.gap === other?.gap ? tie : gaps(mine?.gap ?? "", other?.gap ?? "") };
  },
};
