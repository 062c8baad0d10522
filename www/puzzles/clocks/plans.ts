// Caches the best plan for the board before and after the moves, and schedules the searches for them.

import type { Solver } from "../../frame/backend.js";
import { type Game, newGame } from "../../frame/game.js";
import { memo } from "../../frame/memo.js";
import { withCore } from "../../wasm/instance.js";
import { quickSearch, Searcher } from "../../wasm/searcher.js";
import type { Plan, SearchJob } from "../../wasm/types.js";

/** About half a minute: with a progress bar and Stop, that is worth waiting for a proof. */
const AFFORDABLE = 2e11;
/** With a longer input, the first step of the search alone would take most of a frame. */
const QUICK_INPUT_LENGTH = 256 * 256;

export interface Known {
  asSet?: Plan;
  asPlayed?: Plan;
  /** The search's progress, and whether the reader has stopped it; absent if no search is needed. */
  search?: { fraction: number; isStopped: boolean };
}

interface Entry {
  plan?: Plan;
  /** Whether more searching is pointless. */
  final: boolean;
  fraction: number;
}

const planAfter = ({ puzzle }: Game, plan: Plan, moves: string[]) =>
  withCore((core) => core.planAfter(puzzle.canonical, plan, moves.join(" ")));

const betterPlan = (older: Plan | undefined, newer: Plan) =>
  older ? withCore((core) => core.betterPlan(older, newer)) : newer;

export class Plans implements Solver<Known> {
  private searcher = new Searcher();
  /** The key is the puzzle for an unplayed board, and the game for a played one. */
  private entries = new WeakMap<object, Entry>();
  private game: Game | undefined;
  private running: { entry: Entry; ended: Promise<void>; end: () => void } | undefined;
  private isStopped = false;
  private knownOf = memo(
    (asSet?: Plan, asPlayed?: Plan, fraction?: number, isStopped?: boolean): Known => ({
      asSet,
      asPlayed,
      search: fraction === undefined ? undefined : { fraction, isStopped: Boolean(isStopped) },
    }),
  );

  constructor(private onProgress: () => void) {}

  get pending() {
    return this.running?.ended;
  }

  known(game: Game): Known {
    const entries = [this.entryOf(newGame(game.puzzle)), this.entryOf(game)];
    return this.knownOf(
      entries[0]?.plan,
      entries[1]?.plan,
      entries.find(({ final }) => !final)?.fraction,
      this.isStopped,
    );
  }

  /** If the game continues the previous one, its plan is updated instead of being searched for again. */
  follow(game: Game) {
    const before = this.game;
    this.game = game;
    if (before?.puzzle !== game.puzzle) this.isStopped = false;
    const entry = this.entryOf(game);
    const continues =
      before?.puzzle === game.puzzle && before.moves.list.every((move, at) => move === game.moves.list[at]);
    const earlier = continues && this.entryOf(before).plan;
    if (earlier && !entry.plan) {
      entry.plan = planAfter(game, earlier, game.moves.list.slice(before.moves.list.length));
      // Following a finished but unproven plan makes it no worse, so it is not searched again.
      entry.final =
        entry.plan.status !== "best-found" ||
        (earlier.status === "best-found" && entry.plan.total < earlier.total && this.entryOf(before).final);
      entry.plan = (!this.isStopped && this.searchQuickly(game)) || entry.plan;
      entry.final ||= entry.plan.status === "minimal";
    }
    this.searchNext();
  }

  pause() {
    this.isStopped = true;
    this.endSearch();
    this.onProgress();
  }

  resume() {
    this.isStopped = false;
    this.searchNext();
    this.onProgress();
  }

  close() {
    this.endSearch();
    this.searcher.dispose();
  }

  private entryOf(game: Game): Entry {
    const key = game.moves.text ? game : game.puzzle;
    const entry = this.entries.get(key) ?? { final: false, fraction: 0 };
    this.entries.set(key, entry);
    return entry;
  }

  private jobOf({ puzzle, moves }: Game): SearchJob {
    return { setup: puzzle.canonical, moves: moves.text, affordable: AFFORDABLE };
  }

  /** Among equal plans, the one that the board as set leads to wins. So the badges depend on the
   * state alone, and do not jump while the reader follows them. */
  private searchQuickly(game: Game) {
    const found =
      (game.puzzle.canonical.input?.length ?? 0) <= QUICK_INPUT_LENGTH
        ? quickSearch(this.jobOf(game))
        : undefined;
    const asSet = this.entries.get(game.puzzle)?.plan;
    return found && betterPlan(asSet && planAfter(game, asSet, game.moves.list), found);
  }

  /** Searches the unplayed board first, because it gives the answer, and then the played one. */
  private searchNext() {
    const game =
      this.game && [newGame(this.game.puzzle), this.game].find((game) => !this.entryOf(game).final);
    if (!game || this.isStopped) return this.endSearch();
    const entry = this.entryOf(game);
    if (entry === this.running?.entry) return;
    this.endSearch();

    const quick = this.searchQuickly(game);
    if (quick) {
      Object.assign(entry, { plan: quick, final: true });
      this.searchNext();
      return;
    }
    let end = () => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.running = { entry, ended, end };
    this.searcher.start(this.jobOf(game), ({ best, ended, fraction }) => {
      if (best) entry.plan = betterPlan(entry.plan, best);
      Object.assign(entry, { fraction, final: ended });
      if (ended) this.searchNext();
      this.onProgress();
    });
  }

  private endSearch() {
    if (!this.running) return;
    this.searcher.cancel();
    this.running.end();
    this.running = undefined;
  }
}
