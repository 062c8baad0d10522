import { html, nothing } from "lit";
import { Cells } from "../element/cells.js";
import { FrameElement, type Scene } from "../element/frame.js";
import type { Game } from "../element/game.js";
import { memo } from "../element/memo.js";
import { withCore } from "../wasm/instance.js";
import type { Opened, RemoteStep, RemoteView } from "../wasm/types.js";
import { tell } from "../words/format.js";
import { KEYPAD, keysOf, type Picture, routeList, SYMBOLS, tvAndRemote } from "./drawing.js";
import { styles } from "./styles.js";

/** The core's move that holds + or - down until the target. */
const HOLD = 12;
const TRAIL_LENGTH = 12;

type Shown = Pick<Picture, "channel" | "freshFrom" | "trail" | "arrived">;

/** What a step puts on the TV. */
function shownBy(step: RemoteStep, { settings }: RemoteView): Shown {
  const still = (channel: string) => ({ channel, trail: "", arrived: false });
  switch (step.kind) {
    case "plan":
      return still(settings.start);
    case "route":
      return { ...still(step.route.from), trail: keysOf(step.route) };
    case "spell": {
      const { digits, place, action } = step.step;
      return {
        ...still(
          action === "impossible"
            ? "✕"
            : digits.padEnd(action === "otherLength" ? 0 : settings.target.length, "_"),
        ),
        freshFrom: place,
      };
    }
    case "nines":
      return still(step.nines);
    case "answer":
      return step.best
        ? { channel: settings.target, trail: keysOf(step.best), arrived: true }
        : still(settings.start);
  }
}

export class RemoteElement extends FrameElement {
  static override styles = [FrameElement.styles, styles];

  protected readonly kind = "remote";
  private cells = new Cells(this, (cell) => this.press(KEYPAD[cell] ?? 0));

  private viewOf = memo(({ puzzle, moves }: Game) =>
    withCore((core) => core.viewRemote(puzzle.canonical, moves)),
  );
  private stepsOf = memo((puzzle: Opened) => withCore((core) => core.explainRemote(puzzle.canonical)));
  protected answerOf = memo((puzzle: Opened) => withCore((core) => core.answer(puzzle.canonical)));

  private press(key: number) {
    const game = this.currentGame();
    if (!game) return;
    const { settings } = this.viewOf(game);
    if (this.editing) {
      const broken = settings.broken.map((broken, other) => broken !== (other === key));
      this.edit((core, setup) => core.editRemote(setup, { ...settings, broken }));
    } else if (settings.broken[key]) {
      this.hinting = false;
      this.remark = (words) => words.remote.brokenKey(SYMBOLS.charAt(key));
    } else {
      this.move(key);
    }
  }

  /** The keyboard's own digits work too, while the focus is on the remote. */
  private onTyping(event: KeyboardEvent) {
    const key =
      event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey
        ? SYMBOLS.indexOf(event.key)
        : -1;
    if (key < 0) return;
    event.preventDefault();
    this.press(key);
    this.requestUpdate();
  }

  protected scene(game: Game): Scene {
    const words = this.words.remote;
    const view = this.viewOf(game);
    const { settings, channel, presses, arrived, excess } = view;
    const step = this.explain ? this.stepper.pick(this.stepsOf(game.puzzle)) : undefined;
    const trail = [...game.moves.slice(-TRAIL_LENGTH)].map((move) => SYMBOLS[move] ?? "…").join(" ");
    const shown = step ? shownBy(step, view) : { channel, trail, arrived };
    const picture = {
      ...shown,
      target: settings.target,
      broken: settings.broken,
      editing: this.editing,
      hinted: this.hinted(view.hint),
    };
    const apply = (field: string) =>
      this.edit((core, setup) => core.editRemote(setup, { ...settings, ...this.drafts }), field);
    return {
      prompt: this.editing ? words.editPrompt : words.prompt,
      stage: html`<div @keydown=${this.onTyping}>${tvAndRemote(picture, this.cells, words)}</div>`,
      settings: html`<div class="row fields">
        ${this.field("target", words.target, settings.target, apply)}
        ${this.editing ? this.field("start", words.start, settings.start, apply) : nothing}${this.modeSwitch()}
      </div>`,
      finished: arrived,
      status: () => (excess === null ? words.progress(channel, presses) : words.arrived(presses, excess)),
      details: (revealed) => this.details(game, view, revealed),
      hint: view.hint,
      describeMove: (move) => words.hint(SYMBOLS.charAt(move)),
      sentence: step && tell(words.steps, step),
    };
  }

  private details({ moves }: Game, { hold, bestMoves, routes }: RemoteView, revealed: boolean) {
    const words = this.words.remote;
    const playBest = () => {
      this.editing = false;
      this.reset();
      this.playOut(bestMoves);
    };
    const isStepping = SYMBOLS.charAt(moves.at(-1) ?? 0) === hold?.[0];
    return html`${revealed ? routeList(routes, words) : nothing}
      <div class="row">
        ${revealed && bestMoves.length > 0 ? this.replayButton(words.playBest, playBest) : nothing}
        ${hold && isStepping && hold[1].length > 1 && !this.replay.running ? this.button(words.hold(...hold), () => this.move(HOLD)) : nothing}
      </div>`;
  }
}
