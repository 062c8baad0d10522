// A hand is drawn where it points. This only makes it sweep there from where it pointed before.

import { Directive, directive, type ElementPart } from "lit/directive.js";
import { noChange } from "lit/html.js";

class Sweep extends Directive {
  private last: { dial: string; hand: number } | undefined;

  render(_dial: string, _hand: number, _positions: number) {
    return noChange;
  }

  override update({ element }: ElementPart, [dial, hand, positions]: Parameters<this["render"]>) {
    const ahead = this.last?.dial === dial ? (hand - this.last.hand + positions) % positions : 0;
    this.last = { dial, hand };
    if (ahead > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      // One step back is an undo, and goes backwards.
      const steps = ahead === positions - 1 && positions > 2 ? -1 : ahead;
      element.animate(
        { transform: [`rotate(${-steps / positions}turn)`, "rotate(0turn)"] },
        { duration: 220, easing: "ease-out" },
      );
    }
    return noChange;
  }
}

export const sweep = directive(Sweep);
