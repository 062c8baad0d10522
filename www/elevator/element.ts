import { html, nothing } from "lit";
import { Cells } from "../element/cells.js";
import { FrameElement, type Scene } from "../element/frame.js";
import type { Game } from "../element/game.js";
import { iconButton } from "../element/icons.js";
import { memo } from "../element/memo.js";
import { withCore } from "../wasm/instance.js";
import type { ElevatorStep, ElevatorView, Floor, Opened } from "../wasm/types.js";
import { short, tell } from "../words/format.js";
import { flipTable, histogram } from "./charts.js";
import { type Display, display, moveOfCell, smallDisplay } from "./display.js";
import { styles } from "./styles.js";

const FLOORS_A_PAGE = 12;

/** What a step puts on the display. */
function shownBy(step: ElevatorStep | undefined, view: ElevatorView): Pick<Display, "lit" | "notes"> {
  const undecided = (lit: number[], first: string) =>
    view.lit.map((_, place) => (place < lit.length ? "=" : place > lit.length ? "0–9" : first));
  switch (step?.kind) {
    case undefined:
      return { lit: view.lit };
    case "price":
      return { lit: step.floor.lit, notes: step.costs.map((cost) => `+${cost}`) };
    case "branch":
      return { lit: step.lit, notes: undecided(step.lit, `< ${step.limit}`) };
    case "branches":
      return { lit: step.lit, notes: undecided(step.lit, "…") };
    case "top":
      return { lit: step.floor.lit, notes: undecided(step.floor.lit, "") };
    default:
      return { lit: view.original };
  }
}

export class ElevatorElement extends FrameElement {
  static override styles = [FrameElement.styles, styles];

  protected readonly kind = "elevator";
  private cells = new Cells(this, (cell) => this.move(moveOfCell(cell)));
  private page = 0;

  private viewOf = memo(({ puzzle, moves }: Game) =>
    withCore((core) => core.viewElevator(puzzle.canonical, moves)),
  );
  private stepsOf = memo((puzzle: Opened) => withCore((core) => core.explainElevator(puzzle.canonical)));
  private histogramOf = memo((puzzle: Opened) =>
    withCore((core) => core.elevatorHistogram(puzzle.canonical)),
  );
  private floorsOf = memo((puzzle: Opened, page: number) =>
    withCore((core) => core.elevatorFloors(puzzle.canonical, String(page * FLOORS_A_PAGE), FLOORS_A_PAGE)),
  );

  protected answerOf(puzzle: Opened) {
    return this.histogramOf(puzzle).count;
  }

  protected override gameChanged(game: Game, before: Game | undefined) {
    super.gameChanged(game, before);
    if (game.puzzle !== before?.puzzle) this.page = 0;
  }

  protected scene(game: Game): Scene {
    const words = this.words.elevator;
    const view = this.viewOf(game);
    const count = this.answerOf(game.puzzle);
    const step = this.explain ? this.stepper.pick(this.stepsOf(game.puzzle)) : undefined;
    const label = (move: number) => words.segment(Math.floor(move / 7) + 1, words.segments[move % 7] ?? "");
    const shown = { ...shownBy(step, view), original: view.original, hinted: this.hinted(view.hint), label };
    const apply = (field: string) =>
      this.edit((core, setup) => core.editElevator(setup, { ...view.settings, ...this.drafts }), field);
    const names = ["floors", "width", "flips", "current"] as const;
    const found = (revealed: boolean) =>
      this.hideAnswer || view.found > 0 ? ` ${words.found(view.found, revealed ? count : null)}` : "";
    return {
      prompt: words.prompt,
      stage: html`<div class="panel">
        <div class="glass">
          ${step?.kind === "table" ? flipTable(step.flips, step.rows) : display(shown, this.cells, this.watcher.stageWidth)}
        </div>
        <p class="readout ${view.flipsLeft < 0 ? "over" : ""}">${step ? `P = ${view.settings.flips}` : words.flipsLeft(view.flipsLeft)}</p>
      </div>`,
      settings: html`<div class="row fields">${names.map((name) => this.field(name, words[name], view.settings[name], apply))}</div>`,
      finished: view.found > 0 && String(view.found) === count,
      status: (revealed) => words.shown[view.shown](view.number ?? "") + found(revealed),
      details: (revealed) => (revealed && count !== "0" ? this.details(game, view) : nothing),
      hint: view.hint,
      describeMove: (move) => words.hint(label(move)),
      sentence: step && tell(words.steps, step),
    };
  }

  private details({ puzzle, moves }: Game, view: ElevatorView) {
    const words = this.words.elevator;
    const { floors, hasMore } = this.floorsOf(puzzle, this.page);
    const show = (floor: Floor) => {
      const flips = withCore((core) =>
        core.elevatorMovesTo(puzzle.canonical, moves, Uint8Array.from(floor.lit)),
      );
      if (flips.length > 0) this.move(...flips);
    };
    const floorButton = (floor: Floor) =>
      html`<button aria-label=${words.floor(floor.number, floor.flips)} aria-current=${floor.number === view.number} @click=${() => show(floor)}>
        ${floor.lit.length > 12 ? short(floor.number, 13) : smallDisplay(floor.lit)}
      </button>`;
    const turnPage = (by: number) => this.redrawing(() => (this.page += by));
    return html`<div>
        <p class="label">${words.histogram}</p>
        ${histogram(this.histogramOf(puzzle).byFlips, view.flipped, words)}
      </div>
      <div>
        <div class="row pager">
          <p class="label gap">${words.reachable}</p>
          ${iconButton("back", words.earlier, this.page > 0, turnPage(-1))}${iconButton("forward", words.later, hasMore, turnPage(1))}
        </div>
        <div class="row floors">${floors.map(floorButton)}</div>
      </div>`;
  }
}
