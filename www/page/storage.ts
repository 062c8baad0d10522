// The browser's storage, where it is allowed. In a sandbox, even looking at it throws.

const PREFIX = "digits-and-dials:";

/** `sessionStorage` lasts as long as the browser's tab. */
type Store = "localStorage" | "sessionStorage";

export function recall(key: string, store: Store = "localStorage"): string | undefined {
  try {
    return window[store].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored, which fails where storage is blocked or full. */
export function remember(key: string, value: string, store: Store = "localStorage"): boolean {
  try {
    window[store].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** What storage has refused. It lasts as long as the page. */
const kept = new Map<string, string>();

export const recallOrKept = (key: string) => kept.get(key) ?? recall(key);

/** Returns whether the value will outlive the page. */
export function rememberOrKeep(key: string, value: string) {
  const isStored = value === recall(key) || remember(key, value);
  if (isStored) kept.delete(key);
  else kept.set(key, value);
  return isStored;
}

export function keysWith(start: string) {
  const keys = new Set(kept.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Only what was kept remains.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

export function forget(key: string) {
  kept.delete(key);
  if (recall(key) !== undefined) localStorage.removeItem(PREFIX + key);
}
