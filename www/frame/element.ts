// The custom element: it reflects a session in its attributes, and renders it into a shadow root.

import { render } from "lit/html.js";
import { KINDS, PARAMETERS } from "../kinds.js";
import { isStarted, start } from "../wasm/instance.js";
import type { Kind } from "../wasm/types.js";
import { chooseLanguage } from "../words/index.js";
import {
  ATTRIBUTES,
  defineProperties,
  describeChange,
  PROPERTIES,
  readAttributes,
  writeAttributes,
} from "./attributes.js";
import type { Backend } from "./backend.js";
import { keepingTabStops } from "./cells.js";
import drawingStyles from "./drawing.css";
import { takeEarlyTaps } from "./early-taps.js";
import frameStyles from "./frame.css";
import { writeQuery } from "./link.js";
import { cached } from "./memo.js";
import type { PuzzleElement } from "./public.js";
import { renderFrame } from "./render.js";
import { type Change, Session } from "./session.js";
import { optionsOf, type State } from "./state.js";
import { isOnDark, Watcher } from "./watcher.js";

const SHARED = { styles: frameStyles + drawingStyles };
/** A constructed sheet, unlike a `<style>`, passes a host's security policy. */
export const styleSheetOf = cached(({ styles }: { styles: string }) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  return sheet;
});

/** Members that are not in `PuzzleElement` are internal: only the playground uses them. */
export type Puzzle = FrameElement & PuzzleElement;

class FrameElement extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  /** Called after every render, whether the reader or the host page caused it. */
  onChange: (() => void) | undefined;
  #kind = this.localName.replace("puzzle-", "") as Kind;
  #backend: Backend;
  #root = this.attachShadow({ mode: "open" });
  #watcher = new Watcher(
    this,
    () => this.#start(),
    () => this.#redraw(),
  );
  #core: "idle" | "ready" | "failed" = "idle";
  #session: Session | undefined;
  /** What the host page has changed, until the session has applied it. */
  #pending: "options" | "game" | undefined;
  /** The attributes that a `data-puzzle` link has overwritten. */
  #beforeLink: State | undefined;
  #isWriting = false;
  #drawing: Promise<void> | undefined;

  constructor(backend: Backend) {
    super();
    this.#backend = backend;
    this.#root.adoptedStyleSheets = [SHARED, backend].map(styleSheetOf);
    // Properties that were set before the script arrived shadow the accessors.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** `undefined` until the wasm has started. Reading it applies any pending changes of the attributes. */
  get session(): Session | undefined {
    if (this.#core === "ready" && (!this.#session || this.#pending)) {
      const [state, pending] = [readAttributes(this.#kind, this), this.#pending];
      this.#pending = undefined;
      if (!this.#session)
        this.#session = new Session(this.#backend, state, (change) => this.#onChange(change));
      else if (pending === "game") this.#session.load(state);
      else this.#session.applyOptions(optionsOf(state));
    }
    return this.#session;
  }

  get answer() {
    return this.session?.answer ?? null;
  }

  get state() {
    return writeQuery(this.session?.state ?? readAttributes(this.#kind, this));
  }

  get settled(): Promise<void> {
    const settle = async () => {
      await this.#start();
      while (this.session?.solver?.pending ?? this.#drawing)
        await (this.session?.solver?.pending ?? this.#drawing);
    };
    return settle().catch(() => {});
  }

  /** Starts a new game from `state`, as if the host page had set the attributes. */
  show(state: State) {
    writeAttributes(this, state);
    this.#pending = "game";
    void this.#start();
  }

  /** Like `show`, for a `data-puzzle` link. Reset then restores the author's attributes. */
  async showLinked(state: State) {
    const original = (this.session?.undoLink && this.#beforeLink) ?? readAttributes(this.#kind, this);
    this.#beforeLink = original;
    this.show(state);
    await this.#start();
    if (this.session && writeQuery(state) !== writeQuery(original))
      this.session.undoLink = () => this.show(original);
    this.#redraw();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null) {
    if (this.#isWriting) return;
    if (name === "explain" && value === null) this.removeAttribute("step");
    // Setting `moves` restarts the game even if the value is the same.
    const isNewSetup = (name === "input" || name in PARAMETERS) && value !== old;
    if (isNewSetup || name === "moves") this.#pending = "game";
    this.#pending ??= "options";
    this.#redraw();
  }

  connectedCallback() {
    this.#watcher.connect();
    this.session?.startSolving();
    this.#redraw();
  }

  disconnectedCallback() {
    this.#watcher.disconnect();
    this.#session?.suspend();
  }

  async #start() {
    try {
      if (!isStarted()) await start();
      this.#core = "ready";
    } catch {
      this.#core = "failed";
    }
    this.#redraw();
  }

  #onChange(change: Change) {
    const session = this.#session;
    this.#redraw();
    if (!session || this.#pending) return;
    const written = readAttributes(this.#kind, this);
    // Until the puzzle is edited, `input` and `moves` stay as the host page spelt them.
    const game =
      change === "puzzle"
        ? { setup: session.state.setup, moves: session.homeMoves }
        : { setup: written.setup, moves: session.homeMoves && written.moves };
    this.#isWriting = true;
    writeAttributes(this, { ...session.options, ...game }, written);
    this.#isWriting = false;
    if (!change) return;
    const [type, detail] =
      change === "puzzle"
        ? ["puzzle-change", describeChange(this, session.state, session.answer)]
        : ["puzzle-move", null];
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }

  #redraw() {
    this.#drawing ??= Promise.resolve().then(() => {
      try {
        if (this.isConnected) this.#draw();
      } finally {
        this.#drawing = undefined;
      }
    });
  }

  #draw() {
    const { session } = this;
    if (session) for (const place of takeEarlyTaps(this)) session.press(place);
    const options = session?.options ?? readAttributes(this.#kind, this);
    const language = chooseLanguage(
      this.lang,
      this.parentElement?.closest("[lang]")?.getAttribute("lang"),
      document.documentElement.lang,
    );
    const theme =
      options.theme && options.theme !== "auto" ? options.theme : isOnDark(this) ? "dark" : "light";
    if (session) session.language = language;
    const sheets = [SHARED, this.#backend, session?.ui.pageLayout ?? []].flat().map(styleSheetOf);
    // Assigning restyles everything, even to the same sheets.
    if (sheets.at(-1) !== this.#root.adoptedStyleSheets.at(-1)) this.#root.adoptedStyleSheets = sheets;
    const [isUnsupported, hasFallback] = [this.#core === "failed", this.childElementCount > 0];
    const draw = () => {
      const frame = renderFrame(
        { backend: this.#backend, options, language, theme, isUnsupported, hasFallback },
        session,
      );
      keepingTabStops(this.#root, () => render(frame, this.#root));
    };
    draw();
    // The drawing's width can only be measured once the frame around it has been rendered.
    const width = this.#watcher.stageWidth();
    if (session && width && width !== session.ui.width) {
      session.updateUi({ width });
      draw();
    }
    this.onChange?.();
  }
}

defineProperties(FrameElement.prototype);

/** Harmless when a post loads the script twice. Returns whether the elements were new. */
export function defineElements(backends: Record<Kind, Backend>): boolean {
  const missing = KINDS.filter((kind) => !customElements.get(`puzzle-${kind}`));
  for (const kind of missing) {
    const element = class extends FrameElement {
      constructor() {
        super(backends[kind]);
      }
    };
    for (const [name, property] of Object.entries(backends[kind].properties ?? {})) {
      Object.defineProperty(element.prototype, name, {
        get(this: FrameElement) {
          const view = this.session?.hasInvalidSetup ? undefined : this.session?.view;
          return view ? property.get(view) : null;
        },
      });
    }
    customElements.define(`puzzle-${kind}`, element);
  }
  return missing.length > 0;
}

export function createPuzzle(state: State): Puzzle {
  const element = document.createElement(`puzzle-${state.setup.puzzle}`) as HTMLElement as Puzzle;
  element.show(state);
  return element;
}
