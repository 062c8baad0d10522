// Which drawing and which words each step gets.

import type { Drawing, View } from "../../frame/backend.js";
import type { ClocksTold } from "../../wasm/types.js";
import { tell } from "../../words/format.js";
import { drawWork } from "../shared/work.js";
import { boardOf, partOf } from "./board.js";
import { dials } from "./dials.js";
import { drawEffects } from "./effects.js";
import { drawFirstRows, type Survey, survey } from "./first-rows.js";
import { type Clocks, WORDS } from "./types.js";

/** What a sentence may say besides its step's own fact. */
export interface Context {
  rows: number;
  columns: number;
  positions: number;
  solutions: string;
  total: number;
  proven: boolean;
  /** Only on a map that shows every first row. */
  map?: Survey;
}

const bars = ([first = "", second = ""]: string[], most: string, fewer: string) =>
  drawWork({ count: most, unit: first }, { count: fewer, unit: second });

export function draw(view: View<Clocks>): Drawing {
  const [told, words] = [view.explanation?.step, WORDS[view.language]];
  switch (told?.fact.kind) {
    case "map": {
      const map = survey(told, view);
      return map
        ? drawFirstRows(map, told, view)
        : bars(words.firstRows, told.fact.all, view.known.asSet?.solutions ?? "0");
    }
    case "sum":
    case "count":
      return drawEffects(told.fact.table, told, view);
    case "work":
      return bars(words.chases, told.fact.all, told.fact.fast);
    default:
      return dials(boardOf(view), partOf(view), view);
  }
}

export function sentence(told: ClocksTold, view: View<Clocks>) {
  const { solutions = "0", total = 0, status } = view.known.asSet ?? {};
  const context = { ...view.drawn, solutions, total, proven: status === "minimal", map: survey(told, view) };
  return tell(WORDS[view.language].steps(context), told.fact);
}

export function invitation(told: ClocksTold, view: View<Clocks>) {
  const { invitations } = WORDS[view.language];
  const { row, witness } = invitations;
  const map = survey(told, view) && invitations.map;
  const byKind: Record<string, string | undefined> = {
    ...invitations,
    firstRow: row,
    dial: row,
    lastRow: row,
    invariant: witness,
    map,
  };
  return byKind[told.fact.kind];
}
