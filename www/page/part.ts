// A part of the page whose script is loaded when it is first wanted.

import { html, nothing, type ReactiveControllerHost } from "lit";
import type { Language } from "../words/index.js";
import { PAGE_WORDS } from "./words/index.js";

export class Part {
  private stage: "unwanted" | "loading" | "loaded" | "failed" = "unwanted";

  constructor(
    private host: ReactiveControllerHost,
    private load: () => Promise<unknown>,
  ) {}

  /** `content`, once the script that defines its elements has run. */
  render(isWanted: boolean, language: Language, content: unknown) {
    const words = PAGE_WORDS[language];
    if (this.stage === "loaded") return content;
    if (!isWanted) {
      // Opening it again tries again.
      if (this.stage === "failed") this.stage = "unwanted";
      return nothing;
    }
    if (this.stage === "unwanted") void this.start();
    return this.stage === "failed"
      ? html`<p class="part error" role="alert">${words.notLoaded} <button @click=${() => location.reload()}>${words.reload}</button></p>`
      : html`<p class="part aside">${words.loading}</p>`;
  }

  private async start() {
    this.stage = "loading";
    this.stage = await this.load().then(
      () => "loaded",
      () => "failed",
    );
    this.host.requestUpdate();
  }
}
