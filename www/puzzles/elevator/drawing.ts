// What is on the panel: the display as played, or what a step shows.

import type { Drawing, View } from "../../frame/backend.js";
import { drawWork } from "../shared/work.js";
import { flipTable } from "./charts.js";
import { DIGIT_HEIGHT, DIGIT_WIDTH, drawDisplay, MOST_FADING, segmentsWhere } from "./display.js";
import { legend } from "./legend.js";
import { drawLoop } from "./loop.js";
import { drawPair, drawPrice } from "./overlay.js";
import { drawTable } from "./table.js";
import { type Elevator, paddedTop, WORDS } from "./types.js";

/** A digit narrower than this has segments too small for a finger. */
const TOUCH_PX = 48;

/** The display as the reader has played it, in as many rows as the width needs. */
function drawPlayed(view: View<Elevator>): Drawing {
  const { drawn, state, language, pointed } = view;
  const count = drawn.original.length;
  const rows = Math.ceil(
    count / Math.max(1, Math.floor(view.width / (count <= MOST_FADING ? TOUCH_PX : 30))),
  );
  const columns = Math.ceil(count / rows);
  // The panel fills the available width, except in a figure and in the page. No digit grows past 84 px.
  const minWidth = Math.max(
    columns * DIGIT_WIDTH + (rows > 1 || columns > 4 ? 0 : 8),
    state.figure || view.still || view.layout ? 150 : view.width / 1.4,
  );
  const scale = Math.min(1.4, view.width / minWidth);
  const tall = rows * DIGIT_HEIGHT * scale + 26 * Math.max(1, scale) > 480 && !state.figure && !view.still;
  const isLabelled = (place: string) => state.labels && !view.notes.some((note) => note.place === place);
  const digits = drawn.original.map((before, index) => ({
    lit: drawn.lit[index],
    before,
    hinted: segmentsWhere((letter) => index + 1 + letter === view.hinted),
    lettered: segmentsWhere((letter) => isLabelled(index + 1 + letter)),
    above: isLabelled(String(index + 1)) ? String(index + 1) : "",
  }));
  const readout = { text: WORDS[language].flipsLeft(drawn.flipsLeft), isAlarm: drawn.flipsLeft < 0 };
  const text = tall ? { heading: readout } : { caption: readout };
  return {
    ...drawDisplay({ digits, columns, minWidth, scale, ...text, buttons: { language, pointed } }),
    tall,
  };
}

export function draw(view: View<Elevator>): Drawing {
  const [drawn, step, words] = [view.drawn, view.explanation?.step, WORDS[view.language]];
  switch (step?.kind) {
    case undefined:
      return drawPlayed(view);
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
        view.language,
      );
  }
}
