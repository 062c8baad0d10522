// The front door: the four objects, each on its first level. Everything else is rendered before the wasm loads.

import { html } from "lit";
import { KINDS } from "../kinds.js";
import { HEADINGS } from "../puzzles/headings.js";
import type { Kind } from "../wasm/types.js";
import { type Navigation, routeLink } from "./navigation.js";
import { inMode, levelRoute, type Preferences, sampleRoute } from "./route.js";
import { languageOf } from "./shell.js";
import { PAGE_WORDS } from "./words/index.js";

/** The content that a card gets once the playground has loaded. */
export interface LiveCard {
  object: unknown;
  /** Shown instead of the goal. */
  message?: unknown;
  isWon?: boolean;
  nextLevel?: string;
  progress?: string;
}

export function door(preferences: Preferences, navigation: Navigation, live: (kind: Kind) => LiveCard) {
  const language = languageOf(preferences);
  const words = PAGE_WORDS[language];
  const card = (kind: Kind) => {
    const { title, original, firstGoal } = HEADINGS[kind][language];
    const { object, message, isWon, nextLevel = "", progress } = live(kind);
    const sample = sampleRoute(kind, preferences);
    return html`<section class="door-card ${isWon ? "won" : ""}" aria-labelledby="door-${kind}">
      <h2 id="door-${kind}">${title}</h2>
      <p class="goal" aria-live="polite">${message ?? firstGoal}</p>
      <div class="door-object">${object}</div>
      <p class="onward">
        ${routeLink(navigation, levelRoute(kind, nextLevel, preferences), `${isWon ? words.door.nextLevel : words.door.levels} →`, { class: isWon ? "button primary" : "button" })}
        <span class="aside">${progress}</span>
      </p>
      <p class="shortcuts aside">
        <span>${original}</span>
        ${routeLink(navigation, sample, words.modes.solve)}
        ${routeLink(navigation, inMode(sample, "check"), words.modes.check)}
      </p>
    </section>`;
  };
  return html`<div class="door">${KINDS.map(card)}</div>`;
}
