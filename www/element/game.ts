// The middle layer of an element: the puzzle as set, the play on it, their history and events.

import type { PropertyValues } from "lit";
import { isFailure, withCore } from "../wasm/instance.js";
import type { Core, Failure, Opened, Setup } from "../wasm/types.js";
import { AttributesElement } from "./attributes.js";
import { History } from "./history.js";
import type { PuzzleChange } from "./public.js";
import { Ticker } from "./ticker.js";

/** Never changed once made, so it can be compared and remembered by identity. */
export interface Game {
  puzzle: Opened;
  moves: Uint32Array;
}

const NO_MOVES = new Uint32Array();
const newGame = (setup: Setup): Game => ({ puzzle: withCore((core) => core.open(setup)), moves: NO_MOVES });
const textOf = ({ input, start, tiles, positions }: Setup) => [input, start, tiles, positions].join("|");
export const asFailure = (error: unknown): Failure => (isFailure(error) ? error : { code: "invalid" });

export abstract class GameElement extends AttributesElement {
  /** Absent until there has been a good puzzle. */
  protected history: History<Game> | undefined;
  /** Why the attributes are refused, and why the reader's last edit was. */
  protected badAttributes: Failure | undefined;
  protected badEdit: Failure | undefined;
  /** What the reader has typed into each field, right or wrong. */
  protected drafts: Record<string, string> = {};
  protected replay = new Ticker(this);
  private adopted: Setup | undefined;
  private lastEditedField: string | undefined;

  /** The answer of a puzzle, or `null` while it is not known. */
  protected abstract answerOf(puzzle: Opened): string | null;
  /** Called whenever another game is shown; `before` is absent for the first. */
  protected abstract gameChanged(game: Game, before: Game | undefined): void;

  /** A promise of work that must end before the answer is known. */
  protected pendingWork(): Promise<void> | undefined {
    return undefined;
  }

  get answer(): string | null {
    const game = this.currentGame();
    return game && !this.badAttributes ? this.answerOf(game.puzzle) : null;
  }

  get settled(): Promise<void> {
    const settle = async () => {
      await this.wake();
      do {
        this.currentGame();
        await this.pendingWork();
        if (this.isConnected) await this.updateComplete;
      } while (this.pendingWork() || (this.isConnected && this.isUpdatePending));
    };
    return settle().catch(() => {});
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    this.currentGame();
  }

  /** The game, after taking in any change that the host has made to the attributes. */
  protected currentGame(): Game | undefined {
    if (this.engine === "ready" && this.adopted !== this.requested) {
      this.adopted = this.requested;
      const before = this.history?.present;
      try {
        const game = newGame(this.adopted);
        this.history = new History(game);
        this.forgetTyping();
        this.badAttributes = undefined;
        this.replay.stop();
        this.gameChanged(game, before);
      } catch (error) {
        this.badAttributes = asFailure(error);
      }
    }
    return this.history?.present;
  }

  /** Plays further moves. */
  protected move(...moves: number[]) {
    this.replay.stop();
    this.addMoves(moves);
  }

  /** Plays moves one after another, so that the reader can follow; many go in batches. */
  protected playOut(moves: number[]) {
    const [waiting, batch] = [[...moves], Math.ceil(moves.length / 30)];
    const next = () => {
      this.addMoves(waiting.splice(0, batch));
      return waiting.length > 0;
    };
    if (moves.length > 0) this.replay.start(moves.length > 15 ? 200 : 420, next);
  }

  private addMoves(added: number[]) {
    this.act((history, { puzzle, moves }) =>
      history.push({ puzzle, moves: Uint32Array.from([...moves, ...added]) }),
    );
  }

  /** Changes the puzzle. Keystrokes in one `field` make one edit, of the puzzle before the first. */
  protected edit(change: (core: Core, setup: Setup) => Setup, field?: string) {
    const game = this.currentGame();
    if (!game) return;
    this.replay.stop();
    const earlier = field && field === this.lastEditedField ? this.history?.previous : undefined;
    const typed = field ? this.drafts : {};
    try {
      const edited = newGame(withCore((core) => change(core, (earlier ?? game).puzzle.canonical)));
      const isNew = textOf(edited.puzzle.canonical) !== textOf(game.puzzle.canonical) || this.badAttributes;
      const lastField = this.lastEditedField;
      [this.drafts, this.badEdit] = [typed, undefined];
      this.act((history) => isNew && (earlier ? history.replace(edited) : history.push(edited)));
      this.lastEditedField = isNew ? field : lastField;
    } catch (error) {
      this.badEdit = asFailure(error);
      this.requestUpdate();
    }
  }

  protected undo() {
    this.travel((history) => history.undo());
  }

  protected redo() {
    this.travel((history) => history.redo());
  }

  protected reset() {
    this.travel(
      (history, { puzzle, moves }) => moves.length > 0 && history.push({ puzzle, moves: NO_MOVES }),
    );
  }

  private travel(step: (history: History<Game>, game: Game) => void) {
    this.replay.stop();
    this.forgetTyping();
    this.act(step);
  }

  private forgetTyping() {
    this.drafts = {};
    this.badEdit = undefined;
    this.lastEditedField = undefined;
  }

  /** Every action of the reader goes through here, and only here are events sent. */
  private act(change: (history: History<Game>, game: Game) => void) {
    const before = this.currentGame();
    if (!before || !this.history) return;
    change(this.history, before);
    const game = this.history.present;
    this.lastEditedField = undefined;
    this.requestUpdate();
    if (game === before) return;

    const isEdit = game.puzzle !== before.puzzle;
    if (isEdit) {
      this.requested = game.puzzle.canonical;
      this.adopted = this.requested;
      this.badAttributes = undefined;
    }
    this.gameChanged(game, before);
    const detail = isEdit ? this.describeChange(game.puzzle) : null;
    this.dispatchEvent(
      new CustomEvent(isEdit ? "puzzle-change" : "puzzle-move", { bubbles: true, composed: true, detail }),
    );
  }

  private describeChange({ canonical, tileCounts }: Opened): PuzzleChange {
    const { start, tiles, positions, answer } = this;
    const variant = {
      ...(start && { start }),
      ...(tileCounts && { tiles: tileCounts }),
      ...(positions && { positions: Number(positions) }),
    };
    return { input: canonical.input ?? "", start, tiles, positions, variant, answer };
  }
}
