import type { Backend } from "../../frame/backend.js";
import { withCore } from "../../wasm/instance.js";
import { provenAnswer } from "../../wasm/plan.js";
import { centreOf, rowAndColumn, viewportOf } from "./board.js";
import { describeDial } from "./dials.js";
import { panel } from "./panel.js";
import { Plans } from "./plans.js";
import { draw, invitation, sentence } from "./steps.js";
import styles from "./styles.css";
import { type Clocks, WORDS } from "./types.js";

export const clocks: Backend<Clocks> = {
  properties: {
    remaining: { get: ({ known }) => (known.asPlayed?.status === "minimal" ? known.asPlayed.total : null) },
  },
  styles,
  words: WORDS,
  createSolver: (onProgress) => new Plans(onProgress),
  answer: (_, { asSet }) => provenAnswer(asSet),
  scene: ({ puzzle, moves }) => withCore((core) => core.viewClocks(puzzle.canonical, moves.text)),
  advise: ({ columns }, { asPlayed }) =>
    asPlayed ? withCore((core) => core.planAdvice(asPlayed, columns)) : { kind: "unknown" },
  explain: ({ canonical }, { asSet }, step) =>
    asSet && withCore((core) => core.explainClocks(canonical, asSet, step)),
  draw,
  sentence,
  invitation,
  hint: (place, { language }) => WORDS[language].hint(describeDial(place, WORDS[language])),
  panel,

  retype({ canonical }, drawn, drafts) {
    const slid: Record<string, string | undefined> = { rows: drafts.side, columns: drafts.side };
    const typed = (name: "rows" | "columns" | "positions") =>
      drafts[name] ?? slid[name] ?? String(drawn[name]);
    return withCore((core) =>
      core.editClocks(canonical, { resize: [typed("rows"), typed("columns"), typed("positions")] }),
    );
  },

  press(place, view, actions) {
    if (view.explanation) return;
    // The viewport must not slide away under the reader's finger.
    actions.updatePuzzleUi({ centre: centreOf(viewportOf(view)), pickedAt: undefined });
    if (!view.editing) return actions.play(place);
    const [row = 0, column = 0] = rowAndColumn(place);
    actions.edit(
      withCore((core) => core.editClocks(view.puzzle.canonical, { dial: row * view.drawn.columns + column })),
    );
  },
};
