// Drafts in the browser's storage. A tab never overwrites what it has not seen: that is set aside, one draft for each tab.

import type { Kind } from "../../wasm/types.js";
import { recall, remember } from "../storage.js";

const newId = () => Math.random().toString(36).slice(2);
const TAB = newId();
/** This tab before it was reloaded. A duplicated tab has the same, which is why it is not used again. */
const EARLIER_TAB = recall("tab-id", "sessionStorage");

/** The stored code as this tab last read or wrote it. */
const seen = new Map<Kind, string | undefined>();

function readAside(puzzle: Kind): Record<string, string> {
  try {
    const stored = JSON.parse(recall(`solutions-aside:${puzzle}`) ?? "{}");
    const entries = typeof stored === "object" ? Object.entries<string>(stored) : [];
    return Object.fromEntries(entries.filter(([, code]) => typeof code === "string"));
  } catch {
    return {};
  }
}

const writeAside = (puzzle: Kind, aside: Record<string, string | undefined>) =>
  remember(`solutions-aside:${puzzle}`, JSON.stringify(aside));

/** After a reload, a tab gets its own draft, even where another has saved since. */
export function loadCode(puzzle: Kind) {
  const code = readAside(puzzle)[EARLIER_TAB ?? ""] ?? recall(`solution:${puzzle}`);
  seen.set(puzzle, code);
  return code;
}

/** Returns whether it is stored. */
export function storeCode(puzzle: Kind, code: string) {
  const [stored, before] = [recall(`solution:${puzzle}`), seen.get(puzzle)];
  const aside = Object.entries(readAside(puzzle));
  const kept = aside.filter(([, other]) => other !== before);
  if (stored?.trim() && stored !== before) kept.push([recall(`solution-tab:${puzzle}`) ?? newId(), stored]);
  if (aside.length + kept.length > 0 && !writeAside(puzzle, Object.fromEntries(kept))) return false;
  if (!remember(`solution:${puzzle}`, code)) return false;
  seen.set(puzzle, code);
  remember(`solution-tab:${puzzle}`, TAB);
  remember("tab-id", TAB, "sessionStorage");
  return true;
}

/** The drafts that were set aside, but for the one on screen. */
export const otherDrafts = (puzzle: Kind, shown: string) =>
  Object.entries(readAside(puzzle))
    .filter(([, code]) => code !== shown)
    .map(([id, code]) => ({ id, code }));

export const discardDraft = (puzzle: Kind, id: string) =>
  writeAside(puzzle, { ...readAside(puzzle), [id]: undefined });

/** Puts the code on screen aside in the place of that draft. Returns whether there was room. */
export function swapDraft(puzzle: Kind, id: string, shown: string) {
  const isKept = writeAside(puzzle, { ...readAside(puzzle), [id]: undefined, [newId()]: shown });
  // It is safe now, so the next save must neither drop it from there nor set it aside twice.
  if (isKept && recall(`solution:${puzzle}`) === shown) remember(`solution:${puzzle}`, "");
  if (isKept) seen.set(puzzle, undefined);
  return isKept;
}
