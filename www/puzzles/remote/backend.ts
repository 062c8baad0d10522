import { html, nothing } from "lit/html.js";
import type { Actions, Backend, View } from "../../frame/backend.js";
import { editToggle, field, replayButton, variantFields } from "../../frame/controls.js";
import { plainAnswer } from "../../frame/game.js";
import { withCore } from "../../wasm/instance.js";
import { wordsFor } from "../../words/format.js";
import { drawGame, isBroken, routeList } from "./drawing.js";
import { holdButton } from "./hold.js";
import { drawStep } from "./steps.js";
import styles from "./styles.css";
import { type Remote, WORDS } from "./types.js";

export const remote: Backend<Remote> = {
  styles,
  words: WORDS,
  answer: plainAnswer,
  scene: ({ puzzle, moves }) => withCore((core) => core.viewRemote(puzzle.canonical, moves.text)),
  explain: ({ canonical }, _, step) => withCore((core) => core.explainRemote(canonical, null, step)),
  retype: ({ canonical }, { tv }, drafts) =>
    withCore((core) => core.editRemote(canonical, { ...tv.settings, ...drafts })),
  draw: (view) => (view.explanation ? drawStep(view.explanation.step, view) : drawGame(view)),
  sentence: (step, { language, drawn }) => wordsFor(WORDS[language].steps(drawn.tv.settings.target), step),
  hint: (key, { language }) => WORDS[language].hint(key),
  placeOfKey: (key, { drawn }) => [...drawn.keys].find((symbol) => symbol === key),

  press(key, view, actions) {
    const { tv, keys } = view.drawn;
    if (view.editing) {
      const broken = [...keys].map((other) => isBroken(view, other) !== (other === key));
      actions.edit(withCore((core) => core.editRemote(view.puzzle.canonical, { ...tv.settings, broken })));
    } else if (isBroken(view, key)) {
      actions.showRemark((language) => WORDS[language].brokenKey(key));
    } else {
      actions.play(key);
    }
  },

  panel(view, actions) {
    const words = WORDS[view.language];
    const { settings, channel, presses, excess } = view.drawn.tv;
    return {
      prompt: view.editing ? words.editPrompt : words.prompt,
      settings: html`<div class="row fields">
        ${field(view, actions, "target", words.target, settings.target)}
        ${variantFields(view, words.changeStart, field(view, actions, "start", words.start, settings.start))}${editToggle(view, actions)}
      </div>`,
      status: view.editing
        ? ""
        : excess === null
          ? words.progress(channel, presses)
          : words.arrived(presses, excess),
      details: details(view, actions),
    };
  },
};

function details(view: View<Remote>, actions: Actions<Remote>) {
  const words = WORDS[view.language];
  const { tv, bestRoute } = view.drawn;
  return html`${view.revealed ? routeList(tv.routes, tv.settings.target, words) : nothing}
    <div class="row">
      ${view.revealed && bestRoute.length > 0 ? replayButton(view, actions, words.playBest, () => actions.replay(bestRoute, "start")) : nothing}
      ${holdButton(view, actions)}
    </div>`;
}
