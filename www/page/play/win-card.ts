// How a round was won, what it taught, and the links to what comes next.

import { html, nothing } from "lit";
import type { Language } from "../../words/index.js";
import { routeLink } from "../navigation.js";
import { levelRoute } from "../route.js";
import { PAGE_WORDS } from "../words/index.js";
import type { Win } from "./round.js";
import type { PlayScreen } from "./screen.js";
import { PLAY_WORDS } from "./words.js";

export function headline({ overPar }: Win, language: Language) {
  const words = PLAY_WORDS[language];
  return overPar === null ? words.won : overPar === "0" ? words.atPar : words.overPar(overPar);
}

export function winCard(win: Win, screen: PlayScreen) {
  const { round, language, navigation, route, difficulty, startEndless } = screen;
  const { level, play, setup } = round;
  const [words, { modes }] = [PLAY_WORDS[language], PAGE_WORDS[language]];
  const next = level && play.levels[play.levels.indexOf(level) + 1];
  const help = [
    words.hints(win.hints),
    win.sawAnswer && words.sawAnswer,
    win.givenMoves && words.givenMoves(win.givenMoves),
  ];
  const onward = html`<p class="aside onward">${words.onward}
    ${(["learn", "check"] as const).map((mode) => routeLink(navigation, navigation.routeToMode(mode), modes[mode]))}
  </p>`;
  return html`<div class="win">
    <div role="status">
      <h3>${headline(win, language)}</h3>
      <p class="help aside">${help.filter(Boolean).join(" ")}</p>
    </div>
    ${level ? html`<p class="taught" role="status">${level.words[language][3]}</p>` : nothing}
    <div class="buttons">
      ${
        next
          ? routeLink(navigation, levelRoute(setup.puzzle, next.name, route.state), `${words.nextLevel} →`, {
              class: "button primary",
            })
          : html`<button class="primary" @click=${() => startEndless(difficulty)}>${level ? words.startEndless : words.nextPuzzle}</button>`
      }
      <button @click=${screen.restart}>${win.overPar && win.overPar !== "0" ? words.tryForPar : words.again}</button>
    </div>
    ${next ? nothing : onward}
  </div>`;
}
