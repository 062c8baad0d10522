// Play: the goal, the object, and the one thing to do next.

import { html, nothing } from "lit";
import type { View } from "../../frame/backend.js";
import { writeLink } from "../../frame/link.js";
import { stateOf } from "../../frame/state.js";
import type { Difficulty } from "../../wasm/types.js";
import { type Language, WORDS } from "../../words/index.js";
import type { Navigation } from "../navigation.js";
import type { Route } from "../route.js";
import { levelList } from "./level-list.js";
import { endlessWins } from "./progress.js";
import type { Round } from "./round.js";
import { shareBox } from "./share-box.js";
import { winCard } from "./win-card.js";
import { PLAY_WORDS } from "./words.js";

export interface PlayScreen {
  round: Round;
  route: Route;
  language: Language;
  navigation: Navigation;
  startEndless(difficulty: Difficulty): void;
  /** Starts a new round of the same puzzle. */
  restart(): void;
}

function controls({ round, language }: PlayScreen, view: View) {
  const { session, level, play } = round;
  const words = PLAY_WORDS[language];
  const isNudged = round.help.hints > 0;
  const nudge = level?.words[language][2] ?? play.words[language].nudge;
  const mayBeImpossible = level ? level.mayBeImpossible : (play.mayBeImpossible?.(round.setup) ?? true);
  // What the drawing already shows is said only to screen readers.
  const isNews = view.hinting || view.remark || play.hasNews?.(view);
  // `aria-disabled`, unlike `disabled`, keeps the focus on the button.
  const button = (label: string, isEnabled: boolean, act: () => void) =>
    html`<button aria-disabled=${!isEnabled} @click=${() => isEnabled && act()}>${label}</button>`;
  return html`<p class="status ${isNews ? "" : "spoken"}" aria-live="polite">${round.statusOf(view)}</p>
    <div class="buttons">
      ${button(WORDS[language].undo, session.canUndo, () => session.undo())}
      ${button(words.restart, session.canReset, () => session.reset())}
      ${button(isNudged ? words.showMove : words.hint, true, () => round.hint())}
      ${mayBeImpossible ? button(play.words[language].impossible, true, () => round.sayImpossible()) : nothing}
      <span class="shortcut">${play.shortcut?.(view, session)}</span>
    </div>
    <p class="nudge" aria-live="polite">${isNudged ? nudge : ""}</p>`;
}

/** The small words before the title, and the title. */
function titleOf({ level, difficulty, play, setup }: Round, language: Language) {
  const words = PLAY_WORDS[language];
  if (level)
    return [
      level.date ?? words.levelOf(play.levels.indexOf(level) + 1, play.levels.length),
      level.words[language][0],
    ];
  if (difficulty)
    return [
      words.endlessWins(endlessWins(setup.puzzle, difficulty)),
      `${words.endless}: ${words.difficulties[difficulty]}`,
    ];
  return ["", play.variant?.isLike(setup) ? play.variant.name[language] : words.challenge];
}

export function playScreen(screen: PlayScreen, object: unknown) {
  const { round, language } = screen;
  const { level, play, session, win, setup } = round;
  const { view } = session;
  const [lead, title] = titleOf(round, language);
  // Par is the answer, which a challenge hides. It would also tell whether there is a solution.
  const par = (win ? !win.isImpossible : level && !level.mayBeImpossible) ? session.answer : null;
  return html`<div class="play">
    <div class="task" tabindex="-1">
      <h2><span>${lead}</span> ${title}</h2>
      <p class="goal">${level?.words[language][1] ?? play.words[language].goal(setup)}</p>
    </div>
    ${object}
    <div class="side">
      <div class="score">${view && play.score(view, par)}</div>
      ${win ? winCard(win, screen) : view && controls(screen, view)}
      ${level ? nothing : shareBox(PLAY_WORDS[language].copyChallenge, writeLink({ ...stateOf(setup), hideAnswer: true }), language)}
    </div>
    ${levelList(screen)}
  </div>`;
}
