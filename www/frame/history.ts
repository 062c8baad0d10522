// Undo and redo, as a plain value.

/** Older entries are forgotten, so that long play cannot fill the memory. */
const DEPTH = 500;

export interface History<Entry> {
  past: Entry[];
  present: Entry;
  future: Entry[];
}

export const begin = <Entry>(present: Entry): History<Entry> => ({ past: [], present, future: [] });

export const push = <Entry>({ past, present }: History<Entry>, next: Entry): History<Entry> => ({
  past: [...past, present].slice(-DEPTH),
  present: next,
  future: [],
});

/** `earlier` stands in where the past is not known. */
export function undo<Entry>({ past, present, future }: History<Entry>, earlier: () => Entry): History<Entry> {
  return {
    past: past.slice(0, -1),
    present: past.at(-1) ?? earlier(),
    future: [present, ...future].slice(0, DEPTH),
  };
}

export function redo<Entry>(history: History<Entry>): History<Entry> {
  const [next, ...future] = history.future;
  return next ? { ...push(history, next), future } : history;
}
