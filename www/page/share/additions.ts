// Changes the preview's marks and notes. They live in its attributes, and the core says whether they fit.

import type { Puzzle } from "../../frame/element.js";
import type { Session } from "../../frame/session.js";
import type { State } from "../../frame/state.js";
import { attempt, readMarks, readNotes } from "../../frame/view.js";
import type { Failure, Mark, Note } from "../../wasm/types.js";

const wordOf = ({ from, to, colour }: Mark) =>
  from + (to === null ? "" : `>${to}`) + (colour === "orange" ? "" : `:${colour}`);
const entryOf = ({ place, text }: Note) => `${place}=${text}`;

/** Adds the mark, gives it its new colour, or removes it if it is there already. */
export function toggleMark(element: Puzzle, mark: Mark): Failure | undefined {
  const view = element.session?.view;
  if (!view) return undefined;
  const others = view.marks.filter(({ from, to }) => from !== mark.from || to !== mark.to);
  const isThere = view.marks.some((other) => wordOf(other) === wordOf(mark));
  const text = (isThere ? others : [...others, mark]).map(wordOf).join(" ");
  const { failure } = attempt(() => readMarks(view.puzzle, text, true));
  if (!failure) element.mark = text || null;
  return failure;
}

/** An empty text removes the place's note. */
export function writeNote(element: Puzzle, place: string, typed: string): Failure | undefined {
  const view = element.session?.view;
  if (!view) return undefined;
  // A `;` would end the note. Its full-width twin reads the same.
  const note = { place, text: typed.replaceAll(";", "；").trim() };
  const at = view.notes.findIndex((other) => other.place === place);
  const notes =
    at < 0 ? [...view.notes, note] : view.notes.map((other, index) => (index === at ? note : other));
  const text = notes
    .filter(({ text }) => text)
    .map(entryOf)
    .join("; ");
  const { failure } = attempt(() => readNotes(view.puzzle, text, true));
  if (!failure) element.note = text || null;
  return failure;
}

/** Some places exist only in the steps. While those are closed, the preview keeps their marks and notes, and a post gets none. */
export function withoutUnseen({ state, view }: Session): State {
  if (!view || view.invalidAttribute || state.step !== undefined) return state;
  const fits = (read: typeof readMarks | typeof readNotes) => (text: string) =>
    !attempt(() => read(view.puzzle, text)).failure;
  const [isMark, isNote] = [fits(readMarks), fits(readNotes)];
  return {
    ...state,
    mark: isMark(state.mark) ? state.mark : view.marks.map(wordOf).filter(isMark).join(" "),
    note: isNote(state.note) ? state.note : view.notes.map(entryOf).filter(isNote).join("; "),
  };
}
