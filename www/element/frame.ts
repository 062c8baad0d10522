// The top layer of an element: the frame around the object, which all puzzles share.

import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Hint, Opened } from "../wasm/types.js";
import { short } from "../words/format.js";
import { describeFailure } from "../words/index.js";
import { asFailure, type Game, GameElement } from "./game.js";
import { iconButton } from "./icons.js";
import type { PuzzleElement } from "./public.js";
import { Stepper } from "./stepper.js";
import { frameStyles } from "./styles.js";

export type Drawn = TemplateResult | typeof nothing;

/** What one puzzle puts into the frame. */
export interface Scene {
  prompt: string;
  /** The object. */
  stage: Drawn;
  /** Whether it needs more than half of the width. */
  large?: boolean;
  /** The puzzle's numbers, under the object. */
  settings: Drawn;
  /** Where it differs from the label in the words, or from the plain answer. */
  answer?: { label?: string; text?: string; note?: string };
  /** Whether the reader has finished; that also shows a hidden answer. */
  finished: boolean;
  /** How play stands. It is told whether the answer may be given away. */
  status: (revealed: boolean) => string;
  details: (revealed: boolean) => Drawn;
  hint: Hint;
  describeMove: (move: number) => string;
  /** The sentence of the current step, while the steps are open. */
  sentence?: string;
}

export abstract class FrameElement extends GameElement implements PuzzleElement {
  static override styles: CSSResultGroup = frameStyles;

  protected stepper = new Stepper(this);
  /** Whether a click edits the puzzle instead of playing it. */
  protected editing = false;
  protected hinting = false;
  /** A remark on the reader's last click, in place of the status. */
  protected remark: ((words: typeof this.words) => string) | undefined;
  private revealedFor: Opened | undefined;

  protected abstract scene(game: Game): Scene;

  protected gameChanged(game: Game, before: Game | undefined) {
    this.hinting = false;
    this.remark = undefined;
    if (game.puzzle !== before?.puzzle) this.stepper.go(0);
  }

  /** Play leaves the explanation, which would otherwise hide it. */
  protected override move(...moves: number[]) {
    this.explain = false;
    super.move(...moves);
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (changed.has("hideAnswer")) this.revealedFor = undefined;
    if (changed.has("explain")) this.stepper.go(this.explain ? this.stepper.index : 0);
    if (changed.has("explain") && this.explain) this.replay.stop();
  }

  protected isRevealed(puzzle: Opened) {
    return !this.hideAnswer || this.revealedFor === puzzle;
  }

  /** The move to point at on the object. */
  protected hinted(hint: Hint): number | undefined {
    return this.hinting && hint.kind === "play" ? hint.next : undefined;
  }

  /** An event handler that changes what is shown. */
  protected redrawing(change: () => void) {
    return () => {
      change();
      this.requestUpdate();
    };
  }

  protected button(label: string, act: () => void, pressed?: boolean) {
    return html`<button aria-pressed=${pressed ?? nothing} @click=${this.redrawing(act)}>${label}</button>`;
  }

  protected replayButton(label: string, play: () => void) {
    return this.replay.running
      ? this.button(this.words.stop, () => this.replay.stop())
      : this.button(label, play);
  }

  /** A number that the reader can type. `apply` reads it from `drafts`. */
  protected field(name: string, label: string, value: string | number, apply: (field: string) => void) {
    const onInput = (event: Event) => {
      this.drafts = { ...this.drafts, [name]: (event.target as HTMLInputElement).value };
      apply(name);
    };
    return html`<label class="field ${name}">
      <span>${label}</span>
      <input inputmode="numeric" autocomplete="off" .value=${live(this.drafts[name] ?? String(value))} @input=${onInput}
        aria-invalid=${Boolean(this.badEdit) && name in this.drafts} />
    </label>`;
  }

  protected modeSwitch() {
    const choice = (label: string, editing: boolean) => {
      const choose = () => {
        this.editing = editing;
        this.remark = undefined;
        this.explain = false;
      };
      return this.button(label, choose, this.editing === editing);
    };
    return html`<div class="switch" role="group" aria-label=${this.words.mode}>${choice(this.words.play, false)}${choice(this.words.edit, true)}</div>`;
  }

  protected override render() {
    return html`<div class="frame" role="group" lang=${this.language} aria-label=${this.words[this.kind].name}
      data-theme=${this.theme ?? "auto"} @keydown=${this.onKeyDown}>${this.renderContent()}</div>`;
  }

  private renderContent() {
    const { words } = this;
    if (this.engine === "asleep") return html`<p class="waiting">${words.loading}</p>`;
    // The slot shows the link that a snippet keeps inside the tag.
    if (this.engine === "refused")
      return html`<p part="error" role="alert">${words.unsupported}</p><slot></slot>`;
    const game = this.history?.present;
    try {
      return game ? this.renderGame(game) : this.renderError();
    } catch (error) {
      return html`<p part="error" role="alert">${describeFailure(words, asFailure(error))}</p>`;
    }
  }

  private renderError() {
    const failure = this.badEdit ?? this.badAttributes;
    if (!failure) return nothing;
    const text = this.badEdit ? "" : (this.requested.input ?? "");
    return html`<p part="error" role="alert">${describeFailure(this.words, failure, text.includes("\n"))}
      ${text ? html`<code>${short(text, 200)}</code>` : nothing}</p>`;
  }

  private renderGame(game: Game) {
    const scene = this.scene(game);
    const explaining = scene.sentence !== undefined;
    if (explaining ? this.stepper.isAtEnd : scene.finished && game.moves.length > 0)
      this.revealedFor = game.puzzle;
    const revealed = this.isRevealed(game.puzzle);
    return html`<p class="prompt">${scene.prompt}</p>
      <div class="body ${scene.large ? "large" : ""} ${explaining ? "explaining" : ""}">
        <div class="column">
          <div class="stage">${scene.stage}</div>
          <div class="settings">
            ${scene.settings}${this.renderError()}
            ${game.puzzle.withinJudgeLimits ? nothing : html`<p class="note">${this.words.beyondJudge}</p>`}
          </div>
        </div>
        <div class="column">
          <div class="side">
            ${this.renderAnswer(game.puzzle, scene, revealed)}
            ${scene.sentence === undefined ? this.renderStatus(scene, revealed) : this.stepper.render(this.words.stepper, scene.sentence)}
          </div>
          ${explaining ? nothing : html`<div class="details">${scene.details(revealed)}</div>`}
        </div>
      </div>
      ${this.renderToolbar(game)}`;
  }

  private renderAnswer(puzzle: Opened, { answer }: Scene, revealed: boolean) {
    const { words } = this;
    const known = answer?.text ?? this.answerOf(puzzle) ?? "…";
    const text = this.badAttributes ? "–" : revealed ? known : "?";
    const note = revealed && (text === "-1" ? words.noSolution : answer?.note);
    const reveal = () => {
      this.revealedFor = puzzle;
      // The button is about to go, so the focus moves to what it reveals.
      this.renderRoot.querySelector<HTMLElement>(".answer")?.focus({ preventScroll: true });
    };
    return html`<div class="answer" role="status" tabindex="-1">
      <span class="label">${(revealed && answer?.label) || words[this.kind].answer}</span>
      <span part="answer" class=${text.length > 40 ? "huge" : text.length > 11 ? "long" : ""}>${text}</span>
      ${revealed ? html`<span class="note">${note || ""}</span>` : this.button(words.reveal, reveal)}
    </div>`;
  }

  private renderStatus(scene: Scene, revealed: boolean) {
    const { words } = this;
    const { hint } = scene;
    const advice = () =>
      hint.kind === "play"
        ? scene.describeMove(hint.next)
        : hint.kind === "undo"
          ? words.hintUndo
          : words.hintDone;
    const status = this.hinting ? advice() : (this.remark?.(words) ?? scene.status(revealed));
    return html`<p class="status ${scene.finished ? "finished" : ""}" aria-live="polite">${status}</p>`;
  }

  private renderToolbar(game: Game) {
    const { words, history } = this;
    const hint = () => {
      [this.hinting, this.editing, this.explain] = [true, false, false];
      this.replay.stop();
    };
    const explain = () => {
      [this.hinting, this.editing, this.explain] = [false, false, !this.explain];
    };
    return html`<div class="toolbar row">
      ${iconButton("undo", words.undo, history?.canUndo ?? false, () => this.undo())}
      ${iconButton("redo", words.redo, history?.canRedo ?? false, () => this.redo())}
      ${iconButton("reset", words.reset, game.moves.length > 0 || Boolean(this.badEdit), () => this.reset())}
      <span class="gap"></span>
      ${this.button(words.hint, hint)}
      <button class="primary" aria-expanded=${this.explain} @click=${explain}>${words.explain}</button>
    </div>`;
  }

  /** Only keys pressed inside the element arrive here, and a field keeps its own undo. */
  private onKeyDown(event: KeyboardEvent) {
    const key = event.key?.toLowerCase();
    if (
      !(event.ctrlKey || event.metaKey) ||
      event.target instanceof HTMLInputElement ||
      (key !== "z" && key !== "y")
    )
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.redo();
    else this.undo();
  }
}
