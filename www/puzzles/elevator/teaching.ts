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
