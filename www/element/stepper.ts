// The one stepper that every explanation uses.

import { html, type ReactiveControllerHost } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../words/index.js";
import { iconButton } from "./icons.js";
import { Ticker } from "./ticker.js";

/** Time to read a sentence. */
const STEP_MS = 2800;

export class Stepper {
  index = 0;
  private count = 1;
  private ticker: Ticker;

  constructor(private host: ReactiveControllerHost) {
    this.ticker = new Ticker(host);
  }

  get isAtEnd() {
    return this.index === this.count - 1;
  }

  /** The step to show, out of all the steps of the current puzzle. */
  pick<Step>(steps: Step[]): Step | undefined {
    this.count = steps.length;
    this.index = Math.min(this.index, this.count - 1);
    return steps[this.index];
  }

  go(index: number) {
    this.ticker.stop();
    this.index = index;
  }

  private togglePlaying() {
    if (this.ticker.running) return this.ticker.stop();
    this.index = this.isAtEnd ? 0 : this.index + 1;
    this.ticker.start(STEP_MS, () => {
      this.index = Math.min(this.index + 1, this.count - 1);
      this.host.requestUpdate();
      return !this.isAtEnd;
    });
  }

  render(words: Words["stepper"], sentence: string) {
    const { index, count } = this;
    const toggle = this.ticker.running ? "pause" : "play";
    const scrub = (event: Event) => this.go((event.target as HTMLInputElement).valueAsNumber - 1);
    return html`<div class="stepper" role="group" aria-label=${words.name}>
      <div class="row">
        ${iconButton("back", words.back, index > 0, () => this.go(index - 1))}
        ${iconButton(toggle, words[toggle], true, () => this.togglePlaying())}
        ${iconButton("forward", words.forward, !this.isAtEnd, () => this.go(index + 1))}
        <input type="range" min="1" max=${count} .value=${live(String(index + 1))} aria-label=${words.step} @input=${scrub} />
        <span class="count">${index + 1}/${count}</span>
      </div>
      <p class="sentence" aria-live="polite">${sentence}</p>
    </div>`;
  }
}
