import { withCore } from "../../wasm/instance.js";
import type { ElevatorQuestion } from "../../wasm/types.js";
import type { Teaching } from "../teaching.js";
import { drawAside } from "./learn/aside.js";
import { drawObject } from "./learn/object.js";
import { showing } from "./learn/showing.js";
import styles from "./learn/styles.css";
import { LEARN_WORDS } from "./learn/words.js";
import type { Elevator } from "./types.js";

export const teaching: Teaching<Elevator, ElevatorQuestion> = {
  recap: {
    en: [
      "Make a table of the flips from each digit to each other.",
      "Pad every floor with zeros, and add up its digits’ flips.",
      "Count the floors from 1 to N that take 1 to P flips. Within the judge’s limits, a loop over them is fast enough.",
    ],
    ko: [
      "숫자끼리 바꾸는 데 드는 반전 횟수를 표로 만듭니다.",
      "층마다 앞을 0으로 채우고, 자리별 반전 횟수를 더합니다.",
      "1~N층 중 반전이 1~P번인 층을 셉니다. 원래 제한에서는 반복문으로도 충분합니다.",
    ],
  },
  styles,
  object: (step, view, question) => drawObject(showing(step, view, question), view),
  aside: drawAside,
  question: (name, { puzzle }, picks) =>
    withCore((core) => core.askElevator(puzzle.canonical, null, name, picks)),

  wordsOf({ fact, standing }, { language, drawn }) {
    const { flip, free, carry } = LEARN_WORDS[language];
    const top = drawn.settings.floors;
    const say = (prompt: string, right: string, wrong: string) => ({
      prompt,
      reply: { open: undefined, right, wrong }[standing],
    });
    switch (fact.kind) {
      case "flip":
        return say(flip.prompt(fact), flip.right(fact), flip.wrong(fact));
      case "free":
        return say(
          free.prompt(top),
          free.right(fact, top),
          fact.passes ? free.tooLow(fact) : free.tooHigh(fact, top),
        );
      case "carry":
        return say(carry.prompt(fact), carry.right(fact), carry.wrong(fact));
    }
  },
};
