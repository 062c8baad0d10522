// What is on the panel: the display as played, or what a step shows.

import type { Drawing, View } from "../../frame/backend.js";
import { drawWork } from "../shared/work.js";
import { flipTable } from "./charts.js";
import { display } from "./display.js";
import { legend } from "./legend.js";
import { drawLoop } from "./loop.js";
import { drawPair, drawPrice } from "./overlay.js";
import { drawTable } from "./table.js";
import { type Elevator, paddedTop, WORDS } from "./types.js";

export function draw(view: View<Elevator>): Drawing {
  const [drawn, step, words] = [view.drawn, view.explanation?.step, WORDS[view.language]];
  switch (step?.kind) {
    case undefined:
      return display(view);
    case "digits":
      if (step.stage === "segments") return legend(step.lit, view.notes);
      return step.stage === "pair" ? drawPair(step, words) : flipTable(step);
    case "floors":
      return step.looping ? drawLoop(step, drawn, words) : drawPrice(step, drawn, words);
    case "table":
      return drawTable(step, paddedTop(drawn), words);
    case "work":
      return drawWork(
        { count: step.simple, unit: words.loopWork },
        { count: String(step.fast), unit: words.tableWork },
      );
  }
}
