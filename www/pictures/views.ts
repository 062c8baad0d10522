// The views that pictures are drawn from. They come from a session of their own, and no element.

import type { UiState, View } from "../frame/backend.js";
import { Session } from "../frame/session.js";
import type { State } from "../frame/state.js";
import { attempt, readMarks } from "../frame/view.js";
import { BACKENDS } from "../puzzles/backends.js";
import { describeFailure, type Language, WORDS } from "../words/index.js";

const WIDTH = 584;
/** Longer play is shown several moves a frame. */
const MOST_MOVE_FRAMES = 40;

export type Sequence = "still" | "moves" | "steps";

export interface Looking {
  language: Language;
  /** Such as the part of a large board that is in view. */
  ui: Partial<UiState>;
}

export async function viewsOf(
  state: State,
  { language, ui }: Looking,
  sequence: Sequence,
  signal?: AbortSignal,
): Promise<[View, ...View[]]> {
  const session = new Session(BACKENDS[state.setup.puzzle], state);
  const stop = () => session.suspend();
  const settledView = async () => {
    // A figure shows nothing that takes a search, except in a step.
    const needsSolver = !state.figure || session.options.step !== undefined;
    while (needsSolver && session.solver?.pending) await session.solver.pending;
    signal?.throwIfAborted();
    const { view } = session;
    const failure = session.failure ?? view?.invalidAttribute;
    if (view && !failure) return view;
    throw Object.assign(new Error(failure && describeFailure(WORDS[language], failure)), {
      code: failure?.code,
    });
  };
  signal?.addEventListener("abort", stop);
  session.language = language;
  session.updateUi({ width: WIDTH, still: true, ...ui });
  try {
    const whole = await settledView();
    if (sequence === "still") return [whole];
    const views: View[] = [];
    if (sequence === "steps") {
      for (const step of whole.explanation?.names ?? []) {
        session.applyOptions({ step });
        views.push(await settledView());
      }
      return views as [View];
    }
    session.applyOptions({ step: undefined, mark: "" });
    const batch = Math.ceil(whole.moves.length / MOST_MOVE_FRAMES);
    for (let count = 0; count < whole.moves.length + batch; count += batch) {
      const moves = whole.moves.slice(0, count);
      session.setMoves(moves);
      views.push(pointingAt(moves.at(-1), await settledView()));
    }
    return [...views, whole] as [View];
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

/** A film has no pointer, so a mark shows the move just made, where that is one place. */
function pointingAt(move: string | undefined, view: View): View {
  const marks = attempt(() => readMarks(view.puzzle, move ?? "")).value ?? [];
  return { ...view, marks, pointed: marks[0]?.from };
}
