// The clocks in Learn: the board stays, and the map, the sum and the bars are drawn beside it.

import type { View } from "../../frame/backend.js";
import { withCore } from "../../wasm/instance.js";
import type { ClocksQuestion, ClocksStepView } from "../../wasm/types.js";
import type { Teaching } from "../teaching.js";
import { type Board, dialName } from "./board.js";
import { describeDial, dials } from "./dials.js";
import { drawMapAlone, firstRowTotals } from "./first-rows.js";
import { QUESTION_WORDS } from "./question-words.js";
import { drawChart } from "./steps.js";
import { type Clocks, WORDS } from "./types.js";

const nameOf = (cell: number, { drawn: { columns } }: View<Clocks>) =>
  dialName(Math.floor(cell / columns), cell % columns);

/** A row of hands, which no line break may split. */
const formatRow = (hands: number[]) => hands.join("\u00a0");

/** The board as the reader's answer leaves it. */
function answered({ topic, hands, marks, ringed }: ClocksQuestion, view: View<Clocks>): Partial<Board> {
  const hasSlipped = topic.kind === "decided" || topic.kind === "outOfReach";
  return {
    hands,
    badges: marks,
    isOutlined: (cell) => ringed.includes(cell),
    ...(topic.kind === "row" && { highlightedRow: 1 }),
    ...(hasSlipped && { highlightedRow: undefined, cross: nameOf(topic.cell, view) }),
  };
}

/** Figures draw these steps without the board. */
function besideChart({ fact }: ClocksStepView, { drawn }: View<Clocks>): Partial<Board> {
  if (fact.kind === "sum") return { highlightedRow: drawn.rows - 1, showsZeros: true, areWeights: false };
  return fact.kind === "count" ? { highlightedRow: 0 } : {};
}

export const teaching: Teaching<Clocks, ClocksQuestion> = {
  recap: {
    en: [
      "Chase one turn of each first-row dial for its effect, and chase the board with none.",
      "Solve the last row’s equations, by subtracting them and trying each count.",
      "Chase each first row that solves them, and take the cheapest.",
    ],
    ko: [
      "첫 행의 시계마다 한 번 돌린 효과와, 하나도 안 돌린 판의 마지막 행을 구합니다.",
      "마지막 행의 방정식을, 식끼리 빼고 횟수를 넣어 보며 풉니다.",
      "해가 되는 첫 행마다 끝까지 내려가 보고, 가장 적은 횟수를 고릅니다.",
    ],
  },
  styles: "",

  object(step, view, question) {
    const changes = question ? answered(question.fact, view) : besideChart(step, view);
    return dials(view, changes);
  },

  aside(step, view) {
    const map = firstRowTotals(step, view);
    return map ? drawMapAlone(map, view) : drawChart(step, view);
  },

  question(name, { puzzle, known: { asSet } }, picks) {
    return asSet ? withCore((core) => core.askClocks(puzzle.canonical, asSet, name, picks)) : null;
  },

  wordsOf({ fact: { topic, marks, ringed }, standing }, view) {
    const { columns, positions } = view.drawn;
    const words = QUESTION_WORDS[view.language](positions);
    const judged = (prompt: string, right: string, wrong: string) => ({
      prompt,
      reply: { open: undefined, right, wrong }[standing],
    });
    switch (topic.kind) {
      case "dial":
        return judged(
          words.askDial,
          words.dialFixed(topic.turns),
          words.dialLeft(marks[topic.cell + columns] ?? 0),
        );
      case "row":
        return judged(words.askRow, words.rowFixed, words.rowLeft(ringed.length));
      case "decided":
        return { prompt: "", reply: topic.cell < columns ? words.guessChanged : words.rowSpoiled };
      case "outOfReach":
        return {
          prompt: "",
          reply: words.outOfReach(describeDial(nameOf(topic.cell, view), WORDS[view.language])),
        };
      case "twice": {
        const reason = words.twice(formatRow(topic.once), formatRow(topic.twice));
        return judged(
          words.askTwice(formatRow(topic.once)),
          reason,
          `${words.guessed(formatRow(topic.guess))} ${reason}`,
        );
      }
    }
  },
};
