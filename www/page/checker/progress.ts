// How far a run is, and how the earlier counter-examples did.

import { html, nothing } from "lit";
import { hintFor } from "../../check/diagnosis.js";
import type { Trial } from "../../check/program.js";
import type { Size } from "../../check/runtimes/download.js";
import { progressText } from "../../check/verdict.js";
import { short } from "../../words/format.js";
import type { Language } from "../../words/index.js";
import type { Runs } from "./runs.js";
import { CHECKER_WORDS } from "./words/index.js";

const megabytes = (bytes: number) => Math.ceil(bytes / 1e6);
/** Then there is no site to hold a copy. */
const isFromDisk = () => location.protocol === "file:";

export function downloadSize({ bytes, gzipBytes }: Size, language: Language) {
  const words = CHECKER_WORDS[language];
  return isFromDisk() ? words.atMost(megabytes(bytes)) : words.megabytes(megabytes(gzipBytes));
}

export function progressBar({ stage }: Runs, compiles: boolean, language: Language) {
  const words = CHECKER_WORDS[language];
  const bar = (text: string, share?: number) =>
    html`<label class="progress">${text}<progress value=${share ?? nothing}></progress></label>`;
  if (!stage) return nothing;
  if ("preparing" in stage) return bar(compiles ? words.compiling : words.starting);
  if ("running" in stage) return bar(words.running);
  if ("downloading" in stage) {
    const { host, share, totalBytes } = stage.downloading;
    const amount = totalBytes
      ? words.megabytesOf(Math.floor((share * totalBytes) / 1e6), megabytes(totalBytes))
      : `${Math.floor(100 * share)}%`;
    return bar(words.downloading(host, amount), share);
  }
  const { searching } = stage;
  return bar(
    progressText(searching, language),
    searching.found || searching.isComparing ? undefined : searching.share,
  );
}

export function retriedList(retried: Trial[], language: Language) {
  const words = CHECKER_WORDS[language].earlier;
  const item = (trial: Trial) => {
    const isFixed = trial.verdict === "agreed";
    const failing =
      trial.verdict === "timeout"
        ? words.noAnswer
        : hintFor(trial, 1) === "printsMore"
          ? words.printsMore
          : words.failing;
    return html`<li class=${isFixed ? "fixed" : "failing"}>
      <code>${short(trial.testCase.setup.input ?? "", 40)}</code> <b>${isFixed ? `✓ ${words.fixed}` : `✕ ${failing}`}</b>
    </li>`;
  };
  return retried.length > 0
    ? html`<div class="retried"><h2>${words.title}</h2><ul>${retried.map(item)}</ul></div>`
    : nothing;
}
