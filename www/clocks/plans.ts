// Knows the best plan for the board as set and as played, and searches for the ones it lacks.

import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Game } from "../element/game.js";
import { withCore } from "../wasm/instance.js";
import type { Job } from "../wasm/search-job.js";
import { quickSearch, Searcher } from "../wasm/searcher.js";
import type { Opened, Plan } from "../wasm/types.js";

/** About half a minute: with a progress bar and Stop, that is worth waiting for a proof. */
const AFFORDABLE = 2e11;
/** A longer text is a board whose first step alone would take most of a frame. */
const QUICK_INPUT_LENGTH = 5000;

/** What `judge` prints for a plan, if it prints anything. */
export const provenAnswer = (plan: Plan | undefined) =>
  plan?.status === "unsolvable" ? "-1" : plan?.status === "minimal" ? String(plan.total) : null;

interface Entry {
  plan?: Plan;
  /** Whether more searching is pointless or unwanted. */
  final: boolean;
}

export class Plans implements ReactiveController {
  /** How far the running search is; absent if there is none. */
  fraction: number | undefined;
  private searcher = new Searcher();
  /** A board as set is known by its puzzle, and a played one by its game. */
  private entries = new WeakMap<Opened | Game, Entry>();
  private game: Game | undefined;
  private running: { entry: Entry; ended: Promise<void>; end: () => void } | undefined;

  constructor(private host: ReactiveControllerHost) {
    host.addController(this);
  }

  get pending() {
    return this.running?.ended;
  }

  forPuzzle(puzzle: Opened) {
    return this.entries.get(puzzle)?.plan;
  }

  forGame(game: Game) {
    return this.entryOf(game).plan;
  }

  /** Takes up a game. If it continues `before`, that plan is carried along. */
  show(game: Game, before: Game | undefined, positions: number) {
    this.game = game;
    const entry = this.entryOf(game);
    const earlier =
      before?.puzzle === game.puzzle && before.moves.length < game.moves.length
        ? this.forGame(before)
        : undefined;
    if (earlier && !entry.plan) {
      entry.plan = withCore((core) =>
        core.planAfter(earlier, game.moves.slice(before?.moves.length), positions),
      );
      // Following an unproven plan makes it no worse, so it is not searched again.
      entry.final =
        entry.plan.status !== "best-found" ||
        (earlier.status === "best-found" && entry.plan.total < earlier.total && !this.running);
    }
    this.searchNext();
  }

  /** Settles for the best so far. */
  stop() {
    if (this.game)
      for (const entry of [this.entryOf(this.game), this.entryOf(this.asSet(this.game))]) entry.final = true;
    this.endSearch();
  }

  hostConnected() {
    this.searchNext();
  }

  hostDisconnected() {
    this.endSearch();
    this.searcher.dispose();
  }

  private asSet({ puzzle }: Game): Game {
    return { puzzle, moves: new Uint32Array() };
  }

  private entryOf(game: Game): Entry {
    const key = game.moves.length > 0 ? game : game.puzzle;
    const entry = this.entries.get(key) ?? { final: false };
    this.entries.set(key, entry);
    return entry;
  }

  /** The answer of the board as set comes first, then the board as played. */
  private searchNext() {
    const game = this.game && [this.asSet(this.game), this.game].find((game) => !this.entryOf(game).final);
    if (!game) return this.endSearch();
    const entry = this.entryOf(game);
    if (entry === this.running?.entry) return;
    this.endSearch();

    const job: Job = { setup: game.puzzle.canonical, moves: game.moves, affordable: AFFORDABLE };
    const take = (plan: Plan | undefined, final: boolean) => {
      const known = entry.plan;
      // Among equal plans, the one on screen stays, so that its badges do not jump.
      if (plan && (!known || plan.total <= known.total))
        entry.plan = plan.total === known?.total ? { ...plan, cells: known.cells } : plan;
      entry.final = final;
      this.host.requestUpdate();
      if (final) this.searchNext();
    };
    const quick = (job.setup.input?.length ?? 0) <= QUICK_INPUT_LENGTH && quickSearch(job);
    if (quick) return take(quick, true);

    let end = () => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    [this.running, this.fraction] = [{ entry, ended, end }, 0];
    this.searcher.start(job, ({ best, ended, fraction }) => {
      this.fraction = fraction;
      take(best, ended);
    });
  }

  private endSearch() {
    if (!this.running) return;
    this.searcher.cancel();
    this.running.end();
    [this.running, this.fraction] = [undefined, undefined];
    this.host.requestUpdate();
  }
}
