// The rows of a paste, and their right answers, worked out a little at a time.

import { ABOUT } from "../../puzzles/about.js";
import { asFailure, withCore } from "../../wasm/instance.js";
import { provenAnswer } from "../../wasm/search-job.js";
import { Searcher } from "../../wasm/searcher.js";
import type { PastedRow, Setup } from "../../wasm/types.js";

export const MAX_ROWS = 10_000;
/** A harder board is left for the playground, where its search can be watched and stopped. */
const AFFORDABLE = 2e9;

export class Results {
  readonly rows: PastedRow[];
  /** By row, as far as they are known; `null` where there is no proven answer. */
  readonly answers: (string | null)[] = [];
  private searcher = new Searcher();
  private reportAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    like: Setup,
    text: string,
    private onProgress: () => void,
  ) {
    try {
      this.rows = withCore((core) => core.readPaste(like, text, MAX_ROWS));
    } catch (error) {
      this.rows = [{ failure: asFailure(error) }];
    }
    this.answerSome();
  }

  get isComplete() {
    return this.answers.length === this.rows.length;
  }

  disagrees(index: number) {
    const [row, answer] = [this.rows[index], this.answers[index]];
    return Boolean(row && "setup" in row && row.expected !== null && answer && row.expected !== answer);
  }

  stop() {
    clearTimeout(this.timer);
    this.searcher.dispose();
  }

  private answerSome() {
    const pauseAt = performance.now() + 8;
    // Redrawing a long table takes longer than a slice of answers.
    if (pauseAt > this.reportAt) {
      this.reportAt = pauseAt + 250;
      this.onProgress();
    }
    for (let row = this.rows[this.answers.length]; row; row = this.rows[this.answers.length]) {
      if (performance.now() > pauseAt) {
        this.timer = setTimeout(() => this.answerSome());
        return;
      }
      if (!("setup" in row)) this.answers.push(null);
      else if (ABOUT[row.setup.puzzle].isQuick?.(row.setup) ?? true) this.answers.push(answerOf(row.setup));
      else return this.search(row.setup);
    }
    this.stop();
    this.onProgress();
  }

  private search(setup: Setup) {
    this.searcher.start({ setup, moves: "", affordable: AFFORDABLE }, ({ best, ended }) => {
      if (!ended) return;
      this.answers.push(provenAnswer(best));
      this.answerSome();
    });
  }
}

const answerOf = (setup: Setup) => withCore((core) => core.answer(setup));
