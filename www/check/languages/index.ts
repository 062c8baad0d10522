// The languages that can be checked, in the order of the page's menu.

import { c, cpp } from "./c.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";

export const LANGUAGES = { python, cpp, c, java, javascript };

export type SourceLanguage = keyof typeof LANGUAGES;
export const SOURCE_LANGUAGES = Object.keys(LANGUAGES) as SourceLanguage[];

export const languageOfFile = (name: string) =>
  SOURCE_LANGUAGES.find((language) =>
    LANGUAGES[language].extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`)),
  );
