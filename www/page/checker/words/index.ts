import { en } from "./en.js";
import { ko } from "./ko.js";

export const CHECKER_WORDS = { en, ko };
