// Play: the goal, the object, and the one thing to do next.

import { html, nothing } from "lit";
import type { View } from "../../frame/backend.js";
import { writeLink } from "../../frame/link.js";
import { stateOf } from "../../frame/state.js";
import type { Difficulty } from "../../wasm/types.js";
import { type Language, WORDS } from "../../words/index.js";
import type { Navigation } from "../navigation.js";
import { here, type Route } from "../route.js";
import { publicSite } from "../share/site.js";
import { recall } from "../storage.js";
import { helpWith } from "./help.js";
import { levelList } from "./level-list.js";
import type { Round } from "./round.js";
import { winCard } from "./win-card.js";
import { PLAY_WORDS } from "./words.js";

export interface PlayScreen {
  round: Round;
  route: Route;
  language: Language;
  navigation: Navigation;
  /** The difficulty of the endless puzzles. */
  difficulty: Difficulty;
  startEndless(difficulty: Difficulty): void;
  restart(): void;
}

function controls({ round, language }: PlayScreen, view: View) {
  const { session, level, play } = round;
  const words = PLAY_WORDS[language];
  const isNudged = helpWith(round.setup).hints > 0;
  const nudge = level?.words[language][2] ?? play.words[language].nudge;
  const mayBeImpossible = level ? level.mayBeImpossible : (play.mayBeImpossible?.(round.setup) ?? true);
  // `aria-disabled`, unlike `disabled`, keeps the focus on the button.
  const button = (label: string, isEnabled: boolean, act: () => void) =>
    html`<button aria-disabled=${!isEnabled} @click=${() => isEnabled && act()}>${label}</button>`;
  return html`<p class="status" aria-live="polite">${round.statusOf(view)}</p>
    <div class="buttons">
      ${button(WORDS[language].undo, session.canUndo, () => session.undo())}
      ${button(words.restart, session.canReset, () => round.restart())}
      ${button(isNudged ? words.showMove : words.hint, true, () => round.hint())}
      ${mayBeImpossible ? button(play.words[language].impossible, true, () => round.sayImpossible()) : nothing}
      <span class="shortcut">${play.shortcut?.(view, session)}</span>
    </div>
    <p class="nudge" aria-live="polite">${isNudged ? nudge : ""}</p>`;
}

function challengeLink({ round, language }: PlayScreen) {
  const words = PLAY_WORDS[language];
  // On a private copy, Share may have been told the public address.
  const site = publicSite(here()) ? here() : publicSite(recall("site") ?? "")?.address;
  const link = (site ?? here()) + writeLink({ ...stateOf(round.setup), hideAnswer: true });
  return html`<copy-box .language=${language} .label=${words.challengeLink} .action=${words.copyChallenge} .text=${link}
    .warning=${site ? "" : words.onlyYou}></copy-box>`;
}

export function playScreen(screen: PlayScreen, object: unknown) {
  const { round, language } = screen;
  const { level, play, session, win } = round;
  const { view } = session;
  const words = PLAY_WORDS[language];
  const [title, goal] = level?.words[language] ?? [words.challenge, play.words[language].goal(round.setup)];
  // Par is the answer, which a challenge hides. It would also tell whether there is a solution.
  const par = (win || (level && !level.mayBeImpossible)) && !round.saidImpossible ? session.answer : null;
  return html`<div class="play">
    <div class="task" tabindex="-1">
      <h2>${level ? html`<span>${words.levelOf(play.levels.indexOf(level) + 1, play.levels.length)}</span> ` : nothing}${title}</h2>
      <p class="goal">${goal}</p>
    </div>
    ${object}
    <div class="side">
      <div class="score">${view && play.score(view, par)}</div>
      ${win ? winCard(win, screen) : view && controls(screen, view)}
      ${level ? nothing : challengeLink(screen)}
    </div>
    ${levelList(screen)}
  </div>`;
}
