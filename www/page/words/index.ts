import type { Language } from "../../words/index.js";
import { en, type PageWords } from "./en.js";
import { ko } from "./ko.js";

export type { PageWords };
export const PAGE_WORDS: Record<Language, PageWords> = { en, ko };
