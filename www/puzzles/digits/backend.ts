import { html, nothing } from "lit/html.js";
import type { Backend, View } from "../../frame/backend.js";
import { field } from "../../frame/controls.js";
import { plainAnswer, readMoves } from "../../frame/game.js";
import { attempt } from "../../frame/view.js";
import { withCore } from "../../wasm/instance.js";
import { numberLine, SLOT } from "./drawing.js";
import { draw, sentence } from "./steps.js";
import styles from "./styles.css";
import { UP } from "./tree.js";
import { type Digits, WORDS } from "./types.js";

export const digits: Backend<Digits> = {
  styles,
  words: WORDS,
  answer: plainAnswer,
  scene: ({ puzzle, moves }) => withCore((core) => core.viewDigits(puzzle.canonical, moves.text)),
  explain: ({ canonical }, _, step) => withCore((core) => core.explainDigits(canonical, null, step)),
  draw,
  sentence,
  invitation: ({ kind }, { language, advice }) =>
    kind === "tree" && advice.kind !== "impossible" ? WORDS[language].invitation : undefined,
  hint: (tile, { language }) => WORDS[language].hint(Number(tile)),

  placeOfKey(key, { moves, explanation }) {
    const path = explanation?.step.kind === "tree" ? explanation.step.path : "";
    if (key === "Backspace") return path ? UP + path.slice(0, -1) : SLOT + (moves.length - 1);
    return /^\d$/.test(key) ? path + key : undefined;
  },

  retype({ canonical }, { settings }, drafts) {
    const tiles = settings.tiles.map((count, digit) => drafts[`tile${digit}`] ?? count);
    return withCore((core) =>
      core.editDigits(canonical, { target: drafts.target ?? settings.target, tiles }),
    );
  },

  press(place, view, actions) {
    const { moves, explanation } = view;
    if (explanation) return;
    if (place.startsWith(SLOT)) actions.setMoves(moves.filter((_, index) => SLOT + index !== place));
    else if (canLay(place, view)) actions.play(place);
  },

  panel(view, actions) {
    const words = WORDS[view.language];
    const { settings, below, above } = view.drawn;
    return {
      prompt: words.prompt,
      settings: html`<div class="row fields">${field(view, actions, "target", words.target, settings.target)}</div>
        <details>
          <summary>${words.changeTiles}</summary>
          <div class="counts">${settings.tiles.map((count, digit) => field(view, actions, `tile${digit}`, words.tileCount(digit), count))}</div>
        </details>`,
      status: status(view),
      details: view.revealed && (below || above) ? numberLine(view.drawn, words) : nothing,
    };
  },
};

const canLay = (tile: string, { puzzle, moves }: View<Digits>) =>
  attempt(() => readMoves(puzzle, moves.join("") + tile)).failure?.invalidAttribute?.kind !== "noSuchMove";

function status({ drawn: { placed, attempt, settings }, language, revealed }: View<Digits>) {
  const words = WORDS[language];
  if (!attempt) return placed ? words.leadingZero : words.empty;
  const gap = words.gap(placed, attempt.gap);
  if (attempt.isBest) return `${gap} ${words.best}`;
  return revealed && placed.length >= settings.target.length - 1
    ? `${gap} ${words.behind(attempt.excess)}`
    : gap;
}
