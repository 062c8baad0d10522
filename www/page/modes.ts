// The four things to do with a puzzle.

import { html } from "lit";
import type { Language } from "../words/index.js";
import { icon } from "./header.js";
import { type Navigation, routeLink } from "./navigation.js";
import { MODES, type Mode } from "./route.js";
import { PAGE_WORDS } from "./words/index.js";

const ICONS: Record<Mode, string> = {
  play: "M8 5v14l11-7z",
  solve: "M5 9h14M5 15h14",
  learn: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9c.4.4.5.8.5 1.1h6c0-.3.1-.7.5-1.1A6 6 0 0 0 12 3z",
  check: "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14",
};

export function modeBar(current: Mode, language: Language, navigation: Navigation) {
  const words = PAGE_WORDS[language];
  const choice = (mode: Mode) =>
    routeLink(navigation, navigation.routeToMode(mode), [icon(ICONS[mode]), words.modes[mode]], {
      id: `mode-${mode}`,
      isCurrent: mode === current,
    });
  return html`<div class="modes" role="group" aria-label=${words.modeList}>${MODES.map(choice)}</div>`;
}
