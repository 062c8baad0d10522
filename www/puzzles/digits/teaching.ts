import type { Box, View } from "../../frame/backend.js";
import { withCore } from "../../wasm/instance.js";
import type { DigitsQuestion, DigitsStepView, Side } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import candidateStyles from "../shared/candidate.css";
import {
  type Candidate,
  type Card,
  candidateOfQuestion,
  candidateOfStep,
  complete,
  withChoices,
} from "../shared/candidate.js";
import { abbreviate } from "../shared/long-numbers.js";
import { drawSpellProgress } from "../shared/number-rows.js";
import { wordsOfSpelling } from "../shared/question-words.js";
import { BUILDING_RECAP } from "../shared/recap.js";
import { NUMBER_ROW_WORDS } from "../shared/spelling-words.js";
import type { Teaching } from "../teaching.js";
import { drawTiles } from "./drawing.js";
import { draw, nearest } from "./steps.js";
import styles from "./teaching.css";
import { type Digits, WORDS } from "./types.js";

/** The rack wraps as it would at this width, so that it has few rows and the tray stays large on a phone. */
const RACK_WIDTH_PX = 450;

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

/** The two finished numbers, which replace the tray while they are compared. The gaps show once one is chosen. */
function comparisonCards([x, y, width, height]: Box, chosen: Side | null, { drawn, language }: View<Digits>) {
  return (["below", "above"] as const).map((side, index): Card => {
    const { number = "", gap = "" } = drawn[side] ?? {};
    const name = NUMBER_ROW_WORDS[language][side];
    return {
      place: side,
      box: [x + 2, y + height * (0.04 + 0.46 * index), width - 4, 0.4 * height, 10],
      caption: chosen ? `${name} · ${WORDS[language].away(gap)}` : name,
      value: abbreviate(number, drawn.settings.target),
      isLit: side === chosen,
    };
  });
}

export const teaching: Teaching<Digits, DigitsQuestion> = {
  recap: {
    en: [...BUILDING_RECAP.en, "Take the nearer of the two, and on a tie the smaller."],
    ko: [...BUILDING_RECAP.ko, "둘 중 가까운 수를, 차이가 같으면 작은 수를 고릅니다."],
  },
  styles: candidateStyles + styles,
  question: (name, { puzzle }, picks) =>
    withCore((core) => core.askDigits(puzzle.canonical, null, name, picks)),

  object(step, view, question) {
    const { drawn, language } = view;
    /** `chosen` is undefined unless the two finished numbers are being compared. */
    const drawWith = (candidate: Candidate, chosen?: Side | null) => {
      const tiles = drawTiles({
        language,
        puzzle: drawn,
        candidate,
        widthPx: RACK_WIDTH_PX,
        buttons: question?.places,
        slides: true,
        hidesTray: chosen !== undefined,
      });
      const cards = chosen === undefined ? [] : comparisonCards(tiles.tray, chosen, view);
      return withChoices(tiles, cards, language, question);
    };
    const fact = question?.fact;
    if (fact?.kind === "spell") return drawWith(candidateOfQuestion(fact.question));
    const number = fact?.picked && drawn[fact.picked]?.number;
    const candidate = number ? complete(number, drawn.settings.target) : candidateOf(step, view);
    if (fact) return drawWith(candidate, fact.picked);
    const winner = drawn.below?.isBest ? "below" : "above";
    return drawWith(candidate, step.kind === "compare" ? winner : undefined);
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
