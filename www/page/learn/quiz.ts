// The question at the open step, and the reader's answer so far.

import type { View } from "../../frame/backend.js";
import { memo } from "../../frame/memo.js";
import { TEACHING } from "../../puzzles/teaching.js";
import type { Opened } from "../../wasm/types.js";
import { hasFullCore } from "../full-core.js";

/** The core's name for the end of an answer. */
export const DONE = "done";

const stepNameOf = ({ explanation }: View) => explanation?.names[explanation.index];

export class Quiz {
  private answer: { puzzle: Opened; step: string | undefined; picks: string[] } | undefined;
  /** The drawing and autoplay both ask, and a large board is slow to hand to the core. */
  private ask = memo((step: string, view: View, picks: string) =>
    TEACHING[view.state.setup.puzzle].question(step, view, picks),
  );

  constructor(private onChange: () => void) {}

  /** The places pressed so far. Moving to another step or puzzle clears them, so the question starts afresh. */
  picks(view: View) {
    if (this.answer?.puzzle !== view.puzzle || this.answer.step !== stepNameOf(view)) this.answer = undefined;
    return this.answer?.picks ?? [];
  }

  question(view: View) {
    const step = stepNameOf(view);
    if (step === undefined || !hasFullCore()) return undefined;
    return this.ask(step, view, this.picks(view).join(" ")) ?? undefined;
  }

  /** After a verdict, a pick begins a new answer. */
  pick(view: View, place: string) {
    const earlier = this.question(view)?.standing === "open" ? this.picks(view) : [];
    this.setPicks(view, [...earlier, place]);
  }

  /** Keeps the first `count` picks, or with -1, all but the last. */
  keep(view: View, count: number) {
    this.setPicks(
      view,
      this.picks(view)
        .filter((pick) => pick !== DONE)
        .slice(0, count),
    );
  }

  private setPicks(view: View, picks: string[]) {
    this.answer = { puzzle: view.puzzle, step: stepNameOf(view), picks };
    this.onChange();
  }
}
