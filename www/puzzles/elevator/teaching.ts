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
      "Go from the left. Count the prefixes that are already below N’s, by the flips that they have taken.",
      "Put every digit after them. Add N’s own prefix, followed by each smaller digit.",
      "Sum the last row. Add N if it is within P, and take out X and floor 0.",
    ],
    ko: [
      "왼쪽부터 가며, N보다 작아진 앞부분의 개수를 반전 횟수별로 셉니다.",
      "그 뒤에 0~9를 붙이고, N의 앞부분에 더 작은 숫자를 붙인 것도 더합니다.",
      "마지막 줄을 모두 더합니다. N이 P 안에 들면 더하고, X와 0층은 뺍니다.",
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
