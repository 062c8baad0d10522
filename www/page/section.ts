import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import { KINDS } from "../kinds.js";
import type { Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { PAGE_WORDS } from "./words/index.js";

/** A part of the page. It draws into the document, where the page's stylesheet reaches it. */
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
