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

export function remember(key: string, value: string, store: Store = "localStorage") {
  try {
    window[store].setItem(PREFIX + key, value);
  } catch {
    // The value then lasts until the page is closed, which is the best on offer.
  }
}
