// Observes the page around an element.

/** Pages often set an attribute to the value that it has. */
const isRealChange = ({ target, attributeName, oldValue }: MutationRecord) =>
  (target as Element).getAttribute(attributeName ?? "") !== oldValue;

/** Tells an element when it comes near the screen, and when its width or the page's theme changes. */
export class Watcher {
  private frame = 0;
  private visibility: IntersectionObserver;
  private size: ResizeObserver;
  private theme: MutationObserver;
  private stage: Element | null | undefined;
  private body = "";
  private width = 0;

  constructor(
    private host: HTMLElement,
    onVisible: () => void,
    onChange: () => void,
  ) {
    this.visibility = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && onVisible(),
      { rootMargin: "300px" },
    );
    // Redrawing inside the observer's callback would raise an error in the host page.
    this.size = new ResizeObserver(() => {
      cancelAnimationFrame(this.frame);
      this.frame = requestAnimationFrame(() => {
        if (this.width !== this.measure()) onChange();
      });
    });
    this.theme = new MutationObserver((records) => records.some(isRealChange) && onChange());
    // The sensor in frame.css inherits the page's text colour, and so sees a theme change by any means.
    host.shadowRoot?.addEventListener(
      "transitionrun",
      ({ target }) => (target as Element).matches(".sensor") && onChange(),
    );
  }

  connect() {
    this.visibility.observe(this.host);
    this.size.observe(this.host);
    for (const root of [document.documentElement, document.body])
      if (root) this.theme.observe(root, { attributeOldValue: true });
  }

  disconnect() {
    for (const observer of [this.visibility, this.size, this.theme]) observer.disconnect();
    cancelAnimationFrame(this.frame);
  }

  /** Measuring forces a layout, so it is done only when the stage or its arrangement is new. */
  stageWidth(): number {
    const stage = this.host.shadowRoot?.querySelector(".stage");
    const body = stage?.closest(".body")?.className ?? "";
    const isNew = stage !== this.stage || body !== this.body;
    [this.stage, this.body] = [stage, body];
    return isNew ? this.measure() : this.width;
  }

  private measure() {
    this.width = this.stage?.clientWidth ?? 0;
    return this.width;
  }
}

let pixel: CanvasRenderingContext2D | null | undefined;

/** A colour in any CSS syntax, as lightness and opacity from 0 to 255. */
function parseColour(colour: string) {
  pixel ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (pixel && !colour.startsWith("rgb")) {
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
  }
  const parts = colour.startsWith("rgb")
    ? colour.match(/[\d.]+/g)?.map((part, at) => Number(part) * (at === 3 ? 255 : 1))
    : pixel?.getImageData(0, 0, 1, 1).data;
  const [red = 0, green = 0, blue = 0, opacity = 255] = parts ?? [];
  return { lightness: 0.3 * red + 0.59 * green + 0.11 * blue, opacity };
}

/** Judges by the nearest background behind the element or, if there is none, by the colour of the text. */
export function isOnDark(element: Element): boolean {
  const outer = (inner: Element) => inner.parentElement ?? (inner.getRootNode() as ShadowRoot).host;
  for (let around = outer(element); around; around = outer(around)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(around);
    const { lightness, opacity } = parseColour(backgroundColor);
    if (opacity > 127) return lightness < 128;
    if (backgroundImage !== "none") break;
  }
  return parseColour(getComputedStyle(element).color).lightness > 140;
}
