// The header and title around the puzzle. They need no wasm, so they are rendered while it loads.

import { html, nothing } from "lit";
import { HEADINGS } from "../puzzles/headings.js";
import { header } from "./header.js";
import { modeBar } from "./modes.js";
import type { Navigation } from "./navigation.js";
import { applyPreferences, languageOf } from "./preferences.js";
import { modeOf, type Route } from "./route.js";
import { PAGE_WORDS } from "./words/index.js";

/** Sets the document's language, theme and title. */
export function updateDocument({ state, isDoor }: Route) {
  const language = languageOf(state);
  applyPreferences(state);
  document.title = isDoor
    ? "Digits & Dials"
    : `${HEADINGS[state.setup.puzzle][language].title} · Digits & Dials`;
}

function titleBar(route: Route, navigation: Navigation) {
  const { setup } = route.state;
  const [language, mode] = [languageOf(route.state), modeOf(route)];
  const { title, original, rule } = HEADINGS[setup.puzzle][language];
  return html`<div class="title-bar">
    <div class="title">
      <h1>${title}</h1><p class="original">${original}</p>
      ${mode === "play" ? nothing : html`<p class="lead">${rule(setup)}</p>`}
    </div>
    ${modeBar(mode, language, navigation)}
  </div>`;
}

export function shell(route: Route, navigation: Navigation, content: unknown, footer?: unknown) {
  const language = languageOf(route.state);
  return html`${header(route, language, navigation)}
    <main class="in-${route.isDoor ? "door" : modeOf(route)} ${route.state.step === undefined ? "" : "explaining"}">
      ${route.isDoor ? html`<h1 class="welcome">${PAGE_WORDS[language].purpose}</h1>` : titleBar(route, navigation)}
      ${content}
    </main>
    ${footer}`;
}
