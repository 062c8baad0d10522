export type Language = "ko" | "en";

/** The first of `tags` that is supported, or else the browser's language, or else English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): Language {
  const bases = [...tags, ...(globalThis.navigator?.languages ?? [])].map(
    (tag) => tag?.toLowerCase().split(/[-_]/)[0],
  );
  return bases.find((base) => base === "ko" || base === "en") ?? "en";
}
