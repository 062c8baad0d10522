import { html, nothing } from "lit/html.js";
import type { Actions, Backend, View } from "../../frame/backend.js";
import { field, iconButton } from "../../frame/controls.js";
import { cached, memo } from "../../frame/memo.js";
import { withCore } from "../../wasm/instance.js";
import type { Floor, Opened } from "../../wasm/types.js";
import { short } from "../../words/format.js";
import { histogram } from "./charts.js";
import { DIGIT_WIDTH, describeSegment, drawDigit } from "./display.js";
import { draw } from "./drawing.js";
import { invitation, sentence } from "./sentences.js";
import styles from "./styles.css";
import { type Elevator, WORDS } from "./types.js";

const FLOORS_A_PAGE = 12;
const FIELDS = ["floors", "width", "flips", "current"] as const;

const histogramOf = cached(({ canonical }: Opened) => withCore((core) => core.elevatorHistogram(canonical)));
const pagesOf = cached(({ canonical }: Opened) =>
  memo((page: number) =>
    withCore((core) => core.elevatorFloors(canonical, String(page * FLOORS_A_PAGE), FLOORS_A_PAGE)),
  ),
);

export const elevator: Backend<Elevator> = {
  styles,
  words: WORDS,
  answer: (puzzle) => histogramOf(puzzle).count,
  scene: ({ puzzle, moves }) => withCore((core) => core.viewElevator(puzzle.canonical, moves.text)),
  explain: ({ canonical }, _, step) => withCore((core) => core.explainElevator(canonical, null, step)),
  retype: ({ canonical }, { settings }, drafts) =>
    withCore((core) => core.editElevator(canonical, { ...settings, ...drafts })),
  draw,
  sentence,
  invitation,
  hint: (place, { language }) => WORDS[language].hint(describeSegment(place, WORDS[language])),
  press: (place, _, actions) => actions.play(place),

  /** The segment that was flipped last, of those that are still flipped. */
  takeBack({ moves }) {
    const flipped = new Set<string>();
    for (const place of moves.flatMap((move) => move.split("+")))
      if (!flipped.delete(place)) flipped.add(place);
    return [...flipped].at(-1);
  },

  panel(view, actions) {
    const { drawn, revealed, state } = view;
    const words = WORDS[view.language];
    const { count } = histogramOf(view.puzzle);
    // Play lists the floors that were found by itself.
    const isCounted = view.layout === "object" || view.layout === "challenge";
    const found =
      !isCounted && (state.hideAnswer || drawn.found > 0)
        ? ` ${words.found(drawn.found, revealed ? count : null)}`
        : "";
    return {
      prompt: words.prompt,
      settings: html`<div class="row fields">${FIELDS.map((name) => field(view, actions, name, words[name], drawn.settings[name]))}</div>`,
      status: words.shown[drawn.shown](drawn.number ?? "") + found,
      details:
        revealed && count !== "0" && !state.figure && !view.explanation ? details(view, actions) : nothing,
    };
  },
};

/** A floor in the list. Its button is the panel. */
const smallDisplay = (digits: number[]) =>
  html`<svg viewBox="0 20 ${digits.length * DIGIT_WIDTH} 110" width=${digits.length * 12} height="22" aria-hidden="true">
    ${digits.map((lit, index) => drawDigit({ lit, isThumbnail: true }, (index + 0.5) * DIGIT_WIDTH, 0))}
  </svg>`;

function details({ puzzle, drawn, language, own }: View<Elevator>, actions: Actions<Elevator>) {
  const words = WORDS[language];
  const page = own.pageOf === puzzle ? (own.page ?? 0) : 0;
  const { floors, hasMore } = pagesOf(puzzle)(page);
  const show = ({ lit }: Floor) =>
    actions.play(withCore((core) => core.elevatorJump(Uint8Array.from(drawn.lit), Uint8Array.from(lit))));
  const floorButton = (floor: Floor) =>
    html`<button aria-label=${words.floor(floor.number, floor.flips)} aria-current=${floor.number === drawn.number} @click=${() => show(floor)}>
      ${floor.lit.length > 12 ? short(floor.number, 13) : smallDisplay(floor.lit)}
    </button>`;
  return html`<div>
      <p class="label">${words.histogram}</p>
      ${histogram(histogramOf(puzzle).byFlips, drawn.flipped, words)}
    </div>
    <div>
      <div class="row pager">
        <p class="label gap">${words.reachable}</p>
        ${iconButton("back", words.earlier, page > 0, () => actions.updatePuzzleUi({ page: page - 1, pageOf: puzzle }))}
        ${iconButton("forward", words.later, hasMore, () => actions.updatePuzzleUi({ page: page + 1, pageOf: puzzle }))}
      </div>
      <div class="row floors">${floors.map(floorButton)}</div>
    </div>`;
}
