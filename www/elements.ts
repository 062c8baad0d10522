// The list of elements.

import { ClocksElement } from "./clocks/element.js";
import { DigitsElement } from "./digits/element.js";
import { ElevatorElement } from "./elevator/element.js";
import { RemoteElement } from "./remote/element.js";
import type { Kind } from "./wasm/types.js";

const ELEMENTS: Record<Kind, CustomElementConstructor> = {
  elevator: ElevatorElement,
  remote: RemoteElement,
  digits: DigitsElement,
  clocks: ClocksElement,
};

/** Harmless when a post loads the script twice. */
export function defineElements() {
  for (const [kind, element] of Object.entries(ELEMENTS)) {
    if (!customElements.get(`puzzle-${kind}`)) customElements.define(`puzzle-${kind}`, element);
  }
}
