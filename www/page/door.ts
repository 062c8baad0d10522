// The front door: the four objects, each on its first level. The build also renders it into index.html.

import { html } from "lit";
import { HEADINGS } from "../puzzles/headings.js";
import type { Kind } from "../wasm/types.js";
import { type Navigation, routeLink } from "./navigation.js";
import { languageOf } from "./preferences.js";
import { inMode, levelRoute, type Preferences, sampleRoute } from "./route.js";
import { PAGE_WORDS } from "./words/index.js";

/** The clocks come first, because they invite a tap. */
const ORDER: Kind[] = ["clocks", "elevator", "remote", "digits"];

/** The drawings that came with index.html. They stay on screen until the elements replace them. */
export const doorPictures = new Map<Kind, Element>();

export function keepDoorPictures(language: string) {
  for (const [index, picture] of document
    .querySelectorAll(`[lang=${language}] > main .door-object > svg`)
    .entries())
    doorPictures.set(ORDER[index] as Kind, picture);
}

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
    return html`<section class="door-card ${isWon ? "won" : ""}">
      <h2>${title}</h2>
      <p class="goal" aria-live="polite">${message ?? firstGoal}</p>
      <div class="door-object">${object}</div>
      <p class="onward">
        ${routeLink(navigation, levelRoute(kind, nextLevel, preferences), `${isWon ? words.door.nextLevel : words.door.levels} →`, { class: isWon ? "button primary" : "button" })}
        <span class="aside">${progress}</span>
      </p>
      <p class="shortcuts aside">
        <span>${original}</span>
        <a href="post/${kind}.${language}.html">${words.door.lesson}</a>
        ${routeLink(navigation, sample, words.modes.solve)}
        ${(["learn", "check"] as const).map((mode) => routeLink(navigation, inMode(sample, mode), words.modes[mode]))}
      </p>
    </section>`;
  };
  return html`<div class="door">${ORDER.map(card)}</div>`;
}
