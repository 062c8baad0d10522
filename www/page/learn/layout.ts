// The layout of Learn: the puzzle's object, which stays through all the steps, a sentence, and sometimes a question.

import { html, nothing } from "lit/html.js";
import type { PageLayout, View } from "../../frame/backend.js";
import { withMarksAndNotes } from "../../frame/figure.js";
import { renderAnswer, renderError, renderSettings } from "../../frame/render.js";
import type { Session } from "../../frame/session.js";
import { renderDrawing } from "../../frame/stage.js";
import { renderStepper, renderStepText } from "../../frame/stepper.js";
import { HEADINGS } from "../../puzzles/headings.js";
import { TEACHING } from "../../puzzles/teaching.js";
import type { Question } from "../../wasm/types.js";
import { DONE, Quiz } from "./quiz.js";
import styles from "./styles.css";
import { LEARN_WORDS } from "./words.js";

export function learnLayout(session: Session): PageLayout {
  const teaching = TEACHING[session.state.setup.puzzle];
  const quiz = new Quiz(() => session.updateUi({}));

  /** Returns whether the place answers the question, or is a choice within the step. */
  function press(place: string, view: View) {
    const isAnswer = quiz.question(view)?.places.includes(place);
    if (isAnswer) quiz.pick(view, place);
    return isAnswer || session.chooseInStep(place);
  }

  function renderQuestion(question: Question<unknown>, view: View) {
    const words = LEARN_WORDS[view.language];
    const { prompt, reply } = teaching.wordsOf(question, view);
    const { standing, needsDone } = question;
    const heading = { open: words.question, right: `✓ ${words.right}`, wrong: `✕ ${words.wrong}` };
    // One button changes its job with the answer, so that it keeps the focus.
    const [label, act] = (
      {
        open: [words.done, () => quiz.pick(view, DONE)],
        wrong: [words.retry, () => quiz.keep(view, 0)],
        right: [words.onward, () => session.stepBy(1)],
      } as const
    )[standing];
    return html`<div class="question ${standing}" data-testid="question" role="group" aria-label=${words.question}>
      <p aria-live="polite"><b>${heading[standing]}</b> ${standing === "open" ? prompt : reply}</p>
      <div class="row">
        ${standing !== "open" || needsDone ? html`<button class="primary" @click=${act}>${label}</button>` : nothing}
        ${standing === "open" && quiz.picks(view).length > 0 ? html`<button @click=${() => quiz.keep(view, 0)}>${words.clear}</button>` : nothing}
        ${standing === "right" ? nothing : html`<button @click=${() => session.stepBy(1)}>${words.skip}</button>`}
      </div>
    </div>`;
  }

  const recap = ({ language }: View) =>
    html`<div class="recap"><b>${LEARN_WORDS[language].recap}</b><ol>${teaching.recap[language].map((line) => html`<li>${line}</li>`)}</ol></div>`;

  return {
    styles: styles + teaching.styles,
    isWaiting: (view) => (quiz.question(view)?.standing ?? "right") !== "right",

    pressKey(key, view) {
      if (key === "Backspace" && quiz.question(view)) {
        quiz.keep(view, -1);
        return true;
      }
      const place = session.backend.placeOfKey?.(key, view);
      return place !== undefined && press(place, view);
    },

    render(view, panel) {
      const { explanation, language } = view;
      if (!explanation) return undefined;
      const question = quiz.question(view);
      const object = withMarksAndNotes(teaching.object(explanation.step, view, question), view);
      const aside = teaching.aside(explanation.step, view, question);
      // A tile or a key of the object does what typing it does.
      const pressObject = (place: string) => press(session.backend.placeOfKey?.(place, view) ?? place, view);
      const isLast = explanation.index === explanation.names.length - 1;
      return html`<div class="learning ${aside ? "" : "alone"}">
          <div class="stage">${renderDrawing(object, view, session, pressObject)}${panel.aids}</div>
          <div class="aside">${aside ? renderDrawing(aside, view, session, (place) => press(place, view)) : nothing}</div>
          <div class="narration">
            ${renderError(session, view.invalidAttribute)}
            ${explanation.index === 0 ? html`<p class="problem note">${HEADINGS[view.puzzle.canonical.puzzle][language].rule(view.puzzle.canonical)}</p>` : nothing}
            ${renderStepText(explanation, view, session, !question)}
            ${question ? renderQuestion(question, view) : nothing}
            ${explanation.index === 0 && !question ? html`<p class="keys note">${LEARN_WORDS[language].keys}</p>` : nothing}
            ${isLast ? recap(view) : nothing}
            <div class="row controls">${renderStepper(explanation, view, session)}${isLast ? html`<slot name="onward"></slot>` : nothing}</div>
          </div>
        </div>
        ${panel.progress}
        <details class="own-input">
          <summary>${LEARN_WORDS[language].ownInput}</summary>
          <div>${renderSettings(view, panel, view.refusal ? renderError(session, view.refusal) : nothing)}${renderAnswer(view, panel, session)}</div>
        </details>`;
    },
  };
}
