// The author's figures, in the browser's storage. Each has a key of its own, so two tabs lose none of each other's.

import { readLink, writeQuery } from "../../frame/link.js";
import type { State } from "../../frame/state.js";
import { forget, keysWith, recallOrKept, rememberOrKeep } from "../storage.js";

/** What the author writes beside a figure. */
export interface Written {
  caption: string;
  /** Whether the caption is the open step's sentence, whichever step that is. */
  followsStep: boolean;
  /** The element's id, and the words of a link in prose. */
  name: string;
  linkText: string;
}

export const UNWRITTEN: Written = { caption: "", followsStep: false, name: "", linkText: "" };

export interface Figure {
  /** It begins with the time, so ids sort by age. */
  id: string;
  state: State;
  written: Written;
  /** Whether it has never been copied or saved. Any other may be in a post, so a change starts a new figure. */
  isDraft: boolean;
}

const KEY = "figure:";

export const newFigure = (state: State, written = UNWRITTEN): Figure => ({
  id: `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`,
  state,
  written,
  isDraft: true,
});

/** Returns whether it will outlive the page. */
export const keepFigure = ({ id, state, written, isDraft }: Figure) =>
  rememberOrKeep(KEY + id, JSON.stringify({ ...written, isDraft, query: writeQuery(state) }));

export const deleteFigure = ({ id }: Figure) => forget(KEY + id);

/** The newest first. A damaged entry is skipped. */
export function keptFigures(): Figure[] {
  const keys = keysWith(KEY).sort().reverse();
  return keys.flatMap((key) => {
    try {
      const { query, isDraft, ...stored } = JSON.parse(recallOrKept(key) ?? "");
      const written = { ...UNWRITTEN, ...stored };
      const isIntact = Object.entries(UNWRITTEN).every(
        ([name, value]) => typeof written[name] === typeof value,
      );
      if (!isIntact || typeof query !== "string") return [];
      const { state } = readLink({ search: query, hash: "" });
      return [{ id: key.slice(KEY.length), state, written, isDraft: isDraft === true }];
    } catch {
      return [];
    }
  });
}
