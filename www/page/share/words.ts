import type { Language } from "../../words/index.js";
import { share as en } from "./en.js";
import { share as ko } from "./ko.js";

export const SHARE_WORDS: Record<Language, typeof en> = { en, ko };
