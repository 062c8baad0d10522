import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import { KINDS } from "../kinds.js";
import type { Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { PAGE_WORDS } from "./words/index.js";

/** A component of the page. It renders into the light DOM, so that the page's stylesheet applies. */
export abstract class Section extends LitElement {
  @property({ attribute: false }) language: Language = "en";
  /** The puzzle that the playground shows. */
  @property({ attribute: false }) setup: Setup = { puzzle: KINDS[0] };

  protected get words() {
    return PAGE_WORDS[this.language];
  }

  protected override createRenderRoot() {
    return this;
  }
}
