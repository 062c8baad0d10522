// What Learn's display shows at each step.

import type { View } from "../../../frame/backend.js";
import { cached } from "../../../frame/memo.js";
import type { ElevatorQuestion, ElevatorStepView, Opened, Question } from "../../../wasm/types.js";
import { short } from "../../../words/format.js";
import { elevator } from "../backend.js";
import type { Digit } from "../display.js";
import type { StepOf } from "../step-drawing.js";
import { type Elevator, paddedTop, WORDS } from "../types.js";
import { LEARN_WORDS } from "./words.js";

export interface Showing {
  places: Digit[];
  /** The place that the step is about, which is framed. */
  focus?: number;
  /** Whether its segments answer a question. */
  isPressable?: boolean;
  caption: string;
  isAlarm?: boolean;
}

/** The core's shapes of the digits, and the flips between them. */
const digitsOf = cached(
  (puzzle: Opened) => elevator.explain(puzzle, undefined, "flips")?.step as StepOf<"digits">,
);

export function showing(
  step: ElevatorStepView,
  view: View<Elevator>,
  question?: Question<ElevatorQuestion>,
): Showing {
  const { original, settings } = view.drawn;
  const [words, learnWords] = [WORDS[view.language], LEARN_WORDS[view.language]];
  const { lit, flips } = digitsOf(view.puzzle);
  const [top, current] = [paddedTop(view.drawn), settings.current.padStart(original.length, "0")];
  const zeros = top.slice(0, top.length - settings.floors.length);
  const [fact, isWrong] = [question?.fact, question?.standing === "wrong"];

  const hasRoom = original.length <= 4;

  /** A number or a start, laid over X. */
  const spell = (digits: string, hasCosts = true): Digit[] =>
    original.map((before, place) => {
      const [from, to] = [Number(current[place]), Number(digits[place])];
      if (place >= digits.length) return {};
      const [change, cost] = [`${from}→${to}`, `+${flips[from]?.[to]}`];
      return { before, lit: lit[to], below: !hasCosts ? change : hasRoom ? `${change} ${cost}` : cost };
    });
  const plain = (digits: string): Digit[] => spell(digits).map(({ lit }) => ({ lit }));
  const onePlace = (from: number, changed: Digit) => {
    const found = current.indexOf(String(from), zeros.length);
    const focus = found < 0 ? top.length - 1 : found;
    const places = plain(current).map((place, at) =>
      at === focus ? { before: lit[from], ...changed } : { ...place, isDimmed: true },
    );
    return { places, focus };
  };
  const atRest = { places: plain(current), caption: `X = ${short(settings.current)}` };

  switch (fact?.kind) {
    case "flip": {
      const changed = { lit: fact.lit, wrong: isWrong ? fact.astray : 0 };
      return { ...onePlace(fact.from, changed), isPressable: true, caption: `${fact.from} → ${fact.to}` };
    }
    case "free": {
      const comparison = `${short(fact.highest, 9)} ${fact.passes ? "<" : "≥"} ${short(settings.floors, 9)}`;
      const caption = fact.highest && comparison;
      return { places: plain(zeros + fact.highest), focus: zeros.length, caption, isAlarm: !fact.passes };
    }
    case "carry": {
      const [start, isAnswered] = [`${fact.start}${fact.digit}`, fact.picked !== null];
      const caption = question?.standing === "right" ? learnWords.start(start, fact.picked ?? 0) : "";
      return { places: spell(zeros + start, isAnswered), focus: zeros.length + 1, caption };
    }
  }

  if (step.kind === "work" || (step.kind === "digits" && step.stage === "segments")) return atRest;
  if (step.kind === "digits") {
    const caption = `${step.from} → ${step.to}: ${words.cost(step.flips[step.from]?.[step.to] ?? 0)}`;
    return { ...onePlace(step.from, { lit: lit[step.to] }), caption };
  }
  if (step.kind === "floors") {
    const { number = "", flips = 0 } = step.floors[step.chosen] ?? {};
    const isAlarm = step.verdicts[step.chosen] !== "reachable";
    return {
      places: spell(number.padStart(top.length, "0")),
      caption: words.floor(short(number, 9), flips),
      isAlarm,
    };
  }
  switch (step.stage) {
    case "start":
      return { places: plain(zeros), focus: zeros.length, caption: "" };
    case "table": {
      const caption = settings.floors.length > 1 ? learnWords.anyDigits : "";
      return { places: spell(zeros + (Number(top[zeros.length]) - 1)), focus: zeros.length, caption };
    }
    case "branch": {
      // A start that joins the chosen cell from N's own, or else N's own.
      const focus = step.place - 1;
      const below = step.prices.slice(0, Number(top[focus]));
      const digit = below.findIndex((price) => step.spent + price === step.column);
      const start = top.slice(0, focus) + (digit < 0 ? "" : digit);
      const caption =
        digit < 0 ? learnWords.ownStart(start, step.spent) : learnWords.start(start, step.column);
      return { places: spell(start), focus, caption: start && caption };
    }
    case "branches":
      return { places: plain(zeros), caption: `0 … ${short(String(BigInt(top) - 1n), 13)}` };
    case "top": {
      const caption = `N: ${words.cost(step.spent)}`;
      return { places: spell(top), caption, isAlarm: step.spent > Number(settings.flips) };
    }
    case "exclude":
      return { places: spell(current), caption: `X: ${words.cost(0)}`, isAlarm: true };
    case "answer":
      return { ...atRest, caption: `${words.answer}: ${short(step.total, 9)}` };
  }
}
