// The four games at the front door.

import { html } from "lit";
import { createPuzzle, type Puzzle } from "../../frame/element.js";
import { stateOf } from "../../frame/state.js";
import { PLAY, setupOfLevel } from "../../puzzles/play.js";
import type { Kind } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { doorPictures, type LiveCard } from "../door.js";
import { dateOf, firstUnwonLevel, gradeOf, levelsWon } from "./progress.js";
import { Round } from "./round.js";
import { headline } from "./win-card.js";
import { PLAY_WORDS } from "./words.js";

export class DoorGames {
  private games = new Map<Kind, { element: Puzzle; round: Round | undefined }>();

  constructor(private onChange: () => void) {}

  card(kind: Kind, language: Language): LiveCard {
    const { element, round } = this.games.get(kind) ?? this.start(kind);
    const [{ levels, firstTaps }, win, view] = [PLAY[kind], round?.win, element.session?.view];
    const won = levelsWon(kind).length;
    const words = PLAY_WORDS[language];
    const missed =
      view &&
      view.moves.length >= firstTaps &&
      html`${words.notThat} ${round?.statusOf(view)} <button @click=${() => element.session?.reset()}>${words.restart}</button>`;
    return {
      object: element,
      message: win
        ? html`<b>${headline(win, language)}</b> ${levels[0].words[language][3]}`
        : missed || view?.remark?.(language),
      isTodayWon: Boolean(gradeOf(kind, dateOf())),
      isWon: Boolean(win),
      nextLevel: firstUnwonLevel(kind).name,
      progress: won ? words.progress(won, levels.length) : undefined,
    };
  }

  private start(kind: Kind) {
    const [level] = PLAY[kind].levels;
    const element = createPuzzle({ ...stateOf(setupOfLevel(kind, level)), hideAnswer: true });
    // The element makes any taps that were noted on the picture.
    element.append(doorPictures.get(kind) ?? "");
    element.session?.updateUi({ layout: "object" });
    const round = element.session && new Round(element.session, level);
    element.onChange = () => {
      round?.recordAnyWin();
      this.onChange();
    };
    this.games.set(kind, { element, round });
    return { element, round };
  }
}
