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

export function keysWith(start: string) {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX + start) ? [key.slice(PREFIX.length)] : [],
    );
  } catch {
    return [];
  }
}

export function forget(key: string) {
  if (recall(key) !== undefined) localStorage.removeItem(PREFIX + key);
}
