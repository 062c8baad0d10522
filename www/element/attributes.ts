// The bottom layer of an element: its attributes, its language, and starting the core when seen.

import { LitElement, type PropertyDeclaration, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { start } from "../wasm/instance.js";
import type { Kind, Setup } from "../wasm/types.js";
import { chooseLanguage, WORDS } from "../words/index.js";
import { memo } from "./memo.js";
import type { PuzzleElement } from "./public.js";
import { Watcher } from "./watcher.js";

const REFLECTED: PropertyDeclaration = { reflect: true };

/** Wrong text is kept as it is, so that the error can quote it. */
const numberIfWhole = (text: string | null | undefined) =>
  text && /^\d{1,9}$/.test(text) ? Number(text) : (text ?? null);
const textOf = (value: unknown) => (value === null || value === undefined ? undefined : String(value));

export abstract class AttributesElement extends LitElement {
  static override get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: Lit collects the attributes of each subclass.
    return [...super.observedAttributes, "lang"];
  }

  @property(REFLECTED) input: string | null = null;
  @property(REFLECTED) start: string | null = null;
  @property(REFLECTED) tiles: string | null = null;
  @property({ ...REFLECTED, converter: { fromAttribute: numberIfWhole } }) positions: number | string | null =
    null;
  @property(REFLECTED) theme: PuzzleElement["theme"] = null;
  @property({ ...REFLECTED, type: Boolean, attribute: "hide-answer" }) hideAnswer = false;
  @property({ ...REFLECTED, type: Boolean }) explain = false;

  protected abstract readonly kind: Kind;
  protected engine: "asleep" | "ready" | "refused" = "asleep";
  protected watcher = new Watcher(this, () => this.wake());
  protected language = chooseLanguage();
  private waking: Promise<void> | undefined;

  private setupOf = memo((...values: unknown[]): Setup => {
    const [input, start, tiles, positions] = values.map(textOf);
    return { puzzle: this.kind, input, start, tiles, positions };
  });

  /** The same object for as long as the attributes stay the same. */
  protected get requested(): Setup {
    return this.setupOf(this.input, this.start, this.tiles, this.positions);
  }

  protected set requested(setup: Setup) {
    this.input = setup.input ?? null;
    this.start = setup.start ?? null;
    this.tiles = setup.tiles ?? null;
    this.positions = numberIfWhole(setup.positions);
  }

  protected get words() {
    return WORDS[this.language];
  }

  protected wake(): Promise<void> {
    const become = (engine: typeof this.engine) => () => {
      this.engine = engine;
      this.requestUpdate();
    };
    this.waking ??= start().then(become("ready"), become("refused"));
    return this.waking;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null) {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  override connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  protected override willUpdate(_changed: PropertyValues) {
    this.language = chooseLanguage(
      this.lang,
      this.parentElement?.closest("[lang]")?.getAttribute("lang"),
      document.documentElement.lang,
    );
  }
}
