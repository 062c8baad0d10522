// The reader's language and theme: the link's, or else the ones last chosen.

import { THEMES } from "../frame/state.js";
import { chooseLanguage } from "../words/language.js";
import type { Preferences } from "./route.js";
import { recall, remember } from "./storage.js";

export const languageOf = ({ lang }: Preferences) => chooseLanguage(lang, recall("lang"));

export function rememberPreferences({ lang, theme }: Preferences) {
  if (lang) remember("lang", lang);
  if (theme) remember("theme", theme);
}

export function applyPreferences(preferences: Preferences) {
  const [root, language] = [document.documentElement, languageOf(preferences)];
  // Setting it restyles the whole page, even to the value that it has.
  if (root.lang !== language) root.lang = language;
  root.dataset.theme = preferences.theme ?? THEMES.find((theme) => theme === recall("theme")) ?? "auto";
}
