import type { ReactiveController, ReactiveControllerHost } from "lit";

/** A repeating timer that ends with its element. */
export class Ticker implements ReactiveController {
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private host: ReactiveControllerHost) {
    host.addController(this);
  }

  get running() {
    return this.timer !== undefined;
  }

  /** `tick` returns whether to go on. */
  start(everyMs: number, tick: () => boolean) {
    this.stop();
    this.timer = setInterval(() => tick() || this.stop(), everyMs);
  }

  stop() {
    clearInterval(this.timer);
    this.timer = undefined;
    this.host.requestUpdate();
  }

  hostDisconnected() {
    this.stop();
  }
}
