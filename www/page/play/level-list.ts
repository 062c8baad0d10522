// A puzzle's levels, the endless puzzles after them, and clearing the progress.

import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { stateOf } from "../../frame/state.js";
import type { Difficulty } from "../../wasm/types.js";
import { routeLink } from "../navigation.js";
import { levelRoute, preferencesOf, type Route, TODAY } from "../route.js";
import { HELP_KEY } from "./help.js";
import { clearProgress, dateOf, type Grade, gradeOf, hasProgress } from "./progress.js";
import type { PlayScreen } from "./screen.js";
import { PLAY_WORDS } from "./words.js";

const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];
const BADGES = { won: "✓", par: "★" };

class LevelList extends LitElement {
  @property({ attribute: false }) screen: PlayScreen | undefined;
  @state() private undoClearing: (() => void) | undefined;

  protected override createRenderRoot() {
    return this;
  }

  protected override render() {
    if (!this.screen) return nothing;
    const { round, language, navigation, route, startEndless } = this.screen;
    const [words, kind] = [PLAY_WORDS[language], round.setup.puzzle];
    const item = (to: Route, title: string, sign: unknown, won?: Grade) => {
      const content = html`<span class="badge" aria-hidden="true" title=${won ? words.grades[won] : nothing}>${won ? BADGES[won] : sign}</span>
        ${title}${won ? html`<span class="spoken">, ${words.grades[won]}</span>` : nothing}`;
      return html`<li>${routeLink(navigation, to, content, { won, isCurrent: Boolean(to.level) && to.level === route.level })}</li>`;
    };
    const { levels, variant } = round.play;
    const hasWins = hasProgress();
    const clearOrUndo = () => {
      if (!hasWins) this.undoClearing?.();
      this.undoClearing = hasWins ? clearProgress(HELP_KEY) : undefined;
    };
    return html`<h2>${words.levels}</h2>
      <ol>
        ${levels.map(({ name, words }, index) => item(levelRoute(kind, name, route.state), words[language][0], index + 1, gradeOf(kind, name)))}
        ${item(levelRoute(kind, TODAY, route.state), words.today, "☀", gradeOf(kind, dateOf()))}
        ${variant && item({ state: { ...stateOf(variant.setup), ...preferencesOf(route.state), hideAnswer: true } }, variant.name[language], "+")}
      </ol>
      <h2>${words.endless}</h2>
      <div class="chips">${DIFFICULTIES.map((each) => html`<button aria-current=${each === round.difficulty} @click=${() => startEndless(each)}>${words.difficulties[each]}</button>`)}</div>
      ${hasWins || this.undoClearing ? html`<button class="link clear" @click=${clearOrUndo}>${hasWins ? words.clear : words.cleared}</button>` : nothing}`;
  }
}

customElements.define("level-list", LevelList);

export const levelList = (screen: PlayScreen) => html`<level-list .screen=${screen}></level-list>`;
