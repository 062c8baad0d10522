// What each step of the explanation draws and says.

import type { Drawing, View } from "../../frame/backend.js";
import type { DigitsStepView, Neighbour } from "../../wasm/types.js";
import { abbreviate, firstDifference } from "../shared/long-numbers.js";
import { drawNumberRows, drawSpellProgress } from "../shared/number-rows.js";
import { drawWork } from "../shared/work.js";
import { DIGITS, drawTiles } from "./drawing.js";
import { drawTree } from "./tree.js";
import { type Digits, WORDS } from "./types.js";

/** During the explanation the tiles take no clicks, so that a stray one does not start a game. */
const drawNumber = (view: View<Digits>, digits: string, focus = digits.length) =>
  drawTiles({
    language: view.language,
    puzzle: view.drawn,
    candidate: { digits, length: digits.length, focus },
    widthPx: view.width,
    isPlayable: !view.explanation,
    hinted: view.explanation ? undefined : view.hinted,
    isBest: Boolean(view.explanation) || view.finished,
    labelled: DIGITS.filter((digit) => view.state.labels && !view.notes.some(({ place }) => place === digit)),
  });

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
      return drawTree(step, target, words, view.still);
    case "plan":
      return drawNumberRows(target, [unbuilt, unbuilt], language, 0);
    case "spell":
      return drawSpellProgress(step.progress, language);
    case "compare":
      return drawNumberRows(
        target,
        [built(drawn.below), built(drawn.above)],
        language,
        firstDifference(answer, target),
      );
    case "work":
      return drawWork(
        { count: String(step.searched), unit: words.searched(step.isCut) },
        { count: String(step.built), unit: words.built },
        language,
      );
    default:
      return step
        ? drawNumber(view, answer, firstDifference(answer, target))
        : drawNumber(view, drawn.placed);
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
      return steps.answer(abbreviate(nearest(view) ?? "", view.drawn.settings.target));
  }
}

export const nearest = ({ drawn }: View<Digits>) =>
  [drawn.below, drawn.above].find((side) => side?.isBest)?.number;
