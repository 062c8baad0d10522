// The runs of one puzzle's code, one at a time: a search for a counter-example, or the reader's own inputs.

import type { ReactiveControllerHost } from "lit";
import { openInPage, type PageProgram, runnerOf } from "../../check/in-page.js";
import { type Program, type Run, type Trial, trialOf } from "../../check/program.js";
import { Refusal } from "../../check/refusal.js";
import { type Downloading, isStored } from "../../check/runtimes/download.js";
import { DEFAULTS, type Progress, type Report, search } from "../../check/search.js";
import { baselineProjectOf, faultyLineIn, projectOf, type Source } from "../../check/source.js";
import type { OpenBaseline } from "../../check/speed.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Kind, TestCase } from "../../wasm/types.js";
import { refusalFor } from "./failure.js";

export type Stage =
  { downloading: Downloading } | { searching: Progress } | { preparing: true } | { running: true };

export interface Result<Outcome = Report> {
  source: Source;
  outcome: Outcome | Refusal;
  /** The reader's own line that an error points at. */
  line?: number;
}

export interface OwnRun {
  run: Run;
  trial: Trial;
}

/** Painting for every case would take more time than a quick program does. */
const PROGRESS_EVERY_MS = 200;
const MOST_EARLIER = 5;
/** The report of a check that was stopped before the program was ready. */
const NOT_STARTED: Report = {
  verdict: "inconclusive",
  end: "stopped",
  agreed: 0,
  agreeing: [],
  opening: { agreed: 0, total: 0 },
};
const LIMIT_MS = DEFAULTS.timeoutSeconds * 1000;

/** The counter-examples of earlier checks, the latest first. They outlast a visit to another puzzle. */
const earlierByPuzzle = new Map<Kind, TestCase[]>();

export const isSameSource = (a: Source | undefined, b: { code: string; language: string }) =>
  a?.code === b.code && a.language === b.language;

export class Runs {
  /** Absent while nothing runs. */
  task: "check" | "own" | undefined;
  stage: Stage | undefined;
  result: Result | undefined;
  ownResult: Result<OwnRun[]> | undefined;
  /** How the last check's code did on each earlier counter-example. */
  retried: Trial[] = [];
  private isAbandoned = false;
  /** It stops the current run, and any preparation. */
  private stopping = new AbortController();
  /** The latest preparation, which starts when the one before it is done. */
  private preparation: { source: Source; done: Promise<void> } | undefined;
  /** It is kept, so that a run of the same code needs no compiling, and an edit of Python no new start. */
  private opened: { source: Source; program: PageProgram; closing: AbortController } | undefined;

  constructor(
    private host: ReactiveControllerHost,
    private puzzle: Kind,
  ) {}

  get earlier() {
    return earlierByPuzzle.get(this.puzzle) ?? [];
  }

  stop() {
    this.stopping.abort();
    this.stopping = new AbortController();
  }

  /** Starts a stored runtime and compiles `source` before the click. It downloads no runtime and runs nothing. */
  prepare(source: Source) {
    const runtime = runnerOf(source.language)?.runtime;
    if (!runtime || this.task) return;
    const [previous, { signal }] = [this.preparation, this.stopping];
    const start = async () => {
      await previous?.done;
      if ((await isStored(runtime)) && this.preparation?.source === source) await this.open(source, signal);
    };
    // A run meets the same failure, and reports it. The update is for the button, if a file was damaged.
    const done = start().catch(() => {});
    this.preparation = { source, done: done.then(() => this.host.requestUpdate()) };
  }

  /** Ends any run, without a result. */
  close() {
    this.isAbandoned = true;
    this.stop();
    this.closeProgram();
  }

  private closeProgram() {
    this.opened?.closing.abort();
    this.opened = undefined;
  }

  /** With `moreSeconds`, it continues the last check of the same code, and keeps its results. */
  async check(source: Source, moreSeconds?: number) {
    if (this.task) return;
    const last = moreSeconds && isSameSource(this.result?.source, source) ? this.result?.outcome : undefined;
    const soFar = last && !(last instanceof Refusal) ? last : NOT_STARTED;
    [this.result, this.retried] = [undefined, []];
    const outcome = await this.withProgram("check", source, (program, signal) => {
      const ending = new AbortController();
      signal.addEventListener("abort", () => ending.abort());
      const painting = setInterval(() => this.host.requestUpdate(), PROGRESS_EVERY_MS);
      this.show({ running: true });
      return search({
        puzzle: this.puzzle,
        program,
        seed: DEFAULTS.seed,
        earlier: this.earlier,
        known: soFar.agreeing,
        budgetMs: (moreSeconds ?? DEFAULTS.budgetSeconds) * 1000,
        limitMs: LIMIT_MS,
        openBaseline: this.baselineFor(source, program, ending.signal),
        signal,
        onProgress: (searching) => {
          this.stage = { searching };
          if (searching.found) this.host.requestUpdate();
        },
        onRetried: (trials) => {
          this.retried = trials;
        },
      }).finally(() => {
        clearInterval(painting);
        ending.abort();
      });
    });
    if (this.isAbandoned) return;
    const report = outcome ?? soFar;
    const found = report instanceof Refusal ? undefined : report.found;
    this.result = this.resultOf(
      source,
      report,
      report instanceof Refusal ? undefined : (found ?? report.tooSlow)?.detail,
    );
    if (found) {
      const others = this.earlier.filter(({ input }) => input !== found.testCase.input);
      earlierByPuzzle.set(this.puzzle, [found.testCase, ...others].slice(0, MOST_EARLIER));
    }
    this.host.requestUpdate();
  }

  /** A sandbox of its own, if it needs one, lasts until `ending` aborts. */
  private baselineFor(
    { language }: Source,
    beside: PageProgram,
    ending: AbortSignal,
  ): OpenBaseline | undefined {
    const { baseline } = ABOUT[this.puzzle];
    const [runner, project] = [runnerOf(language), baselineProjectOf(baseline, language)];
    return runner && (async () => beside.reopen?.(project) ?? openInPage(runner, project, ending, () => {}));
  }

  async runOwn(source: Source, cases: TestCase[]) {
    if (this.task) return;
    const outcome = await this.withProgram("own", source, (program, signal) =>
      this.runEach(program, cases, signal),
    );
    const crash = Array.isArray(outcome) ? outcome.find(({ run }) => run.detail) : undefined;
    this.ownResult = outcome && this.resultOf(source, outcome, crash?.run.detail);
    this.host.requestUpdate();
  }

  private resultOf<Outcome>(source: Source, outcome: Outcome | Refusal, crash?: string): Result<Outcome> {
    const detail = outcome instanceof Refusal ? outcome.detail : crash;
    return { source, outcome, line: faultyLineIn(detail ?? "", projectOf(source, ABOUT[this.puzzle].call)) };
  }

  /** A run that Stop cuts short is left out. */
  private async runEach(program: Program, cases: TestCase[], signal: AbortSignal): Promise<OwnRun[]> {
    this.show({ running: true });
    const runs = cases.map(async (testCase) => {
      const run = await program.run(testCase.input, LIMIT_MS, signal);
      return signal.aborted ? [] : [{ run, trial: trialOf(testCase, run, program.answersLast) }];
    });
    return (await Promise.all(runs)).flat();
  }

  private show(stage: Stage | undefined) {
    this.stage = stage;
    this.host.requestUpdate();
  }

  /** Absent if it was stopped before `use` could say anything. */
  private async withProgram<Outcome>(
    task: "check" | "own",
    source: Source,
    use: (program: PageProgram, signal: AbortSignal) => Promise<Outcome>,
  ): Promise<Outcome | Refusal | undefined> {
    const { signal } = this.stopping;
    [this.task, this.isAbandoned] = [task, false];
    this.show({ preparing: true });
    try {
      await this.preparation?.done;
      const outcome = await use(await this.open(source, signal), signal);
      // What was stopped may still be running. Workers that are kept see to that themselves.
      if (signal.aborted && !this.opened?.program.reopen) this.closeProgram();
      return outcome;
    } catch (error) {
      const isAboutCode =
        error instanceof Refusal && ["compile", "unsupported", "stack"].includes(error.reason);
      if (!isAboutCode || !this.opened?.program.reopen) this.closeProgram();
      if (signal.aborted) return undefined;
      return await refusalFor(error);
    } finally {
      [this.task, this.stopping] = [undefined, new AbortController()];
      this.show(undefined);
    }
  }

  private async open(source: Source, stop: AbortSignal): Promise<PageProgram> {
    stop.throwIfAborted();
    const { opened } = this;
    if (opened && isSameSource(opened.source, source)) return opened.program;
    const project = projectOf(source, ABOUT[this.puzzle].call);
    const reopened = opened?.source.language === source.language && opened.program.reopen?.(project);
    if (reopened) {
      this.opened = { ...opened, source, program: reopened };
      return reopened;
    }
    this.closeProgram();
    const runner = runnerOf(source.language);
    if (!runner) throw new Refusal("unsupported");
    const closing = new AbortController();
    const close = () => closing.abort();
    // Once it is open, a run ends first, so that a closed sandbox is not taken for a time-out.
    stop.addEventListener("abort", close);
    const program = await openInPage(runner, project, closing.signal, (downloading) =>
      this.show(downloading ? { downloading } : { preparing: true }),
    ).catch((error) => {
      close();
      throw error;
    });
    stop.removeEventListener("abort", close);
    stop.throwIfAborted();
    this.opened = { source, program, closing };
    return program;
  }
}
