import type { View } from "../../frame/backend.js";
import { withCore } from "../../wasm/instance.js";
import type { DigitsStepView, Fork, SpellQuestion } from "../../wasm/types.js";
import { type Candidate, candidateOfQuestion, candidateOfStep, complete } from "../shared/candidate.js";
import { drawSpellProgress } from "../shared/number-rows.js";
import { wordsOfSpelling } from "../shared/question-words.js";
import { BUILDING_RECAP } from "../shared/recap.js";
import type { Teaching } from "../teaching.js";
import { DIGITS, drawTiles } from "./drawing.js";
import { draw, nearest } from "./steps.js";
import styles from "./teaching.css";
import type { Digits } from "./types.js";

/** The rack wraps as it would at this width, so that it has few rows and the tray stays large on a phone. */
const RACK_WIDTH_PX = 450;

/** The step whose lines of code handle each kind of node. */
const STEP_OF_FORK: Partial<Record<Fork, string>> = { root: "tree", follows: "follow", strays: "prune" };

function candidateOf(step: DigitsStepView, view: View<Digits>): Candidate {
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
      return candidateOfStep(step.progress);
    case "plan":
      return { digits: "", length: target.length };
    default: {
      const answer = complete(nearest(view) ?? "", target);
      return step.kind === "answer" ? { ...answer, lit: [0, answer.length] } : answer;
    }
  }
}

export const teaching: Teaching<Digits, SpellQuestion> = {
  recap: {
    en: [
      ...BUILDING_RECAP.en,
      "Take the nearer of the two, and on a tie the smaller. Ten tiles make ten digits at most.",
    ],
    ko: [
      ...BUILDING_RECAP.ko,
      "둘 중 가까운 수를, 차이가 같으면 작은 수를 고릅니다. 조각 열 개로는 열 자리까지입니다.",
    ],
  },
  styles,
  codeStep: (step) => (step.kind === "tree" ? (STEP_OF_FORK[step.fork] ?? "dead-end") : undefined),
  question: (name, { puzzle }, picks) =>
    withCore((core) => core.askDigits(puzzle.canonical, null, name, picks)),

  object(step, view, question) {
    const { drawn, language } = view;
    const target = question?.fact.target;
    return drawTiles({
      language,
      puzzle: target ? { settings: { ...drawn.settings, target }, slots: target.length + 1 } : drawn,
      candidate: question ? candidateOfQuestion(question.fact) : candidateOf(step, view),
      widthPx: RACK_WIDTH_PX,
      buttons: question || step.kind === "tree" ? DIGITS : [],
      slides: true,
    });
  },

  aside(step, view) {
    if (step.kind === "spell") return drawSpellProgress(step.progress, view.language, false);
    return step.kind === "answer" || step.kind === "plan" ? undefined : draw(view);
  },

  wordsOf: ({ fact }, { language, drawn }) => wordsOfSpelling(fact, drawn.settings.target, language),
};
