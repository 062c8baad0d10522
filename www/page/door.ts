// The front door: the four objects, each on its first level. The build also renders it into index.html.

import { html } from "lit";
import { stateOf } from "../frame/state.js";
import { litBoard } from "../puzzles/clocks/heading.js";
import { HEADINGS } from "../puzzles/headings.js";
import type { Kind } from "../wasm/types.js";
import { type Navigation, routeLink } from "./navigation.js";
import { languageOf } from "./preferences.js";
import { inMode, levelRoute, type Preferences, preferencesOf, sampleRoute, TODAY } from "./route.js";
import { PAGE_WORDS } from "./words/index.js";

/** The clocks come first, because they invite a tap. */
const ORDER: Kind[] = ["clocks", "elevator", "remote", "digits"];
const FRACTAL = litBoard(255);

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
  isTodayWon?: boolean;
}

export function door(
  preferences: Preferences,
  navigation: Navigation,
  live: (kind: Kind) => LiveCard,
  streak = 0,
) {
  const language = languageOf(preferences);
  const words = PAGE_WORDS[language];
  const cards = ORDER.map((kind) => ({ kind, ...live(kind) }));
  const today = ({ kind, isTodayWon }: (typeof cards)[number]) =>
    routeLink(
      navigation,
      levelRoute(kind, TODAY, preferences),
      html`<span class="badge" aria-hidden="true">${isTodayWon ? "✓" : ""}</span>${HEADINGS[kind][language].tab}${isTodayWon ? html`<span class="spoken">, ${words.door.done}</span>` : ""}`,
      { won: isTodayWon ? "won" : undefined },
    );
  const card = ({ kind, object, message, isWon, nextLevel = "", progress }: (typeof cards)[number]) => {
    const { title, original, firstGoal } = HEADINGS[kind][language];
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
  return html`<div class="door">${cards.map(card)}</div>
    <div class="door-more">
      <section class="today"><h2>${words.door.today}</h2>${cards.map(today)}<span class="aside">${streak ? words.door.streak(streak) : ""}</span></section>
      ${routeLink(navigation, { state: { ...stateOf(FRACTAL), ...preferencesOf(preferences) } }, `${words.door.fractal} →`, { class: "fractal" })}
    </div>`;
}
