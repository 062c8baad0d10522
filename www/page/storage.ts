// localStorage, where it is allowed. In a sandbox, even looking at it throws.

const PREFIX = "digits-and-dials:";

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string) {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // The value then lasts until the page is closed, which is the best on offer.
  }
}
