import { en } from "./en.js";
import { ko } from "./ko.js";

export type { PasteWords } from "./en.js";
export const PASTE_WORDS = { en, ko };
