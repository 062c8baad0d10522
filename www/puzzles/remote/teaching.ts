import type { View } from "../../frame/backend.js";
import { withCore } from "../../wasm/instance.js";
import type { RemoteStepView, RouteView, SpellQuestion } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { candidateOfQuestion, candidateOfStep, complete } from "../shared/candidate.js";
import { drawSpellProgress } from "../shared/number-rows.js";
import { wordsOfSpelling } from "../shared/question-words.js";
import { BUILDING_RECAP } from "../shared/recap.js";
import type { Teaching } from "../teaching.js";
import { drawLearnObject, type Highlights } from "./learn-object.js";
import { winsBeyond } from "./route.js";
import { drawStep } from "./steps.js";
import styles from "./teaching.css";
import { type Remote, WORDS } from "./types.js";

/** A longer sum does not fit the screen. */
const SUM_DIGITS = 8;

function showRoute({ kind, from, typing, key, steps }: RouteView, view: View<Remote>): Highlights {
  const candidate = complete(from, view.drawn.tv.settings.target);
  return {
    candidate: { ...candidate, lit: [0, typing] },
    note: key ? `[${key}] × ${short(steps)}` : "= N",
    litKeys: (typing ? from : "") + (key ?? ""),
    litRoute: kind,
  };
}

function showStep(step: RemoteStepView, view: View<Remote>): Highlights {
  const { start, target } = view.drawn.tv.settings;
  const atStart = { candidate: complete(start, target), note: WORDS[view.language].nothingTyped };
  const blank = { candidate: { digits: "", length: target.length } };
  switch (step.kind) {
    case "plan":
      return atStart;
    case "route":
      return showRoute(step.route, view);
    case "nines":
      return showRoute(step.nines, view);
    case "line": {
      const [closest] = step.channels
        .filter(({ presses }) => presses)
        .sort((a, b) => Number(BigInt(a.steps) - BigInt(b.steps)));
      if (!closest) return blank;
      const shown = { ...showRoute(closest, view), litRoute: undefined };
      const { typing, steps, presses } = closest;
      const hasSum = step.shows === "cost" && presses && presses.length <= SUM_DIGITS;
      return hasSum ? { ...shown, note: `${typing} + ${steps} = ${presses}` } : shown;
    }
    case "limit":
      return step.beyond && winsBeyond(step)
        ? { ...showRoute(step.beyond, view), litRoute: undefined }
        : blank;
    case "spell": {
      const candidate = candidateOfStep(step.progress);
      return { candidate, litKeys: candidate.digits.slice(...(candidate.lit ?? [])) };
    }
    case "answer":
      return step.best ? showRoute(step.best, view) : atStart;
    default:
      return blank;
  }
}

export const teaching: Teaching<Remote, SpellQuestion> = {
  recap: {
    en: [...BUILDING_RECAP.en, "Compare both with the +/- route."],
    ko: [...BUILDING_RECAP.ko, "이 두 경로를 +/-만 쓰는 경로와 비교합니다."],
  },
  styles,
  question: (name, { puzzle }, picks) =>
    withCore((core) => core.askRemote(puzzle.canonical, null, name, picks)),

  object(step, view, question) {
    if (!question) return drawLearnObject(showStep(step, view), view);
    const { fact } = question;
    return drawLearnObject(
      { candidate: candidateOfQuestion(fact), litKeys: fact.typed.slice(-1) },
      view,
      fact,
    );
  },

  aside: (step, view) =>
    step.kind === "spell" ? drawSpellProgress(step.progress, view.language, false) : drawStep(step, view),

  wordsOf: ({ fact }, { language, drawn }) => wordsOfSpelling(fact, drawn.tv.settings.target, language),
};
