// The custom element: a session, kept in step with attributes and drawn into a shadow root.

import { render } from "lit/html.js";
import { KINDS } from "../kinds.js";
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
import frameStyles from "./frame.css";
import { writeQuery } from "./link.js";
import { cached } from "./memo.js";
import type { PuzzleElement } from "./public.js";
import { renderFrame } from "./render.js";
import { type Change, Session } from "./session.js";
import type { State } from "./state.js";
import { isOnDark, Watcher } from "./watcher.js";

const SHARED = { styles: frameStyles + drawingStyles };
/** A constructed sheet, unlike a `<style>`, passes a host's security policy. */
export const styleSheetOf = cached(({ styles }: { styles: string }) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  return sheet;
});

/** The members that `PuzzleElement` lacks serve the playground, and are no API. */
export type Puzzle = FrameElement & PuzzleElement;

class FrameElement extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  /** Hears of every change, the reader's and the host's. */
  onChange: (() => void) | undefined;
  #kind = this.localName.replace("puzzle-", "") as Kind;
  #backend: Backend;
  #root = this.attachShadow({ mode: "open" });
  #watcher = new Watcher(
    this,
    () => this.#start(),
    () => this.#redraw(),
  );
  #core: "asleep" | "ready" | "refused" = "asleep";
  #session: Session | undefined;
  /** The attributes as last read or written, and what the host has changed since. */
  #written: State | undefined;
  #touched: string[] = [];
  #isWriting = false;
  #drawing: Promise<void> | undefined;

  constructor(backend: Backend) {
    super();
    this.#backend = backend;
    this.#root.adoptedStyleSheets = [SHARED, backend].map(styleSheetOf);
    // Properties that were set before the script arrived hide the real ones.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** Absent until the element has started. It has taken in every change of the attributes. */
  get session(): Session | undefined {
    if (this.#core === "ready" && (!this.#session || this.#touched.length > 0)) {
      const restarts = this.#touched.splice(0).includes("moves");
      this.#written = readAttributes(this.#kind, this);
      if (this.#session) this.#session.applyState(this.#written, restarts);
      else this.#session = new Session(this.#backend, this.#written, (change) => this.#onChange(change));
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

  /** Shows another state of this kind of puzzle, from its given moves, as if the host had set it. */
  show(state: State) {
    writeAttributes(this, state);
    this.#touched.push("moves");
    void this.#start();
  }

  /** The same for a link in prose, from which Reset leads back. */
  async showLinked(state: State) {
    const authorsState = this.session?.authorsState ?? readAttributes(this.#kind, this);
    this.show(state);
    await this.#start();
    if (this.session && writeQuery(state) !== writeQuery(authorsState))
      this.session.authorsState = authorsState;
    this.#redraw();
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null) {
    if (this.#isWriting) return;
    if (name === "explain" && value === null) this.removeAttribute("step");
    this.#touched.push(name);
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
      this.#core = "refused";
    }
    this.#redraw();
  }

  #onChange(change: Change) {
    const session = this.#session;
    this.#redraw();
    if (!session || this.#touched.length > 0) return;
    this.#isWriting = true;
    writeAttributes(this, session.hostState, this.#written);
    [this.#written, this.#isWriting] = [session.hostState, false];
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
    const state = session?.hostState ?? readAttributes(this.#kind, this);
    const language = chooseLanguage(
      this.lang,
      this.parentElement?.closest("[lang]")?.getAttribute("lang"),
      document.documentElement.lang,
    );
    const theme = state.theme && state.theme !== "auto" ? state.theme : isOnDark(this) ? "dark" : "light";
    if (session) session.language = language;
    const sheets = [SHARED, this.#backend, session?.pageLayout ?? []].flat().map(styleSheetOf);
    // Assigning restyles everything, even to the same sheets.
    if (sheets.at(-1) !== this.#root.adoptedStyleSheets.at(-1)) this.#root.adoptedStyleSheets = sheets;
    const draw = () => {
      const frame = renderFrame(
        { backend: this.#backend, state, language, theme, isRefused: this.#core === "refused" },
        session,
      );
      keepingTabStops(this.#root, () => render(frame, this.#root));
    };
    draw();
    // The room for the drawing is known only once the frame round it stands.
    const width = this.#watcher.stageWidth();
    if (session && width && width !== session.width) {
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
          const view = this.session?.badSetup ? undefined : this.session?.view;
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
