// One check of one version of the reader's code, from the download to the result.

import { faultyLineIn, openInPage, runnerOf } from "../../check/in-page.js";
import { Refusal } from "../../check/refusal.js";
import type { Downloading } from "../../check/runtimes/download.js";
import { DEFAULTS, type Progress, type Report, search } from "../../check/search.js";
import { projectOf, type Source } from "../../check/source.js";
import { ABOUT } from "../../puzzles/about.js";
import type { Kind } from "../../wasm/types.js";

export type Stage = { downloading: Downloading } | { searching: Progress } | { preparing: true };

export interface Result {
  source: Source;
  outcome: Report | Refusal;
  /** The reader's own line that an error points at. */
  line?: number;
}

/** Painting for every case would take more time than a quick program does. */
const PROGRESS_EVERY_MS = 200;

/** Shows the first at once, and after that the latest at each interval. */
function throttled(show: (progress: Progress) => void) {
  let latest: Progress | undefined;
  let isResting = false;
  const flush = () => {
    isResting = latest !== undefined;
    if (!latest) return;
    show(latest);
    latest = undefined;
    setTimeout(flush, PROGRESS_EVERY_MS);
  };
  return (progress: Progress) => {
    latest = progress;
    if (!isResting) flush();
  };
}

export async function runCheck(
  puzzle: Kind,
  source: Source,
  budgetSeconds: number,
  stop: AbortSignal,
  show: (stage: Stage) => void,
): Promise<Result> {
  const [project, runner] = [projectOf(source, ABOUT[puzzle].call), runnerOf(source.language)];
  const closing = new AbortController();
  const close = () => closing.abort();
  // While searching, the search ends first, so that a closed sandbox is not taken for a time-out.
  stop.addEventListener("abort", close);
  let outcome: Result["outcome"];
  try {
    if (!runner) throw new Refusal("unsupported");
    show({ preparing: true });
    const program = await openInPage(runner, project, closing.signal, (downloading) =>
      show(downloading ? { downloading } : { preparing: true }),
    );
    stop.removeEventListener("abort", close);
    outcome = await search({
      puzzle,
      program,
      seed: DEFAULTS.seed,
      budgetMs: budgetSeconds * 1000,
      limitMs: DEFAULTS.timeoutSeconds * 1000,
      signal: stop,
      onProgress: throttled((searching) => show({ searching })),
    });
  } catch (error) {
    const refusal = error instanceof Refusal ? error : new Refusal("download", String(error));
    outcome = stop.aborted ? { agreed: 0, end: "stopped" } : refusal;
  } finally {
    close();
  }
  const detail = outcome instanceof Refusal ? outcome.detail : outcome.found?.detail;
  return { source, outcome, line: faultyLineIn(detail ?? "", project) };
}
