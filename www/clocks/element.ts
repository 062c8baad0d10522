import { html, nothing } from "lit";
import { FrameElement, type Scene } from "../element/frame.js";
import type { Game } from "../element/game.js";
import { memo } from "../element/memo.js";
import type { ClocksElement as PublicClocks } from "../element/public.js";
import { withCore } from "../wasm/instance.js";
import type { ClocksFrame, ClocksView, Opened, Plan } from "../wasm/types.js";
import { tell } from "../words/format.js";
import { type Board, Dials, describeCell } from "./dials.js";
import { picture } from "./picture.js";
import { Plans, provenAnswer } from "./plans.js";
import { styles } from "./styles.js";

/** Boards with a longer side are drawn as a picture. */
const MOST_DIALS_A_SIDE = 32;
const NO_MARKS = new Uint8Array();

const hasDials = ({ rows, columns }: ClocksView) => Math.max(rows, columns) <= MOST_DIALS_A_SIDE;
const totalText = (plan: Plan | undefined) => (plan ? (provenAnswer(plan) ?? `≤ ${plan.total}`) : "…");

/** What a step puts on the board. */
function shownBy({ step, hands, marks }: ClocksFrame, rows: number, unsolvable: boolean): Partial<Board> {
  const shown = { hands, marks, solved: false, single: false, areWeights: false };
  switch (step.kind) {
    case "firstRow":
    case "cheapest":
      return { ...shown, band: [0, 0] };
    case "chase":
      return { ...shown, band: [step.from, step.to] };
    case "lastRow":
      return { ...shown, band: [rows - 1, rows - 1] };
    default:
      return { ...shown, areWeights: unsolvable, cross: step.kind === "invariant" ? step.cell : undefined };
  }
}

export class ClocksElement extends FrameElement implements PublicClocks {
  static override styles = [FrameElement.styles, styles];

  protected readonly kind = "clocks";
  private plans = new Plans(this);
  private dials = new Dials(this, (cell) => this.press(cell));
  private showsSolution = true;
  /** The reader's clicks during the explanation: on the first row, and against a witness. */
  private picks = new Uint32Array();
  private trials = new Uint32Array();
  private frame: ClocksFrame | undefined;

  private viewOf = memo(({ puzzle, moves }: Game) =>
    withCore((core) => core.viewClocks(puzzle.canonical, moves)),
  );
  private framesOf = memo((puzzle: Opened, plan: Plan, picks: Uint32Array, trials: Uint32Array) =>
    withCore((core) => core.explainClocks(puzzle.canonical, plan, picks, trials)),
  );

  get remaining(): number | null {
    const game = this.currentGame();
    const plan = game && !this.badAttributes ? this.plans.forGame(game) : undefined;
    return plan?.status === "minimal" ? plan.total : null;
  }

  protected answerOf(puzzle: Opened) {
    return provenAnswer(this.plans.forPuzzle(puzzle));
  }

  protected override pendingWork() {
    return this.plans.pending;
  }

  protected override gameChanged(game: Game, before: Game | undefined) {
    super.gameChanged(game, before);
    if (game.puzzle !== before?.puzzle) this.picks = this.trials = new Uint32Array();
    this.plans.show(game, before, this.viewOf(game).positions);
  }

  private press(cell: number) {
    const game = this.currentGame();
    const step = this.frame?.step.kind;
    if (step === "witness" || step === "invariant") {
      this.trials = Uint32Array.from([...this.trials, cell]);
      if (step === "witness") this.stepper.go(this.stepper.index + 1);
    } else if (game && (step === "firstRow" || step === "chase" || step === "lastRow")) {
      if (cell < this.viewOf(game).columns) this.picks = Uint32Array.from([...this.picks, cell]);
      else this.move(cell);
    } else if (this.editing) {
      this.edit((core, setup) => core.editClocks(setup, { dial: cell }));
    } else {
      this.move(cell);
    }
  }

  protected scene(game: Game): Scene {
    const words = this.words.clocks;
    const view = this.viewOf(game);
    const [asSet, asPlayed] = [this.plans.forPuzzle(game.puzzle), this.plans.forGame(game)];
    this.frame =
      this.explain && asSet
        ? this.stepper.pick(this.framesOf(game.puzzle, asSet, this.picks, this.trials))
        : undefined;
    const unsolvable = asSet?.status === "unsolvable";
    const next = unsolvable ? -1 : (asPlayed?.cells.findIndex((turns) => turns > 0) ?? -1);
    const hint: Scene["hint"] = next < 0 ? { kind: "done" } : { kind: "play", next };

    const marked =
      this.showsSolution && this.isRevealed(game.puzzle) && !this.editing && !(unsolvable && hasDials(view));
    const board: Board = {
      ...view,
      marks: (marked && asPlayed?.cells) || NO_MARKS,
      areWeights: unsolvable,
      single: this.editing,
      hinted: this.hinted(hint),
      // Edits are made to the board as set, so that is what Edit shows.
      ...(this.editing && game.moves.length > 0 && this.viewAsSet(game.puzzle)),
      ...(this.frame && shownBy(this.frame, view.rows, unsolvable)),
    };
    const excess = asSet?.status === "minimal" ? game.moves.length - asSet.total : null;
    return {
      prompt: !hasDials(view) ? words.picturePrompt : this.editing ? words.editPrompt : words.prompt,
      stage: hasDials(view) ? this.dials.render(board, words) : this.pictures(board),
      large: Math.max(view.rows, view.columns) > 12,
      settings: this.settings(view),
      answer: this.describeAnswer(asSet),
      finished: view.solved,
      status: (revealed) =>
        view.solved
          ? words.solved(game.moves.length, excess)
          : revealed && unsolvable
            ? words.unsolvable
            : "",
      details: (revealed) => this.details(game, view, revealed),
      hint,
      describeMove: (cell) => words.hint(describeCell(cell, view.columns, words)),
      sentence: this.frame && tell(words.steps, this.frame.step),
    };
  }

  private viewAsSet = memo((puzzle: Opened) =>
    withCore((core) => core.viewClocks(puzzle.canonical, new Uint32Array())),
  );

  private describeAnswer(plan: Plan | undefined): Scene["answer"] {
    const words = this.words.clocks;
    if (plan?.status === "best-found")
      return { label: words.bestFound, text: totalText(plan), note: words.notProven(plan.lowerBound) };
    return { note: plan && words.solutions(plan.solutions) };
  }

  private pictures({ hands, marks, rows, columns, positions, areWeights }: Board) {
    const words = this.words.clocks;
    return html`<div class="pictures ${columns > 2 * rows ? "wide" : ""}">
      ${picture(hands, rows, columns, positions, words.board)}
      ${picture(marks, rows, columns, positions, areWeights ? words.weightsPicture : words.turnsPicture)}
    </div>`;
  }

  private settings(view: ClocksView) {
    const words = this.words.clocks;
    const names = ["rows", "columns", "positions"] as const;
    const typed = (name: (typeof names)[number]) => this.drafts[name] ?? String(view[name]);
    const apply = (field: string) =>
      this.edit(
        (core, setup) =>
          core.editClocks(setup, { resize: [typed("rows"), typed("columns"), typed("positions")] }),
        field,
      );
    const fields =
      this.editing || !hasDials(view)
        ? html`<div class="row fields">${names.map((name) => this.field(name, words[name], view[name], apply))}</div>`
        : nothing;
    return html`${hasDials(view) ? html`<div class="row">${this.modeSwitch()}</div>` : nothing}${fields}`;
  }

  private details(game: Game, view: ClocksView, revealed: boolean) {
    const words = this.words.clocks;
    const plan = this.plans.forGame(game);
    const { fraction } = this.plans;
    const hasTurns = revealed && plan?.status !== "unsolvable";
    const toggleSolution = () => {
      this.showsSolution = !this.showsSolution;
    };
    return html`${
      hasDials(view)
        ? html`<div class="tally" aria-live="polite" aria-atomic="true">
            <p><span class="label">${words.turned}</span> <b>${game.moves.length}</b></p>
            ${hasTurns ? html`<p><span class="label">${words.left}</span> <b class="left">${totalText(plan)}</b></p>` : nothing}
          </div>`
        : nothing
    }
    ${
      hasTurns && hasDials(view)
        ? html`<div class="row">
            <label class="check"><input type="checkbox" .checked=${this.showsSolution} @change=${this.redrawing(toggleSolution)} />${words.showSolution}</label>
            ${this.replayButton(words.playBest, () => this.playSolution())}
          </div>`
        : nothing
    }
    ${
      fraction === undefined
        ? nothing
        : html`<div class="row searching">
            <label class="gap label">${words.searching}<progress .value=${fraction}></progress></label>
            ${this.button(this.words.stop, () => this.plans.stop())}
          </div>`
    }`;
  }

  private playSolution() {
    this.editing = false;
    if (this.remaining === 0) this.reset();
    const game = this.currentGame();
    const moves = [...((game && this.plans.forGame(game)?.cells) ?? [])].flatMap((turns, cell) =>
      Array<number>(turns).fill(cell),
    );
    this.playOut(moves);
  }
}
