// A puzzle's levels, the endless puzzles after them, and clearing the progress.

import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { KINDS } from "../../kinds.js";
import type { Level } from "../../puzzles/play.js";
import type { Difficulty } from "../../wasm/types.js";
import { routeLink } from "../navigation.js";
import { levelRoute } from "../route.js";
import { clearProgress, gradeOf, levelsWon } from "./progress.js";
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
    const item = (level: Level, index: number) => {
      const won = gradeOf(kind, level);
      const content = html`<span class="badge" aria-hidden="true" title=${won ? words.grades[won] : nothing}>${won ? BADGES[won] : index + 1}</span>
        ${level.words[language][0]}${won ? html`<span class="spoken">, ${words.grades[won]}</span>` : nothing}`;
      return html`<li>${routeLink(navigation, levelRoute(kind, level.name, route.state), content, { won, isCurrent: level === round.level })}</li>`;
    };
    const hasWins = KINDS.some((kind) => levelsWon(kind).length > 0);
    const clearOrUndo = () => {
      if (!hasWins) this.undoClearing?.();
      this.undoClearing = hasWins ? clearProgress() : undefined;
    };
    return html`<h2>${words.levels}</h2>
      <ol>${round.play.levels.map(item)}</ol>
      <h2>${words.endless}</h2>
      <div class="chips">${DIFFICULTIES.map((each) => html`<button @click=${() => startEndless(each)}>${words.difficulties[each]}</button>`)}</div>
      ${hasWins || this.undoClearing ? html`<button class="link clear" @click=${clearOrUndo}>${hasWins ? words.clear : words.cleared}</button>` : nothing}`;
  }
}

customElements.define("level-list", LevelList);

export const levelList = (screen: PlayScreen) => html`<level-list .screen=${screen}></level-list>`;
