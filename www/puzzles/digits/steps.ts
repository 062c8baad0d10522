// What each step of the explanation draws and says.

import type { Drawing, View } from "../../frame/backend.js";
import type { DigitsTold, Neighbour } from "../../wasm/types.js";
import { drawLineup, lineUp } from "../shared/lineup.js";
import { drawWork } from "../shared/work.js";
import { drawTiles } from "./drawing.js";
import { drawTree } from "./tree.js";
import { type Digits, WORDS } from "./types.js";

export function draw(view: View<Digits>): Drawing {
  const { drawn, language } = view;
  const { target } = drawn.settings;
  const [told, words] = [view.explanation?.step, WORDS[language]];
  const unbuilt = { digits: "", isPrefix: true };
  const built = (side: Neighbour | null) => ({
    digits: side?.number ?? "",
    isBest: side?.isBest,
    note: words.away(side?.gap ?? ""),
  });
  switch (told?.kind) {
    case "tree":
      return drawTree(told, target, words);
    case "plan":
      return lineUp(target, [unbuilt, unbuilt], language, 0);
    case "spell":
      return drawLineup(told.lineup, language);
    case "compare":
      return lineUp(target, [built(drawn.below), built(drawn.above)], language);
    case "work":
      return drawWork(
        { count: String(told.searched), unit: words.searched(told.isCut) },
        { count: String(told.built), unit: words.built },
      );
    default:
      return drawTiles(view, told ? (nearest(view) ?? "") : drawn.placed);
  }
}

export function sentence(told: DigitsTold, view: View<Digits>): string {
  const { steps } = WORDS[view.language];
  const { below, above } = view.drawn;
  switch (told.kind) {
    case "tree":
      return steps.tree[told.fork](told.path);
    case "plan":
      return steps.plan;
    case "spell":
      return steps.spell(told.lineup);
    case "compare":
      return steps.compare(below?.gap ?? "", above?.gap ?? "");
    case "work":
      return steps.work(told.searched, told.isCut, told.built);
    case "answer":
      return steps.answer(nearest(view));
  }
}

const nearest = ({ drawn }: View<Digits>) => [drawn.below, drawn.above].find((side) => side?.isBest)?.number;
