import type { Language } from "./index.js";

/** For a reader who also looks at the drawing. A Korean character holds about twice as much. */
export const readingMs = (sentence: string, language: Language) =>
  1500 + sentence.length * (language === "ko" ? 100 : 50);
