// A part of the page whose script is loaded when it is first wanted.

import { html, nothing, type ReactiveControllerHost } from "lit";
import { wordsFor } from "../words/format.js";
import type { Language } from "../words/index.js";
import { explainLoadFailure, type LoadFailure } from "./load-failure.js";
import { PAGE_WORDS } from "./words/index.js";

/** That a part is on its way, or why it did not come. */
export function renderWait(failure: LoadFailure | undefined, language: Language) {
  const words = PAGE_WORDS[language];
  return failure
    ? html`<p class="part error" role="alert">${words.notLoaded} ${wordsFor(words.loadFailures, failure)} <button @click=${() => location.reload()}>${words.reload}</button></p>`
    : html`<p class="part aside">${words.loading}</p>`;
}

export class Part<Loaded = unknown> {
  stage: "unwanted" | "loading" | "loaded" | "failed" = "unwanted";
  /** What `fetch` gave. */
  loaded: Loaded | undefined;
  private failure: LoadFailure | undefined;
  private arriving: Promise<void> | undefined;

  constructor(
    private host: ReactiveControllerHost,
    private fetch: () => Promise<Loaded>,
  ) {}

  /** Whether it has loaded. After a failure, this tries again. */
  async load() {
    if (this.stage === "unwanted" || this.stage === "failed") this.arriving = this.start();
    await this.arriving;
    return this.stage === "loaded";
  }

  /** For another part that cannot do without this one. */
  async require() {
    if (!(await this.load()))
      throw new Error("a part that this one needs did not load", { cause: this.failure });
  }

  /** `content`, once the script that it needs has run. */
  render(isWanted: boolean, language: Language, content: () => unknown) {
    if (this.stage === "loaded") return content();
    if (!isWanted) {
      // Opening it again tries again.
      if (this.stage === "failed") this.stage = "unwanted";
      return nothing;
    }
    if (this.stage === "unwanted") void this.load();
    return this.renderWait(language);
  }

  renderWait(language: Language) {
    return renderWait(this.stage === "failed" ? this.failure : undefined, language);
  }

  private async start() {
    this.stage = "loading";
    try {
      this.loaded = await this.fetch();
      this.stage = "loaded";
    } catch (error) {
      this.failure = await explainLoadFailure(error);
      this.stage = "failed";
    }
    this.host.requestUpdate();
  }
}
