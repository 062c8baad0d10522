// What each step of the explanation draws and says.

import type { Drawing, View } from "../../frame/backend.js";
import type { DigitsStepView, Neighbour } from "../../wasm/types.js";
import { beside, departure } from "../shared/long-numbers.js";
import { drawNumberRows, drawSpellProgress } from "../shared/number-rows.js";
import { drawWork } from "../shared/work.js";
import { drawTiles } from "./drawing.js";
import { drawTree } from "./tree.js";
import { type Digits, WORDS } from "./types.js";

export function draw(view: View<Digits>): Drawing {
  const { drawn, language } = view;
  const { target } = drawn.settings;
  const [step, words] = [view.explanation?.step, WORDS[language]];
  const answer = nearest(view) ?? "";
  const unbuilt = { digits: "", isPrefix: true };
  const built = (side: Neighbour | null) => ({
    digits: side?.number ?? "",
    isBest: side?.isBest,
    note: words.away(side?.gap ?? ""),
  });
  switch (step?.kind) {
    case "tree":
      return drawTree(step, target, words);
    case "plan":
      return drawNumberRows(target, [unbuilt, unbuilt], language, 0);
    case "spell":
      return drawSpellProgress(step.progress, language);
    case "compare":
      return drawNumberRows(
        target,
        [built(drawn.below), built(drawn.above)],
        language,
        departure(answer, target),
      );
    case "work":
      return drawWork(
        { count: String(step.searched), unit: words.searched(step.isCut) },
        { count: String(step.built), unit: words.built },
      );
    default:
      return step ? drawTiles(view, answer, departure(answer, target)) : drawTiles(view, drawn.placed);
  }
}

export function sentence(step: DigitsStepView, view: View<Digits>): string {
  const { steps } = WORDS[view.language];
  const { below, above } = view.drawn;
  switch (step.kind) {
    case "tree":
      return steps.tree[step.fork](step.path);
    case "plan":
      return steps.plan;
    case "spell":
      return steps.spell(step.progress);
    case "compare":
      return steps.compare(below?.gap ?? "", above?.gap ?? "");
    case "work":
      return steps.work(step.searched, step.isCut, step.built);
    case "answer":
      return steps.answer(beside(nearest(view) ?? "", view.drawn.settings.target));
  }
}

export const nearest = ({ drawn }: View<Digits>) =>
  [drawn.below, drawn.above].find((side) => side?.isBest)?.number;
