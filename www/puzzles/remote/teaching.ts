import type { View } from "../../frame/backend.js";
import { withCore } from "../../wasm/instance.js";
import type { RemoteQuestion, RemoteStepView, RouteView } from "../../wasm/types.js";
import { short, topic } from "../../words/format.js";
import candidateStyles from "../shared/candidate.css";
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

const en = {
  nearest: "Now use the digit keys. Type the channel nearest to N that they allow.",
  broken: (key: number) => `${key} is broken, so no channel with a ${key} can be typed.`,
  typed: ({ from, steps }: RouteView, isRight: boolean) =>
    `${from} is ${steps} away from N. ${isRight ? "No nearer channel" : "A nearer channel"} can be typed.`,
  cheapest: "Each card shows the channel that its route starts from. Press a route with the fewest presses.",
  dearer: "Another route is shorter.",
};

const ko: typeof en = {
  nearest: "이번엔 숫자 버튼으로, N에 가장 가까운 채널을 입력해 보세요.",
  broken: (key) => `${topic(key)} 고장이라, 이 숫자가 든 채널은 입력할 수 없습니다.`,
  typed: ({ from, steps }, isRight) =>
    `${from}번은 N과 ${steps}만큼 차이 납니다. 더 가까운 채널을 입력할 수 ${isRight ? "없습니다" : "있습니다"}.`,
  cheapest: "카드에 적힌 번호는 각 경로의 출발 채널입니다. 버튼을 가장 적게 누르는 경로를 골라 보세요.",
  dearer: "더 짧은 경로가 있습니다.",
};

const QUESTIONS = { en, ko };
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
      const [closest] = [...step.channels].sort((a, b) => Number(BigInt(a.steps) - BigInt(b.steps)));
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

function showAnswer(fact: RemoteQuestion, step: RemoteStepView, view: View<Remote>): Highlights {
  switch (fact.kind) {
    case "spell": {
      const { attempt } = fact.question;
      return {
        candidate: candidateOfQuestion(fact.question),
        litKeys: attempt?.digits.charAt(attempt.place),
      };
    }
    case "cheapest":
      return fact.picked ? showRoute(fact.picked, view) : showStep(step, view);
    case "nearest": {
      const { typed, broken, route } = fact;
      if (route) return { ...showRoute(route, view), litRoute: undefined };
      if (!typed && broken === null) return showStep(step, view);
      const length = Math.max(typed.length, view.drawn.tv.settings.target.length);
      const lit: [number, number] = [typed.length, typed.length + 1];
      return { candidate: { digits: typed, length, lit }, litKeys: String(broken ?? typed.slice(-1)) };
    }
  }
}

export const teaching: Teaching<Remote, RemoteQuestion> = {
  recap: {
    en: [...BUILDING_RECAP.en, "Compare those two routes with using only + or -."],
    ko: [...BUILDING_RECAP.ko, "이 두 경로를 +/-만 쓰는 경로와 비교합니다."],
  },
  styles: candidateStyles + styles,
  question: (name, { puzzle }, picks) =>
    withCore((core) => core.askRemote(puzzle.canonical, null, name, picks)),

  object: (step, view, question) =>
    drawLearnObject(question ? showAnswer(question.fact, step, view) : showStep(step, view), view, question),

  aside: (step, view) =>
    step.kind === "spell" ? drawSpellProgress(step.progress, view.language, false) : drawStep(step, view),

  wordsOf({ fact, standing }, { language, drawn }) {
    const [words, isRight] = [QUESTIONS[language], standing === "right"];
    switch (fact.kind) {
      case "spell":
        return wordsOfSpelling(fact.question, language);
      case "nearest": {
        const { broken, route } = fact;
        const reply = route
          ? words.typed(route, isRight)
          : broken === null
            ? undefined
            : words.broken(broken);
        return { prompt: words.nearest, reply };
      }
      case "cheapest": {
        if (!fact.picked) return { prompt: words.cheapest };
        const sum = WORDS[language].routeSum(fact.picked, drawn.tv.settings.target);
        return {
          prompt: words.cheapest,
          reply: isRight || !fact.picked.presses ? sum : `${sum} ${words.dearer}`,
        };
      }
    }
  },
};
