// Which drawing and which words each step gets.

import type { Drawing, View } from "../../frame/backend.js";
import type { ClocksStepView } from "../../wasm/types.js";
import { wordsFor } from "../../words/format.js";
import { drawWork } from "../shared/work.js";
import { dials } from "./dials.js";
import { drawEffects } from "./effects.js";
import { drawFirstRows, type FirstRowTotals, firstRowTotals } from "./first-rows.js";
import { type Clocks, WORDS } from "./types.js";

/** What a sentence may say besides its step's own fact. */
export interface Context {
  rows: number;
  columns: number;
  positions: number;
  solutions: string;
  total: number;
  proven: boolean;
  /** The counts of the first row, where the step has them and they are few enough to read. */
  row: string;
  /** Only on a map that shows every first row. */
  map?: FirstRowTotals;
}

const MAX_LISTED_COLUMNS = 8;

/** What some steps show instead of the board. */
export function drawChart(step: ClocksStepView, view: View<Clocks>): Drawing | undefined {
  const words = WORDS[view.language];
  const bars = ([first = "", second = ""]: string[], most: string, fewer: string) =>
    drawWork({ count: most, unit: first }, { count: fewer, unit: second }, view.language);
  switch (step.fact.kind) {
    case "map": {
      const map = firstRowTotals(step, view);
      return map
        ? drawFirstRows(map, step, view)
        : bars(words.firstRows, step.fact.all, view.known.asSet?.solutions ?? "0");
    }
    case "sum":
    case "count":
      return drawEffects(step.fact.table, step, view);
    case "work":
      return bars(words.chases, step.fact.all, step.fact.fast);
    default:
      return undefined;
  }
}

export const draw = (view: View<Clocks>): Drawing =>
  (view.explanation && drawChart(view.explanation.step, view)) ?? dials(view);

export function sentence(step: ClocksStepView, view: View<Clocks>) {
  const { solutions = "0", total = 0, status } = view.known.asSet ?? {};
  const { columns } = view.drawn;
  const row = columns <= MAX_LISTED_COLUMNS ? step.marks.subarray(0, columns).join(" ") : "";
  const context = {
    ...view.drawn,
    row,
    solutions,
    total,
    proven: status === "minimal",
    map: firstRowTotals(step, view),
  };
  return wordsFor(WORDS[view.language].steps(context), step.fact);
}

export function invitation(step: ClocksStepView, view: View<Clocks>) {
  const { invitations } = WORDS[view.language];
  const { row, witness } = invitations;
  const map = firstRowTotals(step, view) && invitations.map;
  const byKind: Record<string, string | undefined> = {
    ...invitations,
    firstRow: row,
    dial: row,
    lastRow: row,
    invariant: witness,
    map,
  };
  return byKind[step.fact.kind];
}
