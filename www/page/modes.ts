// The three things to do with a puzzle.

import { html } from "lit";
import type { Language } from "../words/index.js";
import { icon } from "./header.js";
import { PAGE_WORDS } from "./words/index.js";

const ICONS = {
  play: "M8 5v14l11-7z",
  learn: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9c.4.4.5.8.5 1.1h6c0-.3.1-.7.5-1.1A6 6 0 0 0 12 3z",
  check: "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14",
};

export type Mode = keyof typeof ICONS;

export function modeBar(current: Mode, language: Language, choose: (mode: Mode) => void) {
  const words = PAGE_WORDS[language];
  const choice = (mode: Mode) => {
    const [name, purpose] = words.modes[mode];
    return html`<button id="mode-${mode}" aria-pressed=${mode === current} aria-label=${name} @click=${() => choose(mode)}>
      <b>${icon(ICONS[mode])}${name}</b><span>${purpose}</span>
    </button>`;
  };
  return html`<div class="modes" role="group" aria-label=${words.modeList}>${(Object.keys(ICONS) as Mode[]).map(choice)}</div>`;
}
