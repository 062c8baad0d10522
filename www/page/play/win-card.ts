// How a round was won, what it taught, and the links to what comes next.

import { html, nothing } from "lit";
import { HEADINGS } from "../../puzzles/headings.js";
import type { Win } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { routeLink } from "../navigation.js";
import { levelRoute, TODAY } from "../route.js";
import { PAGE_WORDS } from "../words/index.js";
import { gradeOf, levelsWon, streak } from "./progress.js";
import type { PlayScreen } from "./screen.js";
import { shareBox } from "./share-box.js";
import { PLAY_WORDS } from "./words.js";

export function headline({ overPar, isImpossible }: Win, language: Language) {
  const words = PLAY_WORDS[language];
  if (isImpossible) return words.rightlyImpossible;
  return overPar === null ? words.won : overPar === "0" ? words.atPar : words.overPar(overPar);
}

function helpText({ help, givenMoves }: Win, language: Language) {
  const words = PLAY_WORDS[language];
  const sentences = [
    words.hints(help.hints),
    help.sawAnswer && words.sawAnswer,
    help.guessedWrong && words.guessedWrong,
    givenMoves && words.givenMoves(givenMoves),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A day's result for a chat. It has no number that would tell the answer. */
function resultBox(win: Win, { round, language }: PlayScreen, date: string) {
  const [words, { puzzle }] = [PLAY_WORDS[language], round.setup];
  const lines = [
    `Digits & Dials ${date} · ${HEADINGS[puzzle][language].title}`,
    `${win.isPerfect ? "★" : "✓"} ${words.grades[win.isPerfect ? "par" : "won"]} · ${PAGE_WORDS[language].door.streak(streak())}`,
  ];
  return shareBox(words.copyResult, `?puzzle=${puzzle}&level=${TODAY}`, language, lines);
}

/** After the last level: every level's grade, and the ways on. */
function finale({ round, language, navigation, route }: PlayScreen) {
  const [words, { modes }] = [PLAY_WORDS[language], PAGE_WORDS[language]];
  const [{ levels }, { puzzle }] = [round.play, round.setup];
  const badges = levels.map(
    ({ name }) => ({ par: "★", won: "✓", none: "·" })[gradeOf(puzzle, name) ?? "none"],
  );
  return html`<div class="finale">
    <p class="grades" aria-hidden="true">${badges.join(" ")}</p>
    <p><b>${words.finale(levelsWon(puzzle).length, levels.length)}</b></p>
    <p class="onward">${routeLink(navigation, levelRoute(puzzle, TODAY, route.state), words.today)}
      ${(["learn", "check"] as const).map((mode) => routeLink(navigation, navigation.routeToMode(mode), modes[mode]))}</p>
  </div>`;
}

export function winCard(win: Win, screen: PlayScreen) {
  const { round, language, navigation, route, startEndless } = screen;
  const { level, play, setup, difficulty } = round;
  const words = PLAY_WORDS[language];
  const next = level && !level.date && play.levels[play.levels.indexOf(level) + 1];
  const taught = level?.words[language][3];
  return html`<div class="win">
    <div role="status">
      <h3>${headline(win, language)}</h3>
      <p class="help aside">${helpText(win, language)}</p>
    </div>
    ${taught ? html`<p class="taught" role="status">${taught}</p>` : nothing}
    ${level === play.levels.at(-1) ? finale(screen) : nothing}
    ${level?.date ? resultBox(win, screen, level.date) : nothing}
    <div class="buttons">
      ${
        next
          ? routeLink(navigation, levelRoute(setup.puzzle, next.name, route.state), `${words.nextLevel} →`, {
              class: "button primary",
            })
          : html`<button class="primary" @click=${() => startEndless(difficulty ?? "medium")}>${difficulty ? words.nextPuzzle : words.startEndless}</button>`
      }
      <button @click=${screen.restart}>${win.overPar && win.overPar !== "0" ? words.tryForPar : words.again}</button>
    </div>
  </div>`;
}
