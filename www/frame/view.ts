// Computes a view from a state, by calling the core.

import { asFailure, withCore } from "../wasm/instance.js";
import type { Failure, Opened } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import type { Backend, UiState, View } from "./backend.js";
import type { Game } from "./game.js";
import { memo } from "./memo.js";
import type { State } from "./state.js";

export function attempt<T>(call: () => T): { value?: T; failure?: Failure } {
  try {
    return { value: call() };
  } catch (error) {
    return { failure: asFailure(error) };
  }
}

export const readMarks = ({ canonical }: Opened, text: string, hasSteps = false) =>
  text ? withCore((core) => core.readMarks(canonical, text, hasSteps)) : [];
export const readNotes = ({ canonical }: Opened, text: string, hasSteps = false) =>
  text ? withCore((core) => core.readNotes(canonical, text, hasSteps)) : [];

/** Returns a pure function, which asks the core again only for what has changed. */
export function createViewer(backend: Backend) {
  const sceneOf = memo(backend.scene);
  const marksOf = memo((...args: Parameters<typeof readMarks>) => attempt(() => readMarks(...args)));
  const notesOf = memo((...args: Parameters<typeof readNotes>) => attempt(() => readNotes(...args)));
  const explanationOf = memo((puzzle: Opened, known: unknown, step: string, isInPage: boolean) => {
    const explain = (name?: string) => attempt(() => backend.explain(puzzle, known, name));
    const asked = explain(step || undefined);
    // Learn has nothing else to show, so there an unknown step gives the first one, with the message.
    return asked.failure && isInPage ? { ...asked, value: explain().value } : asked;
  });

  /** `hadSteps` says that the author's state has a step, though the reader may have closed it. */
  return (
    state: State,
    game: Game,
    known: unknown,
    ui: UiState,
    language: Language,
    hadSteps = false,
  ): View => {
    const { puzzle } = game;
    const scene = sceneOf(game);
    const hasSteps = hadSteps || state.step !== undefined;
    const marks = marksOf(puzzle, state.mark, hasSteps);
    const notes = notesOf(puzzle, state.note, hasSteps);
    const { value: explanation, failure } =
      state.step === undefined ? {} : explanationOf(puzzle, known, state.step, Boolean(ui.layout));
    const advice =
      ui.hinting && scene.advice.kind === "unknown"
        ? (backend.advise?.(scene.drawn, known) ?? scene.advice)
        : scene.advice;
    const showsAnswer = explanation
      ? explanation.index === explanation.names.length - 1
      : scene.finished && game.moves.list.length > 0;
    return {
      ...scene,
      ...ui,
      state,
      language,
      puzzle,
      known,
      advice,
      explanation,
      moves: game.moves.list,
      marks: marks.value ?? [],
      notes: notes.value ?? [],
      revealed: !state.hideAnswer || showsAnswer,
      hinted: ui.hinting && advice.kind === "play" ? advice.place : undefined,
      invalidAttribute: failure ?? marks.failure ?? notes.failure,
    };
  };
}
