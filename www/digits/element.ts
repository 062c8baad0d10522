import { html, nothing } from "lit";
import { Cells } from "../element/cells.js";
import { FrameElement, type Scene } from "../element/frame.js";
import type { Game } from "../element/game.js";
import { memo } from "../element/memo.js";
import { withCore } from "../wasm/instance.js";
import type { DigitsStep, DigitsView, Opened } from "../wasm/types.js";
import { tell } from "../words/format.js";
import { numberLine, type Rack, rack, rackWindow, tray } from "./drawing.js";
import { styles } from "./styles.js";

/** The core's move that takes back the first slot's tile; later slots follow on. */
const TAKE_BACK = 10;

/** What a step puts in the slots. */
function placedBy(step: DigitsStep, view: DigitsView): Pick<Rack, "placed" | "freshFrom"> {
  if (step.kind === "spell") return { placed: step.step.digits, freshFrom: step.step.place };
  const best = [view.below, view.above].find((side) => side?.isBest);
  return { placed: step.kind === "plan" ? "" : (best?.number ?? "") };
}

export class DigitsElement extends FrameElement {
  static override styles = [FrameElement.styles, styles];

  protected readonly kind = "digits";
  private trayCells = new Cells(this, (digit) => this.place(digit));
  private rackCells = new Cells(this, (cell) => this.takeBack(this.firstShown + cell));
  private firstShown = 0;

  private viewOf = memo(({ puzzle, moves }: Game) =>
    withCore((core) => core.viewDigits(puzzle.canonical, moves)),
  );
  private stepsOf = memo((puzzle: Opened) => withCore((core) => core.explainDigits(puzzle.canonical)));
  private stepViewOf = memo((puzzle: Opened, placed: string) =>
    withCore((core) => core.viewDigits(puzzle.canonical, Uint32Array.from(placed, Number))),
  );
  protected answerOf = memo((puzzle: Opened) => withCore((core) => core.answer(puzzle.canonical)));

  private get view() {
    const game = this.currentGame();
    return game && this.viewOf(game);
  }

  private place(digit: number) {
    const { view } = this;
    if (view?.tray[digit] && view.placed.length < view.slots) this.move(digit);
  }

  private takeBack(place: number) {
    // The last tile of the rack is about to go, and the focus must not go with it.
    const isLast = place === (this.view?.placed.length ?? 0) - 1;
    if (isLast && this.shadowRoot?.activeElement?.matches(".placed")) {
      this.renderRoot
        .querySelector<SVGElement>('[part="tile"][tabindex="0"]')
        ?.focus({ preventScroll: true });
    }
    if (place >= 0) this.move(TAKE_BACK + place);
  }

  /** The keyboard's own digits and Backspace work too, while the focus is on a tile. */
  private onTyping(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(event.key)) this.place(Number(event.key));
    else if (event.key === "Backspace") this.takeBack((this.view?.placed.length ?? 0) - 1);
    else return;
    event.preventDefault();
  }

  protected scene(game: Game): Scene {
    const words = this.words.digits;
    const view = this.viewOf(game);
    const step = this.explain ? this.stepper.pick(this.stepsOf(game.puzzle)) : undefined;
    const { placed, freshFrom } = step ? placedBy(step, view) : { placed: view.placed, freshFrom: undefined };
    const shown = step ? this.stepViewOf(game.puzzle, placed) : view;
    const isBest = (!step || step.kind === "answer") && Boolean(shown.attempt?.isBest);
    const state = {
      target: view.settings.target,
      placed,
      freshFrom,
      slots: view.slots,
      focus: freshFrom ?? placed.length,
      live: !step,
      isBest,
    };
    const window = rackWindow(state, this.watcher.stageWidth);
    this.firstShown = window.first;
    return {
      prompt: words.prompt,
      stage: html`<div @keydown=${this.onTyping}>
        ${rack(state, window, this.rackCells, words)}${tray(shown.tray, this.hinted(view.hint), this.trayCells, words)}
      </div>`,
      settings: this.settings(view),
      finished: Boolean(view.attempt?.isBest),
      status: (revealed) => this.status(view, revealed),
      details: (revealed) => (revealed && (view.below || view.above) ? numberLine(view, words) : nothing),
      hint: view.hint,
      describeMove: words.hint,
      sentence: step && tell(words.steps, step),
    };
  }

  private status({ placed, attempt, settings }: DigitsView, revealed: boolean) {
    const words = this.words.digits;
    if (!attempt) return placed ? words.leadingZero : words.empty;
    const gap = words.gap(placed, attempt.gap);
    if (attempt.isBest) return `${gap} ${words.best}`;
    const looksDone = this.hideAnswer || placed.length >= settings.target.length;
    return revealed && looksDone ? `${gap} ${words.behind(attempt.excess)}` : gap;
  }

  private settings({ settings }: DigitsView) {
    const words = this.words.digits;
    const apply = (field: string) => {
      const tiles = settings.tiles.map((count, digit) => this.drafts[`tile${digit}`] ?? count);
      this.edit(
        (core, setup) => core.editDigits(setup, { target: this.drafts.target ?? settings.target, tiles }),
        field,
      );
    };
    return html`<div class="row fields">${this.field("target", words.target, settings.target, apply)}</div>
      <details>
        <summary>${words.changeTiles}</summary>
        <div class="counts">${settings.tiles.map((count, digit) => this.field(`tile${digit}`, words.tileCount(digit), count, apply))}</div>
      </details>`;
  }
}
