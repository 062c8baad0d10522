// Undo and redo, as a plain value.

/** Older entries are forgotten, so that long play cannot fill the memory. */
const MAX_DEPTH = 500;

export interface History<Entry> {
  past: Entry[];
  present: Entry;
  future: Entry[];
}

export const begin = <Entry>(present: Entry): History<Entry> => ({ past: [], present, future: [] });

export const push = <Entry>({ past, present }: History<Entry>, next: Entry): History<Entry> => ({
  past: [...past, present].slice(-MAX_DEPTH),
  present: next,
  future: [],
});

/** `earlier` computes the previous entry when `past` is empty. */
export function undo<Entry>({ past, present, future }: History<Entry>, earlier: () => Entry): History<Entry> {
  return {
    past: past.slice(0, -1),
    present: past.at(-1) ?? earlier(),
    future: [present, ...future].slice(0, MAX_DEPTH),
  };
}

export function redo<Entry>(history: History<Entry>): History<Entry> {
  const [next, ...future] = history.future;
  return next ? { ...push(history, next), future } : history;
}
