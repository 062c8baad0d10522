// A script that is loaded on first use, and the loading or error message that is shown in its place.

import { html, nothing, type ReactiveControllerHost } from "lit";
import { wordsFor } from "../words/format.js";
import type { Language } from "../words/index.js";
import { explainLoadFailure, type LoadFailure } from "./load-failure.js";
import { PAGE_WORDS } from "./words/index.js";

export function renderLoading(failure: LoadFailure | undefined, language: Language) {
  const words = PAGE_WORDS[language];
  return failure
    ? html`<p class="load-status error" role="alert">${words.notLoaded} ${wordsFor(words.loadFailures, failure)} <button @click=${() => location.reload()}>${words.reload}</button></p>`
    : html`<p class="load-status aside">${words.loading}</p>`;
}

export class Chunk<Loaded = unknown> {
  status: "idle" | "loading" | "loaded" | "failed" = "idle";
  /** The result of `fetch`. */
  loaded: Loaded | undefined;
  private failure: LoadFailure | undefined;
  private loading: Promise<void> | undefined;

  constructor(
    private host: ReactiveControllerHost,
    private fetch: () => Promise<Loaded>,
  ) {}

  /** Resolves to whether it loaded. After a failure, calling it again retries. */
  async load() {
    if (this.status === "idle" || this.status === "failed") this.loading = this.start();
    await this.loading;
    return this.status === "loaded";
  }

  /** Like `load`, but rejects on failure, for a chunk that depends on this one. */
  async require() {
    if (!(await this.load()))
      throw new Error("a chunk that this one needs did not load", { cause: this.failure });
  }

  /** Renders `content` once the chunk has loaded, and starts loading it if `isWanted`. */
  render(isWanted: boolean, language: Language, content: () => unknown) {
    if (this.status === "loaded") return content();
    if (!isWanted) {
      // Opening it again tries again.
      if (this.status === "failed") this.status = "idle";
      return nothing;
    }
    if (this.status === "idle") void this.load();
    return this.renderLoading(language);
  }

  renderLoading(language: Language) {
    return renderLoading(this.status === "failed" ? this.failure : undefined, language);
  }

  private async start() {
    this.status = "loading";
    try {
      this.loaded = await this.fetch();
      this.status = "loaded";
    } catch (error) {
      this.failure = await explainLoadFailure(error);
      this.status = "failed";
    }
    this.host.requestUpdate();
  }
}
