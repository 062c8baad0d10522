// The rows of a paste, and their right answers, worked out a little at a time.

import type { Text } from "@codemirror/state";
import { ABOUT } from "../../puzzles/about.js";
import { asFailure, compiledModule, withCore } from "../../wasm/instance.js";
import { provenAnswer } from "../../wasm/plan.js";
import { Searcher } from "../../wasm/searcher.js";
import type { Pasted, Setup } from "../../wasm/types.js";
import { inWorker } from "./in-worker.js";
import readWorker from "./read-worker.ts?worker";
import { type Request, read } from "./reading.js";
import type { PastedText } from "./texts.js";

/** A longer text is read in a worker, once the typing pauses. */
const INSTANT_LENGTH = 5_000;
const PAUSE_MS = 150;
/** Joining a million lines at once would hold the page up. */
const LINES_A_SLICE = 20_000;
/** A harder board is left for the playground, where its search can be watched and stopped. */
const AFFORDABLE = 2e9;

export class Results {
  /** Absent while a long text is being read. */
  pasted: Pasted | undefined;
  /** By row, as far as they are known; `null` where there is no proven answer. */
  readonly answers: (string | null)[] = [];
  private searcher = new Searcher();
  private stopping = new AbortController();
  private reportAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    { text, variant, isCsv }: PastedText,
    private onRead: (pasted: Pasted) => void,
    private onProgress: () => void,
  ) {
    if (text.length <= INSTANT_LENGTH) this.take(readHere({ text: text.toString(), variant, isCsv }));
    else this.timer = setTimeout(() => this.readAside(text, { variant, isCsv }), PAUSE_MS);
  }

  get rows() {
    return this.pasted?.rows ?? [];
  }

  get isComplete() {
    return this.pasted !== undefined && this.answers.length === this.rows.length;
  }

  disagrees(index: number) {
    const [row, answer] = [this.rows[index], this.answers[index]];
    return Boolean(row && "setup" in row && row.expected !== null && answer && row.expected !== answer);
  }

  stop() {
    clearTimeout(this.timer);
    this.stopping.abort();
    this.searcher.dispose();
  }

  private async readAside(text: Text, how: Omit<Request, "text">) {
    const { signal } = this.stopping;
    const slices: string[] = [];
    for (let line = 1; line <= text.lines; line += LINES_A_SLICE) {
      slices.push([...text.iterLines(line, Math.min(line + LINES_A_SLICE, text.lines + 1))].join("\n"));
      await new Promise((resume) => setTimeout(resume));
      if (signal.aborted) return;
    }
    const request = { ...how, text: slices.join("\n") };
    const message = { module: compiledModule(), request };
    // A site's policy may refuse workers. If it is the text that was refused, this finds the cause.
    const pasted = await inWorker<Pasted>(readWorker, message, signal).catch(() => readHere(request));
    if (!signal.aborted) this.take(pasted);
  }

  private take(pasted: Pasted) {
    this.pasted = pasted;
    this.onRead(pasted);
    this.answerSome();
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

function readHere(request: Request): Pasted {
  try {
    return withCore((core) => read(core.readPaste, request));
  } catch (error) {
    return { rows: [{ failure: asFailure(error) }], tints: [] };
  }
}
