import type { ReactiveController, ReactiveElement } from "lit";

/** Tells an element when it comes near the screen, and how wide its stage is. */
export class Watcher implements ReactiveController {
  stageWidth = 320;
  private frame = 0;
  private visibility: IntersectionObserver;
  // Redrawing inside the observer's callback would raise an error in the host page.
  private size = new ResizeObserver(() => {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.measure());
  });
  private stage: Element | null = null;

  constructor(
    private host: ReactiveElement,
    onVisible: () => void,
  ) {
    host.addController(this);
    this.visibility = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && onVisible(),
      { rootMargin: "300px" },
    );
  }

  hostConnected() {
    this.visibility.observe(this.host);
    this.size.observe(this.host);
  }

  hostUpdated() {
    if (this.stage?.isConnected) return;
    this.stage = this.host.renderRoot.querySelector(".stage");
    this.measure();
  }

  hostDisconnected() {
    this.visibility.disconnect();
    this.size.disconnect();
    cancelAnimationFrame(this.frame);
  }

  private measure() {
    const width = this.stage?.clientWidth;
    if (!width || width === this.stageWidth) return;
    this.stageWidth = width;
    this.host.requestUpdate();
  }
}
